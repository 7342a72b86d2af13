"""Performing an operation: one transaction, under the episode's lock, with its entries in the journal."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from webmail.errors import Conflict, Forbidden, Missing, Refused
from webmail.models import Entry, Episode
from webmail.store.registry import AFTER_EACH_STEP, BEFORE_EACH_STEP, OPERATIONS, Hook, Operation
from webmail.store.statements import insert, select, update
from webmail.store.work import WORLD, Work

_PROGRESS = ("next_number", "now", "step", "entries", "fired", "finished", "answer", "used_at")


@dataclass(frozen=True)
class Performed:
    step: int
    result: dict[str, Any]
    undoable: bool


def find_operation(name: str) -> Operation:
    if name not in OPERATIONS:
        raise Refused(f"There is no operation {name!r}.")
    return OPERATIONS[name]


def perform(
    episode: Episode, op: str | Callable[..., Any], args: dict[str, Any], *, by: str, prepared: Any = None
) -> Performed:
    """Perform `op`, or raise `Refused` and change nothing. `episode` is brought up to date.

    A caller that already has what the operation would prepare passes it as `prepared`.
    """
    spec = find_operation(op if isinstance(op, str) else op.__name__)
    if spec.world_only and by != WORLD:
        raise Forbidden(f"Only the world can perform {spec.name}.")
    parsed = spec.parse(args)
    if prepared is None and spec.prepare:
        prepared = spec.prepare(episode, **dict(parsed))
    with transaction.atomic():
        locked = lock(episode)
        if locked.finished:
            raise Conflict("This episode is finished, so nothing in it can change.")
        work = Work(locked, by, spec.name, parsed.model_dump(mode="json", by_alias=True, exclude_unset=True))
        work.prepared = prepared
        entries = _run_hooks(BEFORE_EACH_STEP, work)
        locked.step += 1
        if spec.ticks:
            locked.now += timedelta(seconds=1)
        work.number = locked.entries = locked.entries + 1
        result = spec.run(work, parsed)
        entries += [_entry(work), *_drain(work), *_run_hooks(AFTER_EACH_STEP, work)]
        insert(Entry, map(vars, entries))
        locked.used_at = timezone.now()
        progress = {name: getattr(locked, name) for name in _PROGRESS}
        update(Episode, [locked.pk], progress)
    vars(episode).update(progress)
    return Performed(locked.step, result or {}, spec.undoable and len(work.changes) > work.settled)


def lock(episode: Episode) -> Episode:
    """The episode as it is now, locked until the transaction ends. SQLite has locked it with the transaction."""
    locked = select(Episode, "id = %s", [episode.pk], lock=True)
    if not locked:
        raise Missing("This episode has been deleted.")
    return locked[0]


def _run_hooks(hooks: list[Hook], work: Work) -> list[Entry]:
    for hook in hooks:
        hook(work)
    return _drain(work)


def _drain(work: Work) -> list[Entry]:
    episode, entries = work.episode, []
    while work.queue:
        consequence, action = work.queue.popleft()
        # What is due ahead of an operation has no cause yet, and follows from the entry before it.
        consequence.cause = consequence.cause or episode.entries
        consequence.number = episode.entries = episode.entries + 1
        action(consequence)
        entries.append(_entry(consequence))
    return entries


def _entry(work: Work) -> Entry:
    episode = work.episode
    return Entry(
        id=episode.base + work.number,
        step=episode.step,
        op=work.op,
        args=work.args,
        by=work.by,
        cause=work.cause,
        at=episode.now,
        changes=work.changes,
        settled=work.settled,
    )
