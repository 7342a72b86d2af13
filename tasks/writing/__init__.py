"""Tasks that answer and forward mail."""
