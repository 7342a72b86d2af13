"""What the folder pane shows: Favorites, a tree for each account, and the shared mailboxes that the user has added."""

from dataclasses import dataclass, field, replace

from django.db import connection

from webmail.formats.folding import fold
from webmail.mail.access import list_readable_mailboxes, rows_of
from webmail.mail.folder_tree import CHILDLESS, is_within
from webmail.mail.folders import Role
from webmail.models import Episode, Folder, Mailbox, Message

SYSTEM: dict[str, tuple[str, str]] = {
    Role.INBOX: ("Inbox", "inbox"),
    Role.DRAFTS: ("Drafts", "file-pen-line"),
    Role.SENT: ("Sent Items", "send-horizontal"),
    Role.TRASH: ("Deleted Items", "trash-2"),
    Role.JUNK: ("Junk Email", "folder-x"),
    Role.ARCHIVE: ("Archive", "archive"),
}
"""The name and icon of each system folder, in the pane's order."""


@dataclass
class Node:
    folder: Folder
    name: str
    icon: str
    count: int = 0
    current: bool = False
    folded: bool = False
    favorite: bool = False
    read_only: bool = False
    children: list["Node"] = field(default_factory=list)

    @property
    def commands(self) -> str:
        """The items of the folder menu that apply."""
        if self.read_only:
            return "read unfavorite" if self.favorite else "read favorite"
        commands = ["empty", "read", "unfavorite" if self.favorite else "favorite"]
        commands += [] if self.folder.path in CHILDLESS else ["new"]
        return " ".join(commands + ([] if self.folder.is_system else ["rename", "move", "delete"]))


@dataclass(frozen=True)
class Tree:
    mailbox: Mailbox
    nodes: list[Node]
    folded: bool


@dataclass(frozen=True)
class Pane:
    hidden: bool
    folded: list[str]
    favorites: list[Node]
    accounts: list[Tree]
    shared: list[Tree]

    @property
    def data_files(self) -> list[Mailbox]:
        return [tree.mailbox for tree in self.accounts if tree.mailbox.kind == Mailbox.Kind.DATA_FILE]


def name_of(folder: Folder) -> str:
    return SYSTEM[folder.path][0] if folder.path in SYSTEM else folder.name


def folders_of(mailbox: Mailbox) -> list[Folder]:
    """They are read once, however many parts of a page list them."""
    if "_folders" not in vars(mailbox):
        vars(mailbox)["_folders"] = rows_of(Folder, mailbox)
        for folder in vars(mailbox)["_folders"]:
            folder.mailbox = mailbox
    return list(vars(mailbox)["_folders"])


def in_pane_order(mailbox: Mailbox) -> list[Folder]:
    """The system folders and then the others by name, each just ahead of its subfolders."""
    ranks = {path: rank for rank, path in enumerate(SYSTEM)}
    return sorted(
        (folder for folder in folders_of(mailbox) if folder.path != Role.RECOVERABLE),
        key=lambda folder: (ranks.get(folder.path.partition("/")[0], len(ranks)), fold(folder.path).split("/")),
    )


def filled_folders(mailbox: Mailbox) -> list[Folder]:
    """The folders that have mail in or under them, which are all that a data file shows."""
    filled = set(mailbox.messages.values_list("folder__path", flat=True).distinct())
    return [folder for folder in in_pane_order(mailbox) if any(is_within(path, folder.path) for path in filled)]


def listed(mailbox: Mailbox, key: str) -> list[str]:
    """A view setting that is a list."""
    value = mailbox.view.get(key)
    return value if isinstance(value, list) else []


def favorites_of(primary: Mailbox) -> list[str]:
    """Folder numbers, which a rename leaves alone."""
    if "favorites" in primary.view:
        return listed(primary, "favorites")
    numbers = {folder.path: str(folder.number) for folder in folders_of(primary)}
    return [numbers[role] for role in (Role.INBOX, Role.SENT, Role.DRAFTS)]


def folder_pane(episode: Episode, primary: Mailbox, here: str) -> Pane:
    folded, favorites = listed(primary, "folded"), favorites_of(primary)
    added = {email.lower() for email in listed(primary, "shared")}
    current = here.removeprefix("owa/mail/")
    nodes: dict[str, Node] = {}
    accounts: list[Tree] = []
    shared: list[Tree] = []
    for mailbox in list_readable_mailboxes(episode):
        is_shared = mailbox.kind == Mailbox.Kind.SHARED
        if is_shared and mailbox.email.lower() not in added:
            continue
        roots, every = _nodes(primary if mailbox == primary else mailbox)
        (shared if is_shared else accounts).append(Tree(mailbox, roots, str(mailbox.number) in folded))
        nodes |= {str(node.folder.number): node for node in every}
        if mailbox == primary and here == "owa/mail":
            current = str(roots[0].folder.number)
    for number, node in nodes.items():
        node.current, node.folded, node.favorite = number == current, number in folded, number in favorites
    pinned = [replace(nodes[number], children=[], current=False) for number in favorites if number in nodes]
    return Pane(bool(primary.view.get("pane_hidden")), folded, pinned, accounts, shared)


def _counts(mailbox: Mailbox) -> dict[int, int]:
    """In SQL, because every page shows these, and the ORM takes far longer to build the query than it runs."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT f.id, COUNT(*) FROM {Folder._meta.db_table} f JOIN {Message._meta.db_table} m ON folder_id = f.id
                WHERE f.mailbox_id = %s AND (NOT m.read OR f.path = %s) AND snoozed_until IS NULL AND send_at IS NULL
                GROUP BY f.id""",
            [mailbox.pk, Role.DRAFTS.value],
        )
        return dict(cursor.fetchall())


def _nodes(mailbox: Mailbox) -> tuple[list[Node], list[Node]]:
    """A mailbox's top-level folders, and all of them. Drafts counts all its mail, and the others what is unread."""
    read_only = mailbox.kind == Mailbox.Kind.DATA_FILE
    folders = filled_folders(mailbox) if read_only else in_pane_order(mailbox)
    counts = _counts(mailbox)
    roots: list[Node] = []
    by_path: dict[str, Node] = {}
    for folder in folders:
        node = Node(folder, *SYSTEM.get(folder.path, (folder.name, "folder")), counts.get(folder.pk, 0))
        node.read_only = read_only
        parent = by_path.get(fold(folder.path.rpartition("/")[0]))
        (parent.children if parent else roots).append(node)
        by_path[fold(folder.path)] = node
    return roots, list(by_path.values())
