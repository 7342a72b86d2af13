"""Tasks about putting mail in its place."""
