"""The addresses that a mailbox sends as, and which of them a message starts with."""

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.addresses import is_valid_email, one_line
from webmail.formats.letter import Letter
from webmail.mail.access import open_own_mailbox, own_addresses
from webmail.mail.signature import checked_signature
from webmail.models import Episode, Identity, Mailbox
from webmail.store.registry import operation
from webmail.store.work import Work

MAX_NAME = 200


def identities_of(mailbox: Mailbox) -> list[Identity]:
    """The mailbox's own address comes first, as an identity that has no row."""
    added = list(mailbox.identities.order_by("pk"))
    own = Identity(mailbox=mailbox, email=mailbox.email, name=mailbox.name, signature=mailbox.signature)
    own.default = not any(identity.default for identity in added)
    return [own, *added]


def find_identity(episode: Episode, email: str) -> Identity | None:
    everyone = (one for mailbox in Mailbox.of(episode).order_by("pk") for one in identities_of(mailbox))
    return next((one for one in everyone if one.email.lower() == email.lower()), None)


def starting_identity(mailbox: Mailbox, answered: Letter | None = None) -> Identity:
    """The identity that wrote the answered letter, or the first in its To and then Cc; failing that, the default."""
    known = {identity.email.lower(): identity for identity in identities_of(mailbox)}
    for address in (answered.author, *answered.recipients) if answered else ():
        if address.email.lower() in known:
            return known[address.email.lower()]
    return next(identity for identity in known.values() if identity.default)


@operation()
def add_identity(
    work: Work, email: str, name: str = "", reply_to: str = "", signature: str = "", mailbox: str | None = None
) -> None:
    """Let a mailbox send as another address. Mail to that address then arrives in it."""
    box, email = open_own_mailbox(work, mailbox), checked_email(email)
    if email.lower() in own_addresses(box):
        raise Conflict(f"You can already send mail as {email}.")
    if find_identity(work.episode, email):
        raise Conflict(f"{email} belongs to another mailbox, so it can't be added to {box.email}.")
    work.create(Identity(mailbox=box, email=email, **_details(name, reply_to, signature)))


@operation()
def edit_identity(
    work: Work, email: str, name: str = "", reply_to: str = "", signature: str = "", mailbox: str | None = None
) -> None:
    """Replace the name, reply-to address and signature of an added identity."""
    work.update([added_identity(open_own_mailbox(work, mailbox), email)], **_details(name, reply_to, signature))


@operation()
def delete_identity(work: Work, email: str, mailbox: str | None = None) -> None:
    """Stop sending as an address. If it was the default, the mailbox's own address is again."""
    work.delete([added_identity(open_own_mailbox(work, mailbox), email)])


@operation()
def set_default_identity(work: Work, email: str, mailbox: str | None = None) -> None:
    """Choose the address that a mailbox's new messages are from."""
    box = open_own_mailbox(work, mailbox)
    chosen = [] if email.lower() == box.email.lower() else [added_identity(box, email)]
    work.update([other for other in box.identities.order_by("pk") if other not in chosen], default=False)
    work.update(chosen, default=True)


def added_identity(mailbox: Mailbox, email: str) -> Identity:
    found = next((one for one in mailbox.identities.all() if one.email.lower() == email.lower()), None)
    if found is None:
        raise Missing(f"{email} is not an address that was added to {mailbox.email}.")
    return found


def checked_email(text: str) -> str:
    if not is_valid_email(text.strip()):
        raise Refused(f'"{text}" is not a valid email address.' if text.strip() else "Enter an email address.")
    return text.strip()


def _details(name: str, reply_to: str, signature: str) -> dict[str, str]:
    if len(name) > MAX_NAME:
        raise Refused(f"A name can have at most {MAX_NAME} characters.")
    reply_to = checked_email(reply_to) if reply_to.strip() else ""
    return {"name": one_line(name).strip(), "reply_to": reply_to, "signature": checked_signature(signature)}
