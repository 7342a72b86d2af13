"""Folders as the search box and the search folder dialog offer them."""

from webmail.mail.search.outlook import ALL
from webmail.models import Folder, Mailbox
from webmail.outlook.folders.pane import SYSTEM, in_pane_order


def full_name(path: str) -> str:
    top, slash, rest = path.partition("/")
    return (SYSTEM[top][0] if top in SYSTEM else top) + slash + rest


def scopes(primary: Mailbox, here: Folder | None) -> list[tuple[str, str]]:
    """All folders, and then each folder of the mailbox that is being read."""
    mailbox = here.mailbox if here else primary
    everything = "All folders" if mailbox == primary else f"All folders of {primary.email}"
    return [(ALL, everything), *((str(folder.number), full_name(folder.path)) for folder in in_pane_order(mailbox))]
