"""Changing mail in the terms of Gmail's labels, where the Inbox, Spam and Trash are put on and taken off too."""

from typing import Literal

from webmail.mail import organise
from webmail.mail.access import find_messages
from webmail.mail.folders import Role
from webmail.mail.labels import LabelName
from webmail.mail.tabs import PRIMARY
from webmail.models import Message
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

Place = Literal["Inbox", "Junk", "Trash"]


@operation()
def relabel(
    work: Work,
    messages: Ids,
    add_labels: tuple[LabelName, ...] = (),
    remove_labels: tuple[str, ...] = (),
    enter: Place | None = None,
    leave: tuple[Place, ...] = (),
    tab: Message.Tab | None = None,
    leave_tabs: tuple[Message.Tab, ...] = (),
    read: bool | None = None,
    starred: bool | None = None,
    important: bool | None = None,
) -> None:
    """As `modify`, but `leave` and `leave_tabs` touch only the messages that are there. Entering Junk reports them."""

    def inside(path: str) -> list[int]:
        return [message.number for message in find_messages(work, messages) if message.folder.path == path]

    organise.modify(work, messages, add_labels, remove_labels, read=read, starred=starred, important=important)
    if tab or leave_tabs:
        moving = [message for message in find_messages(work, messages) if tab or message.tab in leave_tabs]
        work.update(moving, tab=str(tab or PRIMARY))
    if enter == Role.TRASH:
        organise.trash(work, messages)
    elif enter == Role.JUNK:
        organise.report_spam(work, messages)
    elif enter == Role.INBOX:
        if junk := inside(Role.JUNK):
            organise.not_spam(work, junk)
        organise.move_to_inbox(work, messages)
    else:
        if Role.TRASH in leave:
            organise.restore(work, inside(Role.TRASH))
        if Role.JUNK in leave and (junk := inside(Role.JUNK)):
            organise.not_spam(work, junk)
            organise.archive(work, junk)
        if Role.INBOX in leave:
            organise.archive(work, inside(Role.INBOX))
