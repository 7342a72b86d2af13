"""The message list, the ribbon above it, and what they do to mail."""
