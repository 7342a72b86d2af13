"""The rows of a list, in a fixed number of queries and without reading any body."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from typing import Any

from webmail.formats.folding import fold
from webmail.formats.letter import Address
from webmail.mail.conversations import labellings_of
from webmail.mail.folders import Role
from webmail.models import Episode, Label, Message, number_of
from webmail.outlook.listing.arrangement import SORTS, date_group, in_order
from webmail.outlook.listing.lists import MailList
from webmail.outlook.listing.places import path_name
from webmail.outlook.listing.threads import summed_up
from webmail.outlook.reading.item import Persona
from webmail.store.statements import IN_BLOCK, one_of, select
from webmail.web.dates import DAYS, write_time
from webmail.web.moments import write_moment

PREVIEW_LENGTH = 90
_FILES_SHOWN = 2
_COLUMNS = (
    *("pk", "date", "read", "starred", "flag_due", "flag_done", "pinned", "focused", "importance", "outgoing", "draft"),
    *("snoozed_until", "send_at"),
    *("mailbox", "thread", "muted"),
    *("folder__path", "content__snippet", "content__size", "content__envelope", "key"),
)
_SPOKEN = {
    "unread": "Unread",
    "pinned": "Pinned",
    "flagged": "Flagged",
    "done": "Flag completed",
    "files": "Has attachments",
    "high": "High importance",
    "low": "Low importance",
}
_ICONS = {"high": "circle-alert", "low": "arrow-down", "files": "paperclip", "done": "check", "flagged": "flag"}
_ICONS |= {"pinned": "pin"}


@dataclass(frozen=True)
class Row:
    number: int
    group: str
    marks: str
    """Its states as class names, by which the ribbon and menus suit themselves to a selection."""
    spoken: str
    icons: list[tuple[str, str]]
    draft: bool
    senders: str
    persona: Persona
    subject: str
    date: str
    preview: str
    files: list[str]
    categories: list[tuple[str, str]]
    category_names: str
    notes: list[str]


def grouped_rows(
    episode: Episode, mail_list: MailList, keys: list[int], start: int, stop: int
) -> list[tuple[str, list[Row]]]:
    """Headings with their rows. A group that began above `start` has no heading."""
    messages = Message.objects.filter(pk__in=one_of(keys[max(start - 1, 0) : stop]))
    ordered = in_order(messages, mail_list.sort, mail_list.order, pins=mail_list.folder is not None)
    found: list[Any] = list(ordered.values(*_COLUMNS))
    if mail_list.grouped:
        summed_up(mail_list.members(), found)
    labels = defaultdict(list)
    known = {label.pk: (label.name, label.color) for label in select(Label, IN_BLOCK, episode.key_range)}
    for key, label in labellings_of(message["pk"] for message in found):
        # Another tab may have made the label between the queries.
        if label in known:
            labels[key].append(known[label])
    now = episode.local_now
    rows = [_row(mail_list, m, sorted(labels[m["pk"]], key=lambda label: fold(label[0])), now) for m in found]
    above = rows.pop(0).group if start and rows else None
    groups = enumerate(groupby(rows, key=lambda row: row.group))
    return [("" if index == 0 and name == above else name, list(group)) for index, (name, group) in groups]


def _row(mail_list: MailList, message: dict[str, Any], labels: list[tuple[str, str]], now: datetime) -> Row:
    envelope, path = message["content__envelope"], message["folder__path"]
    moment = message["date"].astimezone(now.tzinfo)
    files = [file["name"] for file in envelope["attachments"] if not file["inline"]]
    states = {
        "read" if message["read"] else "unread": True,
        "pinned" if message["pinned"] else "unpinned": True,
        "flagged" if message["starred"] else "unflagged": True,
        "done": message["flag_done"],
        "files": files,
        message["importance"] or envelope["importance"]: True,
        "focused" if message["focused"] else "other": path == Role.INBOX,
        "junk" if path == Role.JUNK else "not-junk": True,
        "deleted": path in (Role.TRASH, Role.RECOVERABLE),
        "ignored" if message["muted"] else "heeded": True,
        "draft": message["draft"],
    }
    marks = [mark for mark, present in states.items() if present]
    author = envelope["author"]
    people = envelope["to"] + envelope["cc"] + envelope["bcc"] if message["outgoing"] else [author]
    senders = "; ".join(filter(None, (_name(person) for person in people[:6])))
    if message["pinned"] and mail_list.folder:
        group = "Pinned"
    else:
        group = {
            "date": date_group(moment.date(), now.date()),
            "from": _name(author) or "[Unknown]",
            "category": labels[0][0] if labels else "No category",
        }.get(mail_list.sort) or SORTS[mail_list.sort].heading(message["key"])
    # The page object tells these notes from categories by the no-break space.
    notes = [f"Due\xa0{_day(message['flag_due'], now)}"] if message["starred"] and message["flag_due"] else []
    notes += [f"Size\xa0{-(-message['content__size'] // 1024):,} KB"] if mail_list.sort == "size" else []
    waits = message["snoozed_until"] or message["send_at"]
    notes += [f"Until\xa0{write_moment(waits.astimezone(now.tzinfo))}"] if waits else []
    notes += [] if mail_list.folder or waits else [f"In\xa0{path_name(path)}"]
    notes += [f"{message['count']}\xa0messages"] if message.get("count", 1) > 1 else []
    return Row(
        number=number_of(message["pk"]),
        group=group,
        marks=" ".join(marks),
        spoken="".join(f"{_SPOKEN[mark]}, " for mark in marks if mark in _SPOKEN),
        icons=[(mark, icon) for mark, icon in _ICONS.items() if mark in marks],
        draft=message["draft"],
        senders=senders or ("(No recipients)" if message["outgoing"] else "[Unknown]"),
        persona=Persona(Address(**(people or [author])[0])),
        subject=envelope["subject"].strip() or "(No subject)",
        date=_when(moment, now),
        preview=message["content__snippet"][:PREVIEW_LENGTH] or "No preview is available.",
        files=files[:_FILES_SHOWN],
        categories=labels,
        category_names=json.dumps([name for name, _ in labels]),
        notes=notes,
    )


def _name(person: dict[str, str]) -> str:
    return person["name"].strip() or person["email"]


def _day(day: date, now: datetime) -> str:
    if day.year == now.year:
        return f"{DAYS[day.weekday()]} {day.month}/{day.day}"
    return f"{day.month}/{day.day}/{day.year}"


def _when(moment: datetime, now: datetime) -> str:
    time = write_time(moment)
    age = (now.date() - moment.date()).days
    return time if age == 0 else f"{DAYS[moment.weekday()]} {time}" if 0 < age < 3 else _day(moment, now)
