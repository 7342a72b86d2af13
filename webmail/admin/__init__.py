"""Read-only admins for the rows of episodes."""

from webmail.admin import letters, records

__all__ = ["letters", "records"]
