"""Snoozed mail waits in the Archive, with the time at which it returns to the Inbox."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import AwareDatetime

from webmail.errors import Refused
from webmail.mail.access import find_messages
from webmail.mail.folders import BINS, Role, place
from webmail.models import Message, number_of
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

_LAST_YEAR = 2999


@operation()
def snooze(work: Work, messages: Ids, until: AwareDatetime) -> None:
    """Take messages out of the Inbox until a time, or until their conversation gets a reply."""
    require_future(until, work.now)
    found = find_messages(work, messages)
    if any(message.draft or message.folder.path in BINS for message in found):
        raise Refused("Drafts, junk and deleted mail can't be snoozed.")
    place(work, [message for message in found if message.folder.path == Role.INBOX], Role.ARCHIVE)
    work.update(found, snoozed_until=until)


@operation()
def unsnooze(work: Work, messages: Ids) -> None:
    """Put snoozed messages back in the Inbox now."""
    snoozed = [message for message in find_messages(work, messages) if message.snoozed_until]
    if not snoozed:
        raise Refused("None of these messages is snoozed.")
    place(work, snoozed, Role.INBOX)


def require_future(moment: datetime, now: datetime) -> None:
    if moment.year > _LAST_YEAR:
        raise Refused(f"Choose a time no later than the year {_LAST_YEAR}.")
    if moment <= now:
        raise Refused("That time has already passed. Choose one in the future.")


def wake(work: Work, messages: Sequence[Message]) -> None:
    """Each conversation's newest message takes the time of its return, which puts it on top."""
    newest = {message.thread: message for message in sorted(messages, key=lambda m: (m.date, m.pk))}
    for message in newest.values():
        work.update([message], date=message.snoozed_until)
    place(work, messages, Role.INBOX)


def wake_on_reply(work: Work, reply: Message) -> None:
    snoozed = Message.objects.filter(mailbox=reply.mailbox, thread=reply.thread, snoozed_until__isnull=False)
    if numbers := [number_of(key) for key in snoozed.values_list("pk", flat=True)]:
        place(work, find_messages(work, numbers), Role.INBOX)
