"""Tasks done in a mailbox's settings."""
