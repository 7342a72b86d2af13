"""Filing mail in a folder that is made for it, as one step."""

from webmail.mail.access import by_mailbox, find_messages
from webmail.mail.folder_tree import create_folder
from webmail.mail.folders import place
from webmail.store.registry import Ids, operation
from webmail.store.work import Work


@operation()
def move_to_new_folder(work: Work, messages: Ids, path: str) -> None:
    """Create a folder and move messages to it. `Parent/Child` nests it."""
    made = {box.pk: create_folder(work, path, box.email)["path"] for box in by_mailbox(find_messages(work, messages))}
    # Found again, since each mailbox comes with the list of its folders.
    for mailbox, group in by_mailbox(find_messages(work, messages)).items():
        place(work, group, made[mailbox.pk])
