"""Undo, for every operation alike: it writes back the values that a step's entries overwrote."""

from itertools import groupby
from typing import Any

from django.db import IntegrityError

from webmail.errors import Conflict, Missing
from webmail.formats.folding import fold
from webmail.models import Entry, Outgoing, Owned
from webmail.store.registry import OPERATIONS, Id, operation
from webmail.store.rows import Change, Row, decode, links_of, row_of, state_models
from webmail.store.work import WORLD, Work

_STALE = "That can't be undone any more, because the same things have been changed since."
_BATCH = 5000


@operation(undoable=False)
def undo(work: Work, step: Id) -> dict[str, Any]:
    """Take back the operation of a step, with what it led to."""
    entries = list(Entry.of(work.episode).filter(step=step).order_by("pk"))
    if not entries:
        raise Missing(f"There is no step {step}.")
    done = entries[0]
    if done.by == WORLD or not OPERATIONS[done.op].undoable:
        raise Conflict(f"Step {step} ({done.op}) can't be undone.")
    if Entry.of(work.episode).filter(op="undo", args__step=step).exists():
        raise Conflict(f"Step {step} has already been undone.")
    changes = [Change(*change) for e in _own_entries(entries) for change in e.changes[e.settled :]]
    sent = [change.number for change in changes if change.table == "outgoing"]
    if Outgoing.numbered(work.episode, sent).filter(held=False).exists():
        raise Conflict("That can't be undone, because mail has been sent.")
    for (table, *_), run in groupby(reversed(changes), key=lambda c: (c.table, c.before is None, c.after is None)):
        alike = list(run)
        for start in range(0, len(alike), _BATCH):
            _revert_or_refuse(work, state_models()[table], alike[start : start + _BATCH])
    for table in {change.table for change in changes}:
        _require_unique(work, state_models()[table])
    return {"op": done.op}


def _own_entries(entries: list[Entry]) -> list[Entry]:
    """Without what the world did during the step, and what followed from that: mail that arrived stays sorted."""
    foreign: set[int] = set()
    for entry in entries:
        if entry.by == WORLD or entry.cause in foreign:
            foreign.add(entry.number)
    return [entry for entry in entries if entry.number not in foreign]


def _revert_or_refuse(work: Work, model: type[Owned], changes: list[Change]) -> None:
    try:
        _revert(work, model, changes)
    except IntegrityError:
        raise Conflict(_STALE) from None


def _require_unique(work: Work, model: type[Owned]) -> None:
    if model.unique_name:
        names = [fold(str(values)) for values in model.of(work.episode).values_list(*model.unique_name)]
        if len(set(names)) < len(names):
            raise Conflict("That can't be undone any more, because the name has been taken since.")


def _revert(work: Work, model: type[Owned], changes: list[Change]) -> None:
    """Revert changes of one kind to one table."""
    episode = work.episode
    rows = {row.number: row for row in model.numbered(episode, [change.number for change in changes])}
    if changes[0].before is None:
        for relation in model._meta.related_objects:
            if relation.one_to_many and model.numbered(episode, rows).filter(**{f"{relation.name}__isnull": False}):
                raise Conflict(_STALE)
        work.delete(rows.values())
        return
    _require_links(work, model, [change.before or {} for change in changes])
    if changes[0].after is None:
        work.create_many([model(id=episode.base + c.number, **decode(model, episode, c.before or {})) for c in changes])
        return
    for before, run in groupby(changes, key=lambda change: change.before or {}):
        alike = list(run)
        if any(c.number not in rows or row_of(rows[c.number], before) != c.after for c in alike):
            raise Conflict(_STALE)
        values = dict(zip(before, decode(model, episode, before).values(), strict=True))
        work.update([rows[change.number] for change in alike], **values)


def _require_links(work: Work, model: type[Owned], rows: list[Row]) -> None:
    for name, target in links_of(model).items():
        numbers = {row[name] for row in rows if row.get(name) is not None}
        if numbers and target.numbered(work.episode, numbers).count() < len(numbers):
            raise Conflict(_STALE)
