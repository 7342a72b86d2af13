"""Tasks that sort a full Inbox."""
