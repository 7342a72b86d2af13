"""Blocked and safe senders, which overrule the spam verdict on arriving mail."""

from webmail.errors import Missing, Refused
from webmail.formats.addresses import is_valid_email, one_line
from webmail.formats.letter import Letter
from webmail.mail.access import open_mailbox, own_addresses
from webmail.models import KnownSender, Mailbox, Message
from webmail.store.registry import operation
from webmail.store.work import Work

BLOCKED, SAFE = KnownSender.Kind.BLOCKED, KnownSender.Kind.SAFE


def listed_senders(mailbox: Mailbox) -> list[KnownSender]:
    rows = KnownSender.objects.filter(mailbox=mailbox, kind__in=(BLOCKED, SAFE))
    return sorted(rows, key=lambda row: (row.email, row.pk))


def is_blocked(message: Message) -> bool:
    """Whether the address of its author is on its mailbox's list."""
    rows = KnownSender.objects.filter(mailbox=message.mailbox_id, kind=BLOCKED)
    return rows.filter(email__iexact=message.content.letter.author.email).exists()


def is_junk(mailbox: Mailbox, letter: Letter) -> bool:
    """An entry for the address wins over one for its domain. With neither, `X-Spam-Flag: YES` decides."""
    kinds = {row.email.lower(): row.kind for row in listed_senders(mailbox)}
    kind = kinds.get(letter.author.email.lower()) or kinds.get(f"@{letter.author.domain}")
    return kind == BLOCKED if kind else letter.header("X-Spam-Flag").strip().lower() == "yes"


@operation()
def block_sender(work: Work, sender: str, mailbox: str | None = None) -> None:
    """Send future mail from an address or a domain to Junk."""
    _add(work, open_mailbox(work, mailbox), sender, BLOCKED)


@operation()
def unblock_sender(work: Work, sender: str, mailbox: str | None = None) -> None:
    """Take an address or a domain off the blocked senders."""
    _remove(work, open_mailbox(work, mailbox), sender, BLOCKED)


@operation()
def add_safe_sender(work: Work, sender: str, mailbox: str | None = None) -> None:
    """Keep future mail from an address or a domain out of Junk."""
    _add(work, open_mailbox(work, mailbox), sender, SAFE)


@operation()
def remove_safe_sender(work: Work, sender: str, mailbox: str | None = None) -> None:
    """Take an address or a domain off the safe senders."""
    _remove(work, open_mailbox(work, mailbox), sender, SAFE)


def _add(work: Work, mailbox: Mailbox, sender: str, kind: str) -> None:
    """A sender is on one list at most, so adding it to one takes it off the other."""
    entry = _entry(sender)
    if kind == BLOCKED and entry in {*own_addresses(mailbox), f"@{mailbox.address.domain}"}:
        raise Refused("You can't block your own address or domain.")
    if rows := [row for row in listed_senders(mailbox) if row.email.lower() == entry]:
        work.update(rows, kind=kind)
    else:
        work.create(KnownSender(mailbox=mailbox, email=entry, kind=kind))


def _remove(work: Work, mailbox: Mailbox, sender: str, kind: str) -> None:
    entry = _entry(sender)
    rows = [row for row in listed_senders(mailbox) if row.email.lower() == entry and row.kind == kind]
    if not rows:
        raise Missing(f"{entry} is not among the {kind} senders.")
    work.delete(rows)


def _entry(sender: str) -> str:
    """An address, or a domain as `@domain`."""
    typed = one_line(sender)
    entry = typed.lower() if "@" in typed else f"@{typed.lower()}"
    if not typed:
        raise Refused("Enter an email address or a domain.")
    if not is_valid_email(f"a{entry}" if entry.startswith("@") else entry):
        raise Refused(f'"{typed[:100]}" is not an email address or a domain.')
    return entry
