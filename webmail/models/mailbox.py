from django.db import models

from webmail.formats.letter import Address
from webmail.models.keys import Owned


class Mailbox(Owned):
    """An episode has one user. The three rights say what that user may do with this mailbox."""

    class Kind(models.TextChoices):
        PRIMARY = "primary", "The user's main account"
        ACCOUNT = "account", "Another account of the user"
        SHARED = "shared", "Someone else's mailbox"
        DATA_FILE = "data_file", "An open PST or mbox file"

    email = models.TextField()
    name = models.TextField()
    kind = models.TextField(choices=Kind, default=Kind.PRIMARY)
    full_access = models.BooleanField(default=True)
    send_as = models.BooleanField(default=True)
    send_on_behalf = models.BooleanField(default=False)
    signature = models.TextField(blank=True)
    view = models.JSONField(default=dict, help_text="View settings, which never count as a change to the mail.")

    known_folders: "list[Folder] | None" = None
    """Within an operation on many messages, its folders as they were read with them."""

    class Meta:
        verbose_name_plural = "mailboxes"

    def __str__(self) -> str:
        return self.email

    @property
    def address(self) -> Address:
        return Address(self.email, self.name)

    @property
    def prefix(self) -> str:
        """Where Gmail's pages for this mailbox are, under the episode's URL."""
        return "" if self.kind == self.Kind.PRIMARY else f"u/{self.number}/"


class Folder(Owned):
    """A system folder's path is its role, such as `Inbox`; each skin shows it under a name of its own."""

    class Role(models.TextChoices):
        INBOX = "Inbox"
        DRAFTS = "Drafts"
        SENT = "Sent"
        ARCHIVE = "Archive"
        JUNK = "Junk"
        TRASH = "Trash"
        RECOVERABLE = "Recoverable"

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="folders")
    path = models.TextField()

    unique_name = ("mailbox", "path")

    def __str__(self) -> str:
        return self.path

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_system(self) -> bool:
        return self.path in _SYSTEM_PATHS


_SYSTEM_PATHS = frozenset(Folder.Role.values)


class Label(Owned):
    """A Gmail label or an Outlook category. Nesting is only a name with `/` in it."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="labels")
    name = models.TextField()
    color = models.TextField(blank=True, help_text="One of `LABEL_COLORS`; each skin has its own shade of it.")
    hidden = models.BooleanField(default=False, help_text="Left out of the label list.")

    unique_name = ("mailbox", "name")

    def __str__(self) -> str:
        return self.name


LABEL_COLORS = (
    *("red", "orange", "brown", "yellow", "green", "teal"),
    *("olive", "blue", "purple", "pink", "steel", "gray"),
)


class Contact(Owned):
    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="contacts")
    name = models.TextField(blank=True)
    email = models.TextField()
    company = models.TextField(blank=True)
    title = models.TextField(blank=True)
    phone = models.TextField(blank=True)
    notes = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name or self.email


class KnownSender(Owned):
    """An address or `@domain` whose mail is always treated in one way."""

    class Kind(models.TextChoices):
        BLOCKED = "blocked"
        SAFE = "safe"
        FOCUSED = "focused"
        OTHER = "other"

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="known_senders")
    email = models.TextField()
    kind = models.TextField(choices=Kind)

    def __str__(self) -> str:
        return self.email
