"""Finding folders, and putting messages in them."""

from collections.abc import Iterable

from webmail.errors import Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.access import by_mailbox, rows_of
from webmail.models import Folder, Mailbox, Message
from webmail.store.work import Work

Role = Folder.Role
BINS = (Role.TRASH, Role.JUNK, Role.RECOVERABLE)


def find_folder(mailbox: Mailbox, path: str) -> Folder | None:
    wanted, folders = fold(path), mailbox.known_folders or rows_of(Folder, mailbox)
    return next((folder for folder in folders if fold(folder.path) == wanted), None)


def get_folder(mailbox: Mailbox, path: str) -> Folder:
    folder = find_folder(mailbox, path)
    if folder is None:
        raise Missing(f'There is no folder "{path}" in {mailbox.email}.')
    return folder


def home_of(message: Message, otherwise: str) -> str:
    """Drafts and sent mail go back to their own folders, where other mail would go to `otherwise`."""
    return Role.DRAFTS if message.draft else Role.SENT if message.outgoing else otherwise


def place(work: Work, messages: Iterable[Message], path: str) -> None:
    """Move messages to the folder with this path, each in its own mailbox. That ends a snooze or a scheduled send."""
    for mailbox, group in by_mailbox(messages).items():
        folder = get_folder(mailbox, path)
        if folder.path == Role.DRAFTS and not all(message.draft for message in group):
            raise Refused("Only drafts can be moved to Drafts.")
        origins: dict[str, list[Message]] = {}
        for message in group:
            if message.folder_id != folder.pk:
                origin = message.came_from or message.folder.path
                origins.setdefault(origin if folder.path in BINS else "", []).append(message)
        for origin, moving in origins.items():
            work.update(moving, folder=folder, came_from=origin, send_at=None)
        work.update([message for message in group if message.snoozed_until], snoozed_until=None)


def place_each(work: Work, moves: Iterable[tuple[Message, str]]) -> None:
    groups: dict[str, list[Message]] = {}
    for message, path in moves:
        groups.setdefault(path, []).append(message)
    for path, messages in groups.items():
        place(work, messages, path)
