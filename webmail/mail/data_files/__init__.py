"""Data files: a PST or mbox file, opened as a read-only mailbox that can be imported from."""
