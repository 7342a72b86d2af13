"""Folders as lists and dialogs name them, and as "Move to" and the rules offer them."""

from dataclasses import dataclass

from webmail.formats.folding import fold
from webmail.mail.folders import Role
from webmail.models import Mailbox
from webmail.outlook.folders.pane import SYSTEM, folders_of, in_pane_order

_NAMES = {path: name for path, (name, _) in SYSTEM.items()} | {Role.RECOVERABLE: "Recoverable Items"}
_FIRST: dict[str, str] = {path: SYSTEM[path][1] for path in (Role.INBOX, Role.ARCHIVE, Role.TRASH, Role.JUNK)}


@dataclass(frozen=True)
class Destination:
    number: int
    name: str
    icon: str


def path_name(path: str) -> str:
    top, slash, rest = path.partition("/")
    return _NAMES.get(top, top) + slash + rest


def destinations(mailbox: Mailbox) -> list[Destination]:
    folders = {folder.path: folder.number for folder in folders_of(mailbox)}
    own = sorted((path for path in folders if path not in Role.values), key=lambda path: fold(path).split("/"))
    return [Destination(folders[path], path_name(path), _FIRST.get(path, "folder")) for path in [*_FIRST, *own]]


def folder_options(mailbox: Mailbox, *, sent: bool = False) -> list[tuple[str, str]]:
    """In the folder pane's order. A rule can't move mail to Sent Items, so that is offered only on request."""
    hidden = (Role.DRAFTS,) if sent else (Role.DRAFTS, Role.SENT)
    return [(folder.path, path_name(folder.path)) for folder in in_pane_order(mailbox) if folder.path not in hidden]
