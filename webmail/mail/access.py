"""What the episode's user may reach. Operations and pages find mailboxes and messages only through here."""

from collections.abc import Iterable

from django.db.models import QuerySet

from webmail.errors import Forbidden, Missing
from webmail.models import Episode, Folder, Identity, Mailbox, Message
from webmail.models.keys import BLOCK_SIZE
from webmail.store.registry import require_storable
from webmail.store.statements import IN_BLOCK, M, select, select_keys
from webmail.store.work import WORLD, Work


def readable_mailboxes(episode: Episode) -> QuerySet[Mailbox]:
    """The primary mailbox comes first."""
    return Mailbox.of(episode).filter(full_access=True).order_by("pk")


def list_readable_mailboxes(episode: Episode) -> list[Mailbox]:
    """The same, without the cost of building a query. Every page lists them."""
    return select(Mailbox, f"{IN_BLOCK} AND full_access", episode.key_range)


def own_mailboxes(episode: Episode) -> QuerySet[Mailbox]:
    return readable_mailboxes(episode).exclude(kind=Mailbox.Kind.SHARED)


def usable_mailboxes(episode: Episode) -> QuerySet[Mailbox]:
    """The readable mailboxes that have settings and can be changed, which open data files can't."""
    return readable_mailboxes(episode).exclude(kind=Mailbox.Kind.DATA_FILE)


def readable_messages(episode: Episode) -> QuerySet[Message]:
    return Message.of(episode).filter(mailbox__full_access=True)


def primary_mailbox(episode: Episode) -> Mailbox:
    return select(Mailbox, f"{IN_BLOCK} AND kind = %s", [*episode.key_range, Mailbox.Kind.PRIMARY.value])[0]


def rows_of(model: type[M], mailbox: Mailbox) -> list[M]:
    """A mailbox's labels, folders or the like, oldest first. Each page reads several such lists."""
    return select(model, "mailbox_id = %s", [mailbox.pk])


def own_addresses(mailbox: Mailbox) -> frozenset[str]:
    """Every address that means "me" in this mailbox, in lower case."""
    return frozenset({mailbox.email.lower(), *(own.email.lower() for own in rows_of(Identity, mailbox))})


def named_mailbox(episode: Episode, email: str | None) -> Mailbox:
    """The mailbox with this address, or the primary one, whoever may open it."""
    if email is None:
        return primary_mailbox(episode)
    require_storable(email)
    mailbox = Mailbox.of(episode).filter(email__iexact=email).first()
    if mailbox is None:
        raise Missing(f"There is no mailbox {email}.")
    return mailbox


def usable_mailbox(episode: Episode, email: str) -> Mailbox:
    require_storable(email)
    mailbox = usable_mailboxes(episode).filter(email__iexact=email).first()
    if mailbox is None:
        raise Missing(f"You can't open a mailbox {email}.")
    return mailbox


def open_mailbox(work: Work, email: str | None) -> Mailbox:
    mailbox = named_mailbox(work.episode, email)
    require_access(work, mailbox)
    return mailbox


def open_own_mailbox(work: Work, email: str | None) -> Mailbox:
    mailbox = open_mailbox(work, email)
    if work.by != WORLD:
        require_own(mailbox)
    return mailbox


def require_own(mailbox: Mailbox) -> None:
    if mailbox.kind == Mailbox.Kind.SHARED:
        raise Forbidden(f"Only the owner of {mailbox.email} can manage its addresses, delegates and forwarding.")


def require_access(work: Work, mailbox: Mailbox) -> None:
    if not mailbox.full_access and work.by != WORLD:
        raise Forbidden(f"You don't have permission to open the mailbox {mailbox.email}.")


def find_messages(work: Work, numbers: Iterable[int]) -> list[Message]:
    """The messages with these numbers, in that order of number, each with its mailbox and folder."""
    wanted, base = set(numbers), work.episode.base
    found = select_keys(Message, (base + number for number in wanted if 0 < number < BLOCK_SIZE))
    if len(found) < len(wanted):
        raise Missing(f"There is no message {min(wanted - {message.number for message in found})}.")
    mailboxes = {mailbox.pk: mailbox for mailbox in select(Mailbox, IN_BLOCK, work.episode.key_range)}
    folders = {folder.pk: folder for folder in select(Folder, IN_BLOCK, work.episode.key_range)}
    for mailbox in mailboxes.values():
        mailbox.known_folders = [folder for folder in folders.values() if folder.mailbox_id == mailbox.pk]
    for message in found:
        message.mailbox, message.folder = mailboxes[message.mailbox_id], folders[message.folder_id]
        require_access(work, message.mailbox)
    return found


def find_message(episode: Episode, number: int) -> Message | None:
    """The message, if the user may read it."""
    readable = Message.numbered(episode, [number]).filter(mailbox__full_access=True)
    return readable.select_related("content", "folder", "mailbox").first()


def get_message(episode: Episode, number: int) -> Message:
    message = find_message(episode, number)
    if message is None:
        raise Missing(f"There is no message {number}.")
    return message


def by_mailbox(messages: Iterable[Message]) -> dict[Mailbox, list[Message]]:
    groups: dict[Mailbox, list[Message]] = {}
    for message in messages:
        groups.setdefault(message.mailbox, []).append(message)
    return groups
