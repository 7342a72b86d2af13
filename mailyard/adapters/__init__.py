"""Mailyard as other frameworks see it. Each module needs the extra of its own name."""
