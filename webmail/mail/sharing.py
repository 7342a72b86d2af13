"""Who else gets at a mailbox's mail: delegates and forwarding addresses. Each is confirmed at once."""

from collections.abc import Iterable
from typing import TypeVar

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.letter import Address
from webmail.mail.access import open_own_mailbox, own_addresses
from webmail.mail.identities import checked_email
from webmail.models import Delegate, ForwardingAddress, Mailbox, Rule
from webmail.models.account import MailboxAddress
from webmail.store.registry import operation
from webmail.store.work import Work

A = TypeVar("A", bound=MailboxAddress)


@operation()
def grant_access(work: Work, email: str, mailbox: str | None = None) -> None:
    """Let someone in the same domain read, send and delete mail as the mailbox's delegate."""
    box = open_own_mailbox(work, mailbox)
    email = _new_address(box, email, box.delegates.all(), "a delegate")
    if Address(email).domain.lower() != box.address.domain.lower():
        raise Refused(f"You can grant access only to accounts at {box.address.domain}.")
    work.create(Delegate(mailbox=box, email=email))


@operation()
def revoke_access(work: Work, email: str, mailbox: str | None = None) -> None:
    """Remove a delegate."""
    work.delete([_known(email, open_own_mailbox(work, mailbox).delegates.all(), "a delegate")])


@operation()
def add_forwarding_address(work: Work, email: str, mailbox: str | None = None) -> None:
    """Offer an address to Gmail's filters. By itself this forwards nothing."""
    box = open_own_mailbox(work, mailbox)
    email = _new_address(box, email, box.forwarding_addresses.all(), "a forwarding address")
    work.create(ForwardingAddress(mailbox=box, email=email))


@operation()
def remove_forwarding_address(work: Work, email: str, mailbox: str | None = None) -> None:
    """Remove a forwarding address that no filter uses."""
    box = open_own_mailbox(work, mailbox)
    address = _known(email, box.forwarding_addresses.all(), "a forwarding address")
    if any(address.email in rule.actions.get("forward", ()) for rule in Rule.objects.filter(mailbox=box)):
        raise Conflict(f"A filter forwards mail to {address.email}. Change or delete that filter first.")
    work.delete([address])


def _new_address(mailbox: Mailbox, text: str, present: Iterable[MailboxAddress], role: str) -> str:
    email = checked_email(text).lower()
    if email in own_addresses(mailbox):
        raise Refused(f"Your own address can't be {role}.")
    if any(row.email.lower() == email for row in present):
        raise Conflict(f"{email} is already {role}.")
    return email


def _known(email: str, rows: Iterable[A], role: str) -> A:
    found = next((row for row in rows if row.email.lower() == email.lower()), None)
    if found is None:
        raise Missing(f"{email} is not {role}.")
    return found
