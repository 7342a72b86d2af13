from typing import ClassVar

from django.db import models

from webmail.formats.letter import Address
from webmail.models.keys import Owned
from webmail.models.mailbox import Mailbox


class Server(Owned):
    """The settings that reach an account's simulated servers. No page and no state shows them."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="servers")
    imap = models.JSONField(help_text="`host`, `port` and `security`.")
    smtp = models.JSONField(help_text="`host`, `port` and `security`.")
    username = models.TextField()
    password = models.TextField()

    def __str__(self) -> str:
        return self.username


class MailboxAddress(Owned):
    email = models.TextField()

    unique_name: ClassVar[tuple[str, ...]] = ("mailbox", "email")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.email


class Identity(MailboxAddress):
    """A further address that a mailbox sends as, and receives mail for."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="identities")
    name = models.TextField(blank=True)
    reply_to = models.TextField(blank=True)
    signature = models.TextField(blank=True)
    default = models.BooleanField(default=False, help_text="New messages are from it, not from the mailbox's address.")

    unique_name = ("email",)

    class Meta:
        verbose_name_plural = "identities"

    @property
    def address(self) -> Address:
        return Address(self.email, self.name)

    @property
    def reply_addresses(self) -> tuple[Address, ...]:
        return (Address(self.reply_to),) if self.reply_to else ()


class Delegate(MailboxAddress):
    """Someone whom the user lets into a mailbox. The user's own rights are fields of `Mailbox`."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="delegates")


class ForwardingAddress(MailboxAddress):
    """An address that Gmail's filter form offers to forward to."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="forwarding_addresses")

    class Meta:
        verbose_name_plural = "forwarding addresses"
