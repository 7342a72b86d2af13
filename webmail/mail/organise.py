"""Moving and marking messages."""

from collections.abc import Sequence

from webmail.mail.access import find_messages
from webmail.mail.folders import BINS, Role, find_folder, home_of, place, place_each
from webmail.mail.labels import LabelName, attach_label, detach_label
from webmail.models import Event, Labelling, Message
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

UNFLAGGED = {"starred": False, "flag_due": None, "flag_done": False}


@operation()
def archive(work: Work, messages: Ids) -> None:
    """Take messages out of the Inbox. Sent mail and drafts keep to their own folders."""
    _file(work, find_messages(work, messages), Role.ARCHIVE)


@operation()
def move_to_inbox(work: Work, messages: Ids) -> None:
    """Put messages in the Inbox. Sent mail comes too only where its conversation has nothing else to show there."""
    _file(work, find_messages(work, messages), Role.INBOX)


@operation()
def move(work: Work, messages: Ids, folder: str) -> None:
    """Move messages to the folder with this path."""
    place(work, find_messages(work, messages), folder)


@operation()
def trash(work: Work, messages: Ids) -> None:
    """Move messages to the Trash."""
    place(work, find_messages(work, messages), Role.TRASH)


@operation()
def restore(work: Work, messages: Ids) -> None:
    """Put deleted or junked messages back where they came from, or in the Inbox if that folder is gone."""
    binned = [message for message in find_messages(work, messages) if message.folder.path in BINS]
    place_each(
        work,
        [(m, m.came_from if find_folder(m.mailbox, m.came_from) else home_of(m, Role.INBOX)) for m in binned],
    )


@operation(undoable=False)
def delete_forever(work: Work, messages: Ids) -> None:
    """Delete messages for good."""
    erase(work, find_messages(work, messages))


@operation()
def report_spam(work: Work, messages: Ids) -> None:
    """Report messages as spam, and move them to Junk."""
    _report(work, messages, Event.Kind.JUNK, Role.JUNK)


@operation()
def report_phishing(work: Work, messages: Ids, delete: bool = False) -> None:
    """Report messages as phishing, and move them to Junk, or with `delete` to the Trash."""
    _report(work, messages, Event.Kind.PHISHING, Role.TRASH if delete else Role.JUNK)


@operation()
def not_spam(work: Work, messages: Ids) -> None:
    """Withdraw any report on messages, and put them in the Inbox."""
    found = find_messages(work, messages)
    reports = Event.of(work.episode).filter(kind__in=[Event.Kind.JUNK, Event.Kind.PHISHING])
    numbers = set(messages)
    work.delete(report for report in reports if report.message in numbers)
    _file(work, found, Role.INBOX)


@operation(ticks=False)
def mark_read(work: Work, messages: Ids) -> None:
    """Mark messages as read."""
    work.update(find_messages(work, messages), read=True)


@operation(ticks=False)
def mark_unread(work: Work, messages: Ids) -> None:
    """Mark messages as unread."""
    work.update(find_messages(work, messages), read=False)


@operation()
def star(work: Work, messages: Ids) -> None:
    """Star messages, which Outlook shows as a flag."""
    work.update(find_messages(work, messages), starred=True, flag_done=False)


@operation()
def unstar(work: Work, messages: Ids) -> None:
    """Remove the star or flag."""
    work.update(find_messages(work, messages), **UNFLAGGED)


@operation()
def mark_important(work: Work, messages: Ids, important: bool = True) -> None:
    """Set or clear Gmail's importance marker."""
    work.update(find_messages(work, messages), important=important)


@operation()
def modify(
    work: Work,
    messages: Ids,
    add_labels: tuple[LabelName, ...] = (),
    remove_labels: tuple[str, ...] = (),
    folder: str | None = None,
    read: bool | None = None,
    starred: bool | None = None,
    important: bool | None = None,
) -> None:
    """Make several changes as one step, as Gmail's "Move to" does. `Inbox` and `Archive` act as their operations do."""
    found = find_messages(work, messages)
    for name in remove_labels:
        detach_label(work, found, name)
    for name in add_labels:
        attach_label(work, found, name)
    if folder in (Role.INBOX, Role.ARCHIVE):
        _file(work, found, str(folder))
    elif folder is not None:
        place(work, found, folder)
    marks = {"read": read, "starred": starred, "important": important}
    if marks := {name: value for name, value in marks.items() if value is not None}:
        work.update(found, **marks)
    if starred is not None:
        work.update(found, **({"flag_done": False} if starred else UNFLAGGED))


def erase(work: Work, messages: Sequence[Message]) -> None:
    keys = {message.pk for message in messages}
    work.delete(row for row in Labelling.of(work.episode) if row.message_id in keys)
    work.delete(messages)


def _file(work: Work, messages: list[Message], path: str) -> None:
    received = {message.thread for message in messages if not message.outgoing}

    def destination(message: Message) -> str:
        alone = path == Role.INBOX and not message.draft and message.thread not in received
        return path if alone else home_of(message, path)

    place_each(work, [(message, destination(message)) for message in messages])


def _report(work: Work, numbers: list[int], kind: str, path: str) -> None:
    messages = [message for message in find_messages(work, numbers) if not message.draft]
    reported = set(Event.of(work.episode).filter(kind=kind).values_list("message", flat=True))
    work.create_many([Event(kind=kind, message=m.number) for m in messages if m.number not in reported])
    place(work, messages, path)
