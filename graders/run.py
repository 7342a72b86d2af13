"""What checks are given: the baseline, the present state and the journal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, Self

from graders.state import Letters, State
from webmail.errors import Missing
from webmail.formats.letter import Letter
from webmail.models import Entry, Episode, Template
from webmail.store.rows import Change, Row, Tables, apply_changes, read_tables
from webmail.store.statements import IN_BLOCK, select
from webmail.store.work import WORLD

NAMED = 4


class Key(NamedTuple):
    """One way in which a row can differ. As a claim, the aspect `*` covers all of them, and `label` every label."""

    table: str
    number: int
    aspect: str = "*"


@dataclass
class Run:
    episode: Episode
    before: State
    """The template plus what the world has done, with arriving mail as it was before rules ran."""
    after: State
    journal: list[Entry]
    letters: Letters = field(default_factory=Letters)
    checks: Sequence[object] = ()
    """All of the task's checks, for one that must know what the others ask for."""
    wanted: set[tuple[int, str, Any]] = field(default_factory=set)

    @classmethod
    def of(cls, episode: Episode, step: int | None = None) -> Self:
        """The episode as it is now, or as it was after `step` operations."""
        episode, journal, tables = _read(episode.pk)
        start = _template_tables(episode.template.key)
        if step is not None:
            journal = [entry for entry in journal if entry.step <= step]
            tables = played(start, journal)
        return cls(episode, State(played(start, (e for e in journal if e.by == WORLD))), State(tables), journal)

    @property
    def start(self) -> Tables:
        return _template_tables(self.episode.template.key)

    @property
    def now(self) -> datetime:
        return self.journal[-1].at if self.journal else self.episode.template.now

    @property
    def answer(self) -> str:
        return next((entry.args.get("answer", "") for entry in self.journal if entry.op == "finish"), "")

    def created(self, table: str) -> dict[int, Row]:
        """The rows that are there now and not in the baseline."""
        return {n: row for n, row in self.after.tables[table].items() if n not in self.before.tables[table]}

    def letter(self, message: int) -> Letter:
        row = self.after.tables["message"].get(message) or self.before.tables["message"][message]
        return self.letters[row["content"]]

    def name(self, message: int) -> str:
        return quoted(self.letter(message).subject or "(no subject)")

    def names(self, messages: Iterable[int]) -> str:
        numbers = sorted(messages)
        return listed([self.name(number) for number in numbers[:NAMED]], len(numbers))


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 100 else text[:99] + "…"}"'


def listed(items: list[str], total: int | None = None, separator: str = ", ") -> str:
    """The first few items, and how many more there are."""
    more = (len(items) if total is None else total) - min(len(items), NAMED)
    return separator.join(items[:NAMED]) + (f" and {more} more" if more else "")


def played(tables: Tables, entries: Iterable[Entry]) -> Tables:
    result = {table: dict(rows) for table, rows in tables.items()}
    apply_changes(result, (Change(*change) for entry in entries for change in entry.changes))
    return result


@lru_cache(maxsize=64)
def _template_tables(key: str) -> Tables:
    return read_tables(Template.objects.only("pk").get(key=key))


def _read(pk: int) -> tuple[Episode, list[Entry], Tables]:
    """One consistent view, without the write lock: read again if an operation came in between."""
    while True:
        episode = Episode.objects.select_related("template").filter(pk=pk).first()
        if episode is None:
            raise Missing("This episode has been deleted.")
        journal, tables = select(Entry, IN_BLOCK, episode.key_range), read_tables(episode)
        if select(Episode, "id = %s AND step = %s", [pk, episode.step]):
            return episode, journal, tables
