"""A webmail for measuring agents."""
