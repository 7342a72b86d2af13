"""Folders as the list names them, and as "Move to" offers them."""

from dataclasses import dataclass

from webmail.formats.folding import fold
from webmail.mail.folders import Role
from webmail.models import Mailbox
from webmail.outlook.folders.pane import SYSTEM, folders_of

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
