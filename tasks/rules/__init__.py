"""Tasks that make filters and rules."""
