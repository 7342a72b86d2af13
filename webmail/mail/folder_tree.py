"""Making, renaming, moving and deleting folders. Operations name them by path, ignoring case."""

from collections.abc import Iterable
from typing import Any

from webmail.errors import Conflict, Refused
from webmail.formats.folding import fold
from webmail.mail.access import find_messages, open_mailbox
from webmail.mail.folders import BINS, Role, find_folder, get_folder, place
from webmail.models import Folder, Mailbox, Message, QuickStep, Rule, SearchFolder
from webmail.store.registry import operation
from webmail.store.work import Work

MAX_NAME = 255
MAX_DEPTH = 10
RESERVED = frozenset(
    fold(name)
    for name in (*Role.values, "Sent Items", "Deleted Items", "Junk Email", "Recoverable Items", "Search Folders")
)
CHILDLESS = (*BINS, Role.DRAFTS)
"""What is in these folders is deleted, junk or unsent by virtue of being there, which a subfolder would hide."""


def is_within(path: str, ancestor: str) -> bool:
    return f"{fold(path)}/".startswith(f"{fold(ancestor)}/")


def with_subfolders(folder: Folder) -> list[Folder]:
    folders = Folder.objects.filter(mailbox_id=folder.mailbox_id).order_by("pk")
    return [other for other in folders if is_within(other.path, folder.path)]


def tidy_name(name: str) -> str:
    """One part of a path, as it is stored. Raises `Refused` if no folder can be called that."""
    name = " ".join(name.split())
    if not name:
        raise Refused("Enter a name for the folder.")
    if "/" in name:
        raise Refused("A folder's name can't contain a slash (/).")
    if len(name) > MAX_NAME:
        raise Refused(f"A folder's name can have at most {MAX_NAME} characters.")
    return name


def ensure_folder(work: Work, mailbox: Mailbox, path: str) -> Folder:
    """The folder with this path, made along with its parents if need be."""
    names = [tidy_name(name) for name in path.split("/")]
    # A mailbox from `find_messages` holds a list of its folders, which would not show the new ones.
    mailbox.known_folders = None
    parent = ""
    for name in names:
        found = find_folder(mailbox, _join(parent, name))
        folder = found or work.create(Folder(mailbox=mailbox, path=_free_path(mailbox, parent, name)))
        parent = folder.path
    return folder


@operation()
def create_folder(work: Work, path: str, mailbox: str | None = None) -> dict[str, Any]:
    """Create a folder. `Parent/Child` nests it, and creates the parent too if need be."""
    box = open_mailbox(work, mailbox)
    above, slash, name = path.rpartition("/")
    parent = ensure_folder(work, box, above).path if slash else ""
    folder = work.create(Folder(mailbox=box, path=_free_path(box, parent, tidy_name(name))))
    return {"folder": folder.number, "path": folder.path}


@operation()
def rename_folder(work: Work, folder: str, name: str, mailbox: str | None = None) -> None:
    """Rename a folder. The rules, Quick Steps and search folders that name it follow."""
    old = _own_folder(open_mailbox(work, mailbox), folder, "renamed")
    _relocate(work, old, old.path.rpartition("/")[0], tidy_name(name))


@operation()
def move_folder(work: Work, folder: str, parent: str = "", mailbox: str | None = None) -> None:
    """Move a folder, with its subfolders, into another, or with no `parent` to the top level."""
    box = open_mailbox(work, mailbox)
    old = _own_folder(box, folder, "moved")
    if is_within(parent, old.path):
        raise Refused(f'The folder "{old.name}" can\'t be moved into itself or one of its subfolders.')
    _relocate(work, old, get_folder(box, parent).path if parent else "", old.name)


@operation()
def delete_folder(work: Work, folder: str, mailbox: str | None = None) -> None:
    """Delete a folder and its subfolders. Their mail moves to the Trash."""
    family = with_subfolders(_own_folder(open_mailbox(work, mailbox), folder, "deleted"))
    place(work, _messages_in(work, family), Role.TRASH)
    work.delete(family)


@operation()
def empty_folder(work: Work, folder: str, mailbox: str | None = None) -> None:
    """Move a folder's mail to the Trash, or from the Trash or Junk to the recoverable items. Subfolders keep theirs."""
    found = get_folder(open_mailbox(work, mailbox), folder)
    if found.path == Role.RECOVERABLE:
        raise Refused("The recoverable items can't be emptied.")
    place(work, _messages_in(work, [found]), Role.RECOVERABLE if found.path in BINS else Role.TRASH)


@operation(ticks=False)
def mark_folder_read(work: Work, folder: str, mailbox: str | None = None) -> None:
    """Mark all the mail in a folder as read."""
    found = get_folder(open_mailbox(work, mailbox), folder)
    work.update(found.messages.filter(read=False).order_by("pk"), read=True)


def _join(parent: str, name: str) -> str:
    return f"{parent}/{name}" if parent else name


def _free_path(mailbox: Mailbox, parent: str, name: str, apart_from: Folder | None = None) -> str:
    if not parent and fold(name) in RESERVED:
        raise Refused(f'The name "{name}" is reserved. Please choose another name.')
    if parent in CHILDLESS:
        raise Refused("Drafts and the folders for deleted and junk mail can't have subfolders.")
    path = _join(parent, name)
    _require_shallow(path)
    taken = find_folder(mailbox, path)
    if taken and taken != apart_from:
        raise Conflict(f'A folder named "{taken.name}" already exists there. Please choose another name.')
    return path


def _require_shallow(path: str) -> None:
    if path.count("/") >= MAX_DEPTH:
        raise Refused(f"Folders can be nested at most {MAX_DEPTH} deep.")


def _own_folder(mailbox: Mailbox, path: str, verb: str) -> Folder:
    folder = get_folder(mailbox, path)
    if folder.is_system:
        raise Refused(f"A folder that comes with the mailbox can't be {verb}.")
    return folder


def _messages_in(work: Work, folders: Iterable[Folder]) -> list[Message]:
    keys = Message.objects.filter(folder__in=folders).values_list("pk", flat=True)
    return find_messages(work, (key - work.episode.base for key in keys))


def _relocate(work: Work, folder: Folder, parent: str, name: str) -> None:
    mailbox, old = folder.mailbox, folder.path
    new = _free_path(mailbox, parent, name, apart_from=folder)

    def follow(path: str) -> str:
        return "/".join([new, *path.split("/")[old.count("/") + 1 :]]) if is_within(path, old) else path

    def follow_in(actions: dict[str, Any]) -> dict[str, Any]:
        return actions | {key: follow(actions[key]) for key in ("folder", "copy_to") if actions.get(key)}

    for member in with_subfolders(folder):
        _require_shallow(follow(member.path))
        work.update([member], path=follow(member.path))
    for rule in Rule.objects.filter(mailbox=mailbox).order_by("pk"):
        work.update([rule], actions=follow_in(rule.actions))
    for step in QuickStep.objects.filter(mailbox=mailbox).order_by("pk"):
        work.update([step], actions=follow_in(step.actions))
    for search in SearchFolder.objects.filter(mailbox=mailbox).order_by("pk"):
        work.update([search], folders=[follow(path) for path in search.folders])
    for message in mailbox.messages.exclude(came_from="").order_by("pk"):
        work.update([message], came_from=follow(message.came_from))
