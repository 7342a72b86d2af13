"""Mail as conversations.

A list shows each conversation that holds a matching message. Deleted and junked messages stand apart: the Trash shows
a conversation's deleted messages, and other lists show the rest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, QuerySet, prefetch_related_objects

from webmail.formats.letter import Address
from webmail.mail.folders import BINS, Role
from webmail.models import Label, Labelling, Mailbox, Message, number_of

_BATCH = 10_000


class Folders:
    """A mailbox's folder keys, so that queries need no join."""

    def __init__(self, mailbox: Mailbox) -> None:
        prefetch_related_objects([mailbox], "folders")
        self.keys = {folder.path: folder.pk for folder in mailbox.folders.all()}
        self.paths = {key: path for path, key in self.keys.items()}

    def only(self, *paths: str) -> Q:
        return Q(folder_id__in=[self.keys[path] for path in paths if path in self.keys])

    @property
    def outside_bins(self) -> Q:
        return ~self.only(*BINS)


def is_grouped(mailbox: Mailbox) -> bool:
    """Gmail's conversation view. With it off, each message is a conversation of its own."""
    return mailbox.view.get("conversations") is not False


def conversation_of(message: Message) -> int:
    return message.thread if is_grouped(message.mailbox) else message.number


class Summary(NamedTuple):
    """What a list needs of one message, which is neither of its bodies."""

    pk: int
    thread: int
    folder_id: int
    date: datetime
    read: bool
    starred: bool
    important: bool
    outgoing: bool
    draft: bool
    muted: bool
    from_name: str
    from_email: str
    subject: str
    snippet: str
    has_files: bool
    envelope: Any

    @property
    def number(self) -> int:
        return number_of(self.pk)

    @property
    def recipients(self) -> list[Address]:
        return [Address(**address) for name in ("to", "cc", "bcc") for address in self.envelope[name]]

    @property
    def file_names(self) -> list[str]:
        return [item["name"] for item in self.envelope["attachments"] if not item["inline"]] if self.has_files else []


_CONTENT = Summary._fields.index("from_name")
_COLUMNS = [*Summary._fields[:_CONTENT], *(f"content__{name}" for name in Summary._fields[_CONTENT:])]


@dataclass(frozen=True)
class Conversation:
    number: int
    date: datetime
    """That of its newest matching message, which is its place in the list."""
    messages: list[Summary]
    """Oldest first."""
    label_keys: set[int]


@dataclass(frozen=True)
class Listing:
    """The conversations that hold one of `hits`, newest first. Beside its hits, each shows its messages in `scope`."""

    mailbox: Mailbox
    hits: QuerySet[Message]
    scope: Q

    @cached_property
    def total(self) -> int:
        return self.hits.aggregate(total=Count(self._unit, distinct=True))["total"] or 0

    def number_of(self, message: Message | Summary) -> int:
        """The conversation that shows this message."""
        return message.thread if is_grouped(self.mailbox) else message.number

    def has(self, thread: int) -> bool:
        return self.hits.filter(self._among([thread])).exists()

    def threads(self) -> list[int]:
        return [unit - self._offset for unit, _ in self._ordered()]

    def page(self, start: int, size: int) -> list[Conversation]:
        dates = {unit - self._offset: date for unit, date in self._ordered()[start : start + size]}
        shown = self._shown(list(dates))
        messages: dict[int, list[Summary]] = {thread: [] for thread in dates}
        threads = {}
        for row in sorted(map(Summary._make, shown.values_list(*_COLUMNS)), key=lambda row: (row.date, row.pk)):
            threads[row.pk] = self.number_of(row)
            messages[threads[row.pk]].append(row)
        labels: dict[int, set[int]] = {thread: set() for thread in dates}
        for message, label in Labelling.objects.filter(message__in=shown).values_list("message_id", "label_id"):
            if message in threads:
                labels[threads[message]].add(label)
        # A conversation is empty here if another tab has changed it between the queries.
        return [Conversation(n, date, messages[n], labels[n]) for n, date in dates.items() if messages[n]]

    def messages(self, threads: Iterable[int]) -> list[Message]:
        """The messages that these conversations show here, oldest first."""
        wanted = sorted(set(threads))
        batches = (wanted[start : start + _BATCH] for start in range(0, len(wanted), _BATCH))
        return sorted((m for batch in batches for m in self._shown(batch)), key=lambda m: (m.date, m.pk))

    @property
    def _unit(self) -> str:
        return _unit_of(self.mailbox)

    @property
    def _offset(self) -> int:
        """What a conversation's number lacks of its value in the column `_unit`."""
        return 0 if is_grouped(self.mailbox) else self.mailbox.pk - self.mailbox.number

    def _among(self, threads: list[int]) -> Q:
        return Q(**{f"{self._unit}__in": [thread + self._offset for thread in threads]})

    def _ordered(self) -> QuerySet[Message, tuple[int, datetime]]:
        return self.hits.values_list(self._unit).annotate(newest=Max("date")).order_by("-newest", f"-{self._unit}")

    def _shown(self, threads: list[int]) -> QuerySet[Message]:
        hits = self.hits.filter(self._among(threads)).values("pk")
        return Message.objects.filter(self.scope | Q(pk__in=hits), self._among(threads), mailbox=self.mailbox)


@dataclass(frozen=True)
class Counts:
    """Conversations with unread mail, but for `drafts`, which counts every draft."""

    inbox: int
    junk: int
    drafts: int
    labels: dict[int, int]


def count_unread(mailbox: Mailbox, folders: Folders) -> Counts:
    mail = Message.objects.filter(mailbox=mailbox)
    unit = _unit_of(mailbox)
    has_unread = Q(**{f"{unit}__in": mail.filter(folders.outside_bins, read=False).values(unit)})
    in_folders = Message.objects.filter(folders.only(Role.INBOX, Role.JUNK, Role.DRAFTS)).aggregate(
        inbox=Count(unit, distinct=True, filter=folders.only(Role.INBOX) & has_unread),
        junk=Count(unit, distinct=True, filter=folders.only(Role.JUNK) & Q(read=False)),
        drafts=Count("pk", filter=folders.only(Role.DRAFTS) & Q(send_at=None)),
    )
    labellings = Labelling.objects.filter(
        label__in=Label.objects.filter(mailbox=mailbox),
        message__in=mail.filter(folders.outside_bins, has_unread),
    )
    by_label = labellings.values_list("label_id").annotate(count=Count(f"message__{unit}", distinct=True))
    return Counts(labels=dict(by_label), **in_folders)


def _unit_of(mailbox: Mailbox) -> str:
    return "thread" if is_grouped(mailbox) else "id"
