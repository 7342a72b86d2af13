"""A conversation as a row of Gmail's list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from webmail.apps.reader.attachments import kind_of
from webmail.formats.letter import Address
from webmail.gmail.lists import MailList, thread_url
from webmail.mail.conversations import Conversation, Summary
from webmail.mail.folders import Role
from webmail.models import Label, Message, number_of
from webmail.web.dates import DAYS, MONTHS, write_time

_MAX_NAMES = 3
_MAX_FILES = 3
_LINE = 200
"""About as many characters of subject and snippet as a window 1920 pixels wide shows."""
_FOLDER_CHIPS = {"inbox": (Role.INBOX, "Inbox"), "trash": (Role.TRASH, "Trash"), "spam": (Role.JUNK, "Spam")}


@dataclass(frozen=True)
class Marks:
    """What the toolbar's menus need to know of a conversation. `flags` and `labels` are separated by spaces."""

    flags: str
    labels: str
    sender: str


@dataclass(frozen=True)
class Row:
    thread: str
    url: str
    draft: str
    """The message's number, if the conversation is only a draft."""
    marks: Marks
    unread: bool
    starred: bool
    important: bool
    prefix: str
    names: list[tuple[str, str]]
    """Each piece of the senders' column, with its class."""
    count: str
    chips: list[tuple[str, str]]
    subject: str
    snippet: str
    files: list[tuple[str, str]]
    more_files: str
    date: str
    full_date: str


def marks_of(
    messages: Sequence[Message | Summary], label_keys: Iterable[int], sender: str, mail_list: MailList
) -> Marks:
    inbox = mail_list.folders.keys[Role.INBOX]
    flags = (
        "read" if all(message.read for message in messages) else "unread",
        "starred" if any(message.starred for message in messages) else "unstarred",
        "important" if any(message.important for message in messages) else "unimportant",
        "muted" if any(message.muted for message in messages) else "unmuted",
        "inbox" if any(message.folder_id == inbox for message in messages) else "archived",
    )
    return Marks(" ".join(flags), " ".join(str(number_of(key)) for key in sorted(label_keys)), sender)


def build_rows(
    conversations: list[Conversation], mail_list: MailList, labels: Sequence[Label], me: frozenset[str], now: datetime
) -> list[Row]:
    """`now` is in the episode's zone."""
    list_url = mail_list.url
    return [_row(conversation, mail_list, list_url, labels, me, now) for conversation in conversations]


def _dates(date: datetime, now: datetime) -> tuple[str, str]:
    """The short and the full form."""
    local = date.astimezone(now.tzinfo)
    time = write_time(local)
    day = f"{MONTHS[local.month - 1][:3]} {local.day}"
    earlier = day if local.year == now.year else f"{local.month}/{local.day}/{local.year % 100:02}"
    return time if local.date() == now.date() else earlier, f"{DAYS[local.weekday()]}, {day}, {local.year}, {time}"


def _row(
    conversation: Conversation,
    mail_list: MailList,
    list_url: str,
    labels: Sequence[Label],
    me: frozenset[str],
    now: datetime,
) -> Row:
    messages = conversation.messages
    written = [message for message in messages if not message.draft]
    sender = next((message for message in messages if not message.outgoing), messages[0]).from_email
    marks = marks_of(messages, conversation.label_keys, sender, mail_list)
    flags = marks.flags.split()
    subject = messages[0].subject.strip() or "(no subject)"
    latest = (messages if mail_list.kind == "drafts" else written or messages)[-1]
    snippet = next((message for message in written if not message.read), latest).snippet
    room = max(_LINE - len(subject), 0)
    files = list(dict.fromkeys(name for message in reversed(messages) for name in message.file_names))
    to_whom = mail_list.kind in ("sent", "scheduled")
    if mail_list.kind == "scheduled":
        # It is listed as the sent mail that it will be.
        messages = [message._replace(draft=False) for message in messages]
    date, full_date = _dates(conversation.date, now)
    return Row(
        thread=str(conversation.number),
        url=thread_url(conversation.number, list_url),
        draft="" if written or mail_list.bin else str(messages[-1].number),
        marks=marks,
        unread="unread" in flags,
        starred="starred" in flags,
        important="important" in flags,
        prefix="To: " if to_whom else "",
        names=_names(messages, me, to_whom),
        count=str(len(messages)) if len(messages) > 1 else "",
        chips=_chips(conversation, mail_list, labels),
        subject=subject,
        snippet=snippet[:room],
        files=[(name, kind_of(name)[0]) for name in files[:_MAX_FILES]],
        more_files=f"+{len(files) - _MAX_FILES}" if len(files) > _MAX_FILES else "",
        date=date,
        full_date=full_date,
    )


def _names(messages: list[Summary], me: frozenset[str], to_whom: bool) -> list[tuple[str, str]]:
    people: dict[str, Address] = {}
    unread = set()
    for message in messages:
        if message.draft or (to_whom and not message.outgoing):
            continue
        for person in message.recipients if to_whom else [Address(message.from_email, message.from_name)]:
            key = "me" if person.email.lower() in me else person.email.lower()
            people.setdefault(key, person)
            if not message.read:
                unread.add(key)
    names = [
        ("me" if key == "me" else _name(person, short=len(people) > 1), "new" if key in unread else "")
        for key, person in people.items()
    ]
    gaps = [", "] * _MAX_NAMES
    if len(names) > _MAX_NAMES:
        names, gaps[0] = [names[0], *names[1 - _MAX_NAMES :]], " .. "
    if drafts := sum(message.draft for message in messages):
        names.append(("Drafts" if drafts > 1 else "Draft", "draft"))
    gaps[max(len(names) - 1, 0) :] = [""]
    return [(name + gap, css) for (name, css), gap in zip(names, gaps, strict=False)]


def _name(person: Address, short: bool) -> str:
    name = person.name.strip() or person.email.partition("@")[0] or "(unknown sender)"
    # "Lee, Ann" is shortened to "Ann", as "Ann Lee" is.
    return (name.rpartition(",")[2].split() or [name])[0] if short else name


def _chips(conversation: Conversation, mail_list: MailList, labels: Sequence[Label]) -> list[tuple[str, str]]:
    paths = {mail_list.folders.paths[message.folder_id] for message in conversation.messages}
    chips = [(name, "") for kind, (path, name) in _FOLDER_CHIPS.items() if path in paths and kind != mail_list.kind]
    chips += [("Muted", "")] if any(message.muted for message in conversation.messages) else []
    shown = (label for label in labels if label.pk in conversation.label_keys and label != mail_list.label)
    return chips + [(label.name, label.color) for label in shown]
