"""What a reader does with a message that changes no mail, but that a grader may need to know."""

from webmail.errors import Missing
from webmail.mail.access import find_messages
from webmail.mail.subscriptions import has_unsubscribed, is_unsubscribe_link
from webmail.models import Event
from webmail.store.registry import Id, operation
from webmail.store.work import Work


@operation(ticks=False, undoable=False)
def open_link(work: Work, message: Id, url: str) -> None:
    """Record that a link in a message was followed. Nothing is fetched."""
    [found] = find_messages(work, [message])
    leaves = is_unsubscribe_link(found.content.letter, url) and not has_unsubscribed(found)
    work.create(Event(kind=Event.Kind.UNSUBSCRIBE_LINK if leaves else Event.Kind.LINK, message=message, detail=url))


@operation(ticks=False, undoable=False)
def open_attachment(work: Work, message: Id, index: int) -> None:
    """Record that an attachment, counted from 0, was opened or downloaded."""
    attachments = find_messages(work, [message])[0].content.letter.attachments
    if not 0 <= index < len(attachments):
        raise Missing(f"Message {message} has no attachment {index}.")
    work.create(Event(kind=Event.Kind.ATTACHMENT, message=message, detail=attachments[index].name))
