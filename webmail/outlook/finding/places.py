"""Folders as the search box offers them."""

from webmail.mail.search.outlook import ALL
from webmail.models import Folder, Mailbox
from webmail.outlook.folders.pane import in_pane_order
from webmail.outlook.listing.places import path_name


def scopes(primary: Mailbox, here: Folder | None) -> list[tuple[str, str]]:
    """All folders, and then each folder of the mailbox that is being read."""
    mailbox = here.mailbox if here else primary
    everything = "All folders" if mailbox == primary else f"All folders of {primary.email}"
    return [(ALL, everything), *((str(folder.number), path_name(folder.path)) for folder in in_pane_order(mailbox))]
