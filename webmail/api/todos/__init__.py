"""The Tasks API, on the to-dos."""
