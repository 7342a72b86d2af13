"""The advanced search panel, which is also the first step of a filter, and the second step."""
