"""Turning what a reader yields into operations, a batch at a time, with little kept from one batch to the next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Count

from webmail.formats.addresses import one_line
from webmail.formats.items import Imported, Item, Skipped
from webmail.formats.takeout import THREAD
from webmail.limits import MIB
from webmail.mail.importing.items import copy_key, place_of, with_bytes
from webmail.mail.importing.names import storable_label, storable_path
from webmail.mail.importing.operation import BATCH, Arrival, Parsed, copies_in, import_mail, messages_with
from webmail.mail.importing.threads import Links, Threads
from webmail.models import Content, Episode, Mailbox, Message
from webmail.store.perform import perform

_BATCH_BYTES = 4 * MIB
_IDS_A_QUERY = 5000


class Intake:
    """One file's way into a mailbox."""

    def __init__(self, episode: Episode, mailbox: Mailbox, by: str) -> None:
        self.episode, self.mailbox, self.by = episode, mailbox, by
        self.imported = self.duplicates = self.size = 0
        self.skipped: list[Skipped] = []
        self._last_held = mailbox.messages.order_by("pk").values_list("pk", flat=True).last()
        self._threads, self._begun = Threads(), dict[int, int]()
        self._seen, self._copies = set[int](), Counter[int]()
        self._renamed: set[tuple[str, str]] = set()

    @property
    def result(self) -> Imported:
        return Imported(self.imported, self.duplicates, tuple(self.skipped))

    def batches(self, found: Iterable[Item | Skipped]) -> Iterator[list[Item]]:
        batch: list[Item] = []
        start = self.size
        for item in map(with_bytes, found):
            if isinstance(item, Skipped):
                self.skipped.append(item)
                continue
            batch.append(item)
            self.size += item.letter.size
            if len(batch) == BATCH or self.size - start >= _BATCH_BYTES:
                yield batch
                batch, start = [], self.size
        if batch:
            yield batch

    def take(self, items: list[Item]) -> None:
        """Add what the mailbox lacks, in one transaction. A batch that holds nothing new leaves no trace."""
        parsed = [Parsed.of(item.letter, item.payloads) for item in items]
        held: dict[int, list[int]] = {}
        copies = copies_in(self.mailbox, (one.content.fingerprint for one in parsed)).order_by("pk")
        for fingerprint, thread in copies.values_list("content__fingerprint", "thread"):
            held.setdefault(fingerprint, []).append(thread)
        self._meet_held_relatives(items)
        mail, new = [], []
        for item, one in zip(items, parsed, strict=True):
            nth, threads = self._count(item, one.content.fingerprint), held.get(one.content.fingerprint, [])
            if nth > len(threads):
                mail.append(self._arrival(item, nth))
                new.append(one)
            elif nth:
                self._threads.remember(Links.of(item.letter, item.thread), threads[nth - 1])
        added = 0
        if mail:
            args = {"mail": mail, "mailbox": self.mailbox.email}
            result = perform(self.episode, import_mail, args, by=self.by, prepared=new).result
            self._begun.update(result["threads"])
            added = result["imported"]
        self.imported += added
        self.duplicates += len(items) - added

    def _count(self, item: Item, fingerprint: int) -> int:
        """Which copy of its message this is within the file, or 0 for the same bytes in the same place again."""
        key = copy_key(item)
        if key in self._seen:
            return 0
        self._seen.add(key)
        self._copies[fingerprint] += 1
        return self._copies[fingerprint]

    def _meet_held_relatives(self, items: list[Item]) -> None:
        """Learn the conversations of the mail that was there before the import, as far as these items name it."""
        if self._last_held is None:
            return
        ids = sorted({one for item in items for one in Links.of(item.letter).ids})
        for start in range(0, len(ids), _IDS_A_QUERY):
            named = messages_with(
                self.mailbox, Content.objects.filter(message_id__in=ids[start : start + _IDS_A_QUERY])
            )
            rows = named.order_by("pk").values_list("pk", "thread", "content__envelope")
            unmet = set()
            for key, thread, envelope in rows.iterator():
                if key <= self._last_held:
                    given = next((value for name, value in envelope["headers"] if name.upper() == THREAD), "")
                    self._threads.remember(Links.of_envelope(envelope)._replace(conversation=given), thread)
                    unmet |= set() if thread in self._threads.sizes else {thread}
            members = Message.objects.filter(mailbox=self.mailbox, thread__in=unmet)
            self._threads.sizes.update(dict(members.values_list("thread").annotate(Count("pk"))))

    def _arrival(self, item: Item, nth: int) -> dict[str, Any]:
        thread = self._threads.join(Links.of(item.letter, item.thread), -len(self._seen))
        folder, labels = self._place(item)
        if item.extras.send_at:
            self.skipped.append(Skipped(item.where, "It was scheduled to be sent, and comes in as a plain draft."))
        return Arrival(
            blob=item.letter.raw,
            written=item.letter.date,
            received=item.received,
            thread=self._begun.get(thread, thread),
            nth=nth,
            folder=folder,
            labels=tuple(self._named(item, "label", label, storable_label(label)) for label in labels),
            read=item.read,
            starred=item.starred,
            important=item.important,
            extras=item.extras.model_copy(update={"send_at": None, "came_from": one_line(item.extras.came_from)}),
        ).model_dump(mode="json", exclude_defaults=True)

    def _place(self, item: Item) -> tuple[str, tuple[str, ...]]:
        def path_of(names: Sequence[str]) -> str:
            return self._named(item, "folder", "/".join(names), storable_path(names))

        return place_of(item, self.episode.skin, path_of)

    def _named(self, item: Item, kind: str, given: str, name: str) -> str:
        if name != given and (kind, given) not in self._renamed:
            self._renamed.add((kind, given))
            reason = f'No {kind} can be called "{one_line(given)[:300]}", so here and further on it is "{name}".'
            self.skipped.append(Skipped(item.where, reason))
        return name
