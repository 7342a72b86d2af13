"""The only way in which an operation writes: every change made here is kept for its journal entry."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from webmail.errors import Missing
from webmail.models import Episode, Owned
from webmail.store.quotas import require_room
from webmail.store.rows import Change, encode, fields_of, row_of, table_of
from webmail.store.statements import insert, update

M = TypeVar("M", bound=Owned)

WORLD = "world"
"""Who acts when it is not the agent. What the world does is part of the baseline, and needs no permission."""

_BATCH = 5000


@dataclass
class Work:
    """One journal entry in the making."""

    episode: Episode
    by: str
    op: str
    args: dict[str, Any]
    queue: deque[tuple["Work", Callable[["Work"], object]]] = field(default_factory=deque)
    cause: int | None = None
    number: int = 0
    changes: list[Change] = field(default_factory=list)
    settled: int = 0
    prepared: Any = None
    """What the operation's `prepare` returned."""

    @property
    def now(self) -> datetime:
        return self.episode.now

    def then(self, op: str, action: Callable[["Work"], object], /, *, by: str, **args: Any) -> None:
        """Run `action` once this entry's own work is done, as a consequence with an entry of its own."""
        self.queue.append((Work(self.episode, by, op, args, self.queue, cause=self.number), action))

    def settle(self) -> None:
        """Keep the changes so far even if the operation is undone."""
        self.settled = len(self.changes)

    def get(self, model: type[M], number: int) -> M:
        found = model.numbered(self.episode, [number]).first()
        if found is None:
            raise Missing(f"There is no {model._meta.verbose_name} {number}.")
        return found

    def new_number(self) -> int:
        self.episode.next_number += 1
        return self.episode.next_number - 1

    def create(self, row: M) -> M:
        self.create_many([row])
        return row

    def create_many(self, rows: Sequence[M]) -> None:
        """Insert unsaved rows of one model, numbering those that have no key."""
        for row in rows:
            if row.pk is None:
                row.pk = self.episode.base + self.new_number()
            self.changes.append(Change(table_of(type(row)), row.number, None, row_of(row)))
        if rows:
            # A consequence is never refused: mail that falls due would then block every operation, even a delete.
            if self.cause is None:
                require_room(self.episode, rows)
            insert(type(rows[0]), map(vars, rows))

    def update(self, rows: Iterable[M], **values: Any) -> list[M]:
        """Set fields on rows of one model, and return the rows that this changed. Pass JSON values as new objects."""
        rows = list(rows)
        if not rows:
            return []
        model = type(rows[0])
        fields = fields_of(model)
        # A foreign key is given either as an object or as its key.
        plain = {name: getattr(value, "pk", value) for name, value in values.items()}
        wanted = {name: encode(model, name, value) for name, value in plain.items()}
        changed = []
        for row in rows:
            before = {name: value for name, value in row_of(row, values).items() if value != wanted[name]}
            if before:
                changed.append(row)
                self.changes.append(Change(table_of(model), row.number, before, {n: wanted[n] for n in before}))
                for name, value in values.items():
                    setattr(row, name if value is not plain[name] else fields[name].attname, value)
        update(model, (row.pk for row in changed), {fields[name].attname: value for name, value in plain.items()})
        return changed

    def delete(self, rows: Iterable[M]) -> None:
        """Delete rows of one model. Nothing cascades: the caller first deletes the rows that refer to them."""
        rows = sorted(rows, key=lambda row: row.pk)
        self.changes += [Change(table_of(type(row)), row.number, row_of(row), None) for row in rows]
        for keys in _batches(rows):
            type(rows[0])._default_manager.filter(pk__in=keys).delete()


def _batches(rows: Sequence[Owned]) -> Iterable[list[int]]:
    return ([row.pk for row in rows[start : start + _BATCH]] for start in range(0, len(rows), _BATCH))
