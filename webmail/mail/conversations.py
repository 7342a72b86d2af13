"""Mail as conversations.

A list shows each conversation that holds a matching message. Deleted and junked messages stand apart: the Trash shows
a conversation's deleted messages, and other lists show the rest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import BooleanField, ExpressionWrapper, F, Max, Q, QuerySet

from webmail.formats.letter import Address
from webmail.mail.access import rows_of
from webmail.mail.folders import BINS, Role
from webmail.models import Folder, Label, Labelling, Mailbox, Message, number_of
from webmail.store.statements import marks, numbers_of, one_of, select_values

_BATCH = 10_000
_MESSAGES = Message._meta.db_table


class Folders:
    """A mailbox's folder keys, so that queries need no join."""

    def __init__(self, mailbox: Mailbox) -> None:
        self.keys = {folder.path: folder.pk for folder in rows_of(Folder, mailbox)}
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

    @property
    def total(self) -> int:
        return len(self._order)

    def number_of(self, message: Message | Summary) -> int:
        """The conversation that shows this message."""
        return message.thread if is_grouped(self.mailbox) else message.number

    def has(self, thread: int) -> bool:
        return self.hits.filter(self._among([thread])).exists()

    def threads(self) -> list[int]:
        dated = self.hits.values_list(self._unit).annotate(newest=Max("date"))
        newest_first = dated.order_by(F("newest").desc(), f"-{self._unit}")
        offset = self._offset
        return [unit - offset for unit in numbers_of(newest_first.values_list(self._unit))]

    def page(self, start: int, size: int) -> list[Conversation]:
        wanted = self._order[start : start + size]
        among = self._among(wanted)
        hits = set(self.hits.filter(among).values_list("pk", flat=True))
        members = Message.objects.filter(among, mailbox=self.mailbox)
        found = members.values_list(*_COLUMNS, ExpressionWrapper(self.scope, BooleanField()))
        shown = (Summary._make(row[:-1]) for row in found if row[-1] or row[0] in hits)
        messages: dict[int, list[Summary]] = {thread: [] for thread in wanted}
        threads: dict[int, int] = {}
        dates: dict[int, datetime] = {}
        for row in sorted(shown, key=lambda row: (row.date, row.pk)):
            thread = threads[row.pk] = self.number_of(row)
            messages[thread].append(row)
            if row.pk in hits:
                dates[thread] = row.date
        labels: dict[int, set[int]] = {thread: set() for thread in wanted}
        for message, label in labellings_of(threads):
            labels[threads[message]].add(label)
        # A conversation has no hit here if another tab has changed it between the queries.
        return [Conversation(n, dates[n], messages[n], labels[n]) for n in wanted if n in dates]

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
        offset = self._offset
        return Q(**{f"{self._unit}__in": one_of([thread + offset for thread in threads])})

    @cached_property
    def _order(self) -> list[int]:
        """It gives both the total and the page, so a search reads the mail once."""
        return self.threads()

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
    """In SQL, because every page shows these, and the ORM takes far longer to build the queries than they run."""
    unit, bins = _unit_of(mailbox), [key for path, key in folders.keys.items() if path in BINS]
    live = f"m.folder_id NOT IN ({marks(len(bins))})"
    unread = f"FROM {_MESSAGES} m WHERE mailbox_id = %s AND {live} AND NOT m.read"
    beside = f"EXISTS (SELECT 1 FROM {_MESSAGES} other WHERE other.folder_id = %s AND other.{unit} = m.{unit})"
    in_folder = f"FROM {_MESSAGES} m WHERE folder_id = %s"
    inbox, junk, drafts = (folders.keys.get(role) for role in (Role.INBOX, Role.JUNK, Role.DRAFTS))
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT (SELECT COUNT(DISTINCT {unit}) {unread} AND (folder_id = %s OR {beside})),
                       (SELECT COUNT(DISTINCT {unit}) {in_folder} AND NOT m.read),
                       (SELECT COUNT(*) {in_folder} AND send_at IS NULL)""",
            [mailbox.pk, *bins, inbox, inbox, junk, drafts],
        )
        in_inbox, in_junk, in_drafts = cursor.fetchone()
        cursor.execute(
            f"""SELECT label_id, COUNT(DISTINCT m.{unit})
                FROM {Labelling._meta.db_table} JOIN {_MESSAGES} m ON m.id = message_id
                WHERE label_id IN (SELECT id FROM {Label._meta.db_table} WHERE mailbox_id = %s)
                AND {live} AND m.{unit} IN (SELECT {unit} {unread}) GROUP BY label_id""",
            [mailbox.pk, *bins, mailbox.pk, *bins],
        )
        return Counts(in_inbox, in_junk, in_drafts, dict(cursor.fetchall()))


def labellings_of(keys: Iterable[int]) -> list[list[int]]:
    """The keys of a message and a label, for each label that one of these messages has."""
    wanted = sorted(keys)
    pairs = []
    for start in range(0, len(wanted), _BATCH):
        batch = wanted[start : start + _BATCH]
        pairs += select_values(Labelling, ("message_id", "label_id"), f"message_id IN ({marks(len(batch))})", batch)
    return pairs


def _unit_of(mailbox: Mailbox) -> str:
    return "thread" if is_grouped(mailbox) else "id"
