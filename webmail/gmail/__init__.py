"""The Gmail skin: URLs and thin views."""
