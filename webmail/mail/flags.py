"""Outlook's marks on a message: the flag with its due date, the pin, importance, and Focused or Other."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from webmail.errors import Refused
from webmail.formats.letter import Importance
from webmail.mail.access import by_mailbox, find_messages
from webmail.mail.folders import Role, get_folder
from webmail.models import KnownSender, Mailbox, Message
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

Due = Literal["today", "tomorrow", "this_week", "next_week", "no_date"]

DUE_NAMES: dict[str, str] = {
    "today": "Today",
    "tomorrow": "Tomorrow",
    "this_week": "This week",
    "next_week": "Next week",
    "no_date": "No date",
}
_FRIDAY = 4
_TABS = (KnownSender.Kind.FOCUSED, KnownSender.Kind.OTHER)


def due_date(choice: str, today: date) -> date | None:
    """A week runs from Monday and is due on its Friday. At the weekend, "this week" is today."""
    friday = today + timedelta(days=_FRIDAY - today.weekday())
    days = {
        "today": today,
        "tomorrow": today + timedelta(days=1),
        "this_week": max(friday, today),
        "next_week": friday + timedelta(weeks=1),
        "no_date": None,
    }
    if choice not in days:
        raise Refused(f'There is no flag "{choice}". Choose from {", ".join(days)}.')
    return days[choice]


def set_flag(work: Work, messages: Iterable[Message], due: str | date) -> None:
    day = due if isinstance(due, date) else due_date(due, work.episode.local_now.date())
    work.update(messages, starred=True, flag_due=day, flag_done=False)


def arrives_focused(mailbox: Mailbox, sender: str) -> bool:
    """Mail is Focused unless its sender is always moved to Other. An address outranks its domain."""
    known = dict(KnownSender.objects.filter(mailbox=mailbox, kind__in=_TABS).values_list("email", "kind"))
    kinds = {email.lower(): kind for email, kind in known.items()}
    sender = sender.lower()
    return (kinds.get(sender) or kinds.get(f"@{sender.rpartition('@')[2]}")) != KnownSender.Kind.OTHER


@operation()
def flag(work: Work, messages: Ids, due: Due | date = "today") -> None:
    """Flag messages for follow-up, by a named day or a date. `unstar` clears the flag."""
    set_flag(work, find_messages(work, messages), due)


@operation()
def complete_flag(work: Work, messages: Ids) -> None:
    """Mark the follow-up as complete, which replaces the flag with a tick."""
    work.update(find_messages(work, messages), starred=False, flag_done=True)


@operation()
def pin(work: Work, messages: Ids, pinned: bool = True) -> None:
    """Hold messages at the top of their folder, or let them go."""
    work.update(find_messages(work, messages), pinned=pinned)


@operation()
def set_importance(work: Work, messages: Ids, importance: Importance) -> None:
    """Give messages an importance, in place of the one that their sender gave them."""
    work.update(find_messages(work, messages), importance=importance)


@operation()
def set_focused(work: Work, messages: Ids, focused: bool, always: bool = False) -> None:
    """Move messages to Focused or Other. With `always`, their senders' Inbox mail and future mail go there too."""
    found = find_messages(work, messages)
    work.update(found, focused=focused)
    if always:
        for mailbox, group in by_mailbox(found).items():
            _always(work, mailbox, group, focused)


def _always(work: Work, mailbox: Mailbox, messages: list[Message], focused: bool) -> None:
    letters = Message.numbered(work.episode, [message.number for message in messages])
    senders = {email.lower() for email in letters.values_list("content__from_email", flat=True) if email}
    known = KnownSender.objects.filter(mailbox=mailbox, kind__in=_TABS)
    work.delete(row for row in known if row.email.lower() in senders)
    kind = KnownSender.Kind.FOCUSED if focused else KnownSender.Kind.OTHER
    work.create_many([KnownSender(mailbox=mailbox, email=email, kind=kind) for email in sorted(senders)])
    inbox = get_folder(mailbox, Role.INBOX).messages.values_list("pk", "content__from_email")
    theirs = [key - work.episode.base for key, email in inbox if email.lower() in senders]
    work.update(find_messages(work, theirs), focused=focused)
