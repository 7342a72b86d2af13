"""Importing a file of mail or filters into a mailbox. `docs/importing.md` is the manual."""

from webmail.mail.importing.files import import_file

__all__ = ["import_file"]
