"""Leaving mailing lists. Nothing is fetched or sent: the request is recorded, and can't be taken back."""

import re

from webmail.errors import Conflict, Refused
from webmail.formats.letter import Letter
from webmail.mail.access import find_messages
from webmail.models import Event, Message
from webmail.models.keys import key_range_of
from webmail.store.registry import Id, operation
from webmail.store.work import Work


def unsubscribe_targets(letter: Letter) -> list[str]:
    """The web and `mailto:` addresses of `List-Unsubscribe` (RFC 2369), in which white space means nothing."""
    header = "".join(letter.header("List-Unsubscribe").split())
    return re.findall(r"<((?:https?://|mailto:)[^<>]+)>", header, re.IGNORECASE)


def is_unsubscribe_link(letter: Letter, url: str) -> bool:
    """The link in a footer often has another token than the one in the header."""
    return url in unsubscribe_targets(letter) or bool(re.search(r"[/.?&=]unsubscribe(?![\w-])", url, re.IGNORECASE))


def subscription(message: Message) -> str:
    """`open` if the message offers to unsubscribe, `ended` once the user has, and else empty."""
    if message.outgoing or not unsubscribe_targets(message.content.letter):
        return ""
    return "ended" if has_unsubscribed(message) else "open"


def has_unsubscribed(message: Message) -> bool:
    events = Event.objects.filter(pk__range=key_range_of(message.pk), kind__in=Event.UNSUBSCRIBES)
    return events.filter(message=message.number).exists()


@operation(undoable=False)
def unsubscribe(work: Work, message: Id) -> None:
    """Unsubscribe by a message's `List-Unsubscribe` header. The message stays where it is."""
    [found] = find_messages(work, [message])
    state, sender = subscription(found), found.content.letter.author.email
    if not state:
        raise Refused(f"Message {message} offers no way to unsubscribe.")
    if state == "ended":
        raise Conflict(f"You have already unsubscribed from {sender}.")
    work.create(Event(kind=Event.Kind.UNSUBSCRIBE, message=message, detail=sender))
