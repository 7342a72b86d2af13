"""Scheduled mail is a draft with a time to go out. It and snoozed mail both wait for the episode's clock."""

from datetime import datetime
from functools import partial
from typing import Any

from pydantic import AwareDatetime

from webmail.errors import Conflict, Refused
from webmail.limits import MAX_SCHEDULED
from webmail.mail.access import find_messages
from webmail.mail.compose import Composition, check_sendable, send_draft, write_draft
from webmail.mail.folders import Role, place
from webmail.mail.snoozing import require_future, wake
from webmail.models import Message, number_of
from webmail.store.registry import Ids, after_each_step, operation
from webmail.store.statements import IN_BLOCK, select_values
from webmail.store.work import Work

CLOCK = "clock"


class Scheduling(Composition):
    at: AwareDatetime


@operation()
def schedule_send(work: Work, args: Scheduling) -> dict[str, Any]:
    """As `send`, once the clock reaches `at`."""
    require_future(args.at, work.now)
    draft = write_draft(work, args)
    place(work, [draft], Role.DRAFTS)
    work.settle()
    check_sendable(work, draft.content.letter)
    if Message.objects.filter(mailbox=draft.mailbox, send_at__isnull=False).count() >= MAX_SCHEDULED:
        raise Refused(f"At most {MAX_SCHEDULED} messages can be scheduled at a time.")
    work.update([draft], send_at=args.at)
    return {"message": draft.number, "thread": draft.thread}


@operation(undoable=False)
def cancel_send(work: Work, messages: Ids) -> None:
    """Turn scheduled messages back into drafts."""
    found = find_messages(work, messages)
    if other := next((message for message in found if not message.send_at), None):
        raise Conflict(f"Message {other.number} is not scheduled. It may have been sent already.")
    work.update(found, send_at=None)


@after_each_step
def queue_what_is_due(work: Work) -> None:
    is_due = f"{IN_BLOCK} AND (snoozed_until <= %s OR send_at <= %s)"
    due = select_values(Message, ("id", "send_at"), is_due, [*work.episode.key_range, work.now, work.now])
    rows = [(number_of(key), at) for key, at in due]
    if snoozed := sorted(number for number, at in rows if at is None):
        work.then("wake", partial(_wake, numbers=snoozed), by=CLOCK, messages=snoozed)
    for at, number in sorted((at, number) for number, at in rows if at):
        work.then("send_scheduled", partial(_send, number=number, at=at), by=CLOCK, message=number)


def _wake(work: Work, numbers: list[int]) -> None:
    wake(work, find_messages(work, numbers))
    # Undoing the step during which the time happened to come leaves this alone.
    work.settle()


def _send(work: Work, number: int, at: datetime) -> None:
    [draft] = find_messages(work, [number])
    work.update([draft], send_at=None)
    # The letter bears its own time, however far the clock has jumped past it.
    now, work.episode.now = work.now, at
    try:
        send_draft(work, draft)
    except Refused as refusal:
        # The right to use its address has gone since, so it stays in Drafts, and the journal says why.
        work.args["refused"] = str(refusal)
    finally:
        work.episode.now = now
    work.settle()
