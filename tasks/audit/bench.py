"""An episode on which plays are tried and taken back."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from graders.checks.base import Grading
from graders.grade import Grade, grade_run
from graders.run import Run, played
from graders.state import Letters, State
from webmail.errors import Refused
from webmail.models import Entry, Episode, Template
from webmail.store.episodes import start_episode
from webmail.store.perform import perform
from webmail.store.work import WORLD


@dataclass(frozen=True)
class Step:
    """An operation. One taken from a journal also has who made it, its place there, and what it changed."""

    op: str
    args: dict[str, Any] = field(default_factory=dict)
    by: str | None = None
    number: int = 0
    first_row: int = 0
    """The number of the first row that it made."""
    changes: frozenset[tuple[str, int]] = frozenset()

    @property
    def messages(self) -> list[int]:
        """The messages that it is aimed at."""
        return self.args.get("messages") or [n for name in ("message", "parent") if (n := self.args.get(name))]


@contextmanager
def rolled_back() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Bench:
    """It grades from the journal, as `grade(episode, step)` does, and reads each entry and letter only once."""

    def __init__(self, template: Template) -> None:
        self.template, self.grading = template, Grading.from_json(template.grading)
        self.by = self.grading.interface or "page"
        self.letters = Letters()
        self.grades: list[Grade] = []
        self.restart()
        self.start = State(Run(self.episode, State({}), State({}), []).start)

    def restart(self) -> None:
        self.episode = start_episode(self.template)
        self._journal: list[Entry] = []

    @contextmanager
    def trial(self) -> Iterator[None]:
        """What is played inside is taken back, so trials share the steps before them."""
        fields, journal = dict(vars(self.episode)), self.journal()
        try:
            with rolled_back():
                yield
        finally:
            vars(self.episode).update(fields)
            self._journal = journal

    def play(self, steps: Iterable[Step]) -> None:
        """Perform the steps. One that is refused is passed over, as an agent would go on after an error."""
        for step in steps:
            # Later steps name rows by their recorded numbers, which a step left out must not shift.
            if step.first_row > self.episode.next_number:
                Episode.objects.filter(pk=self.episode.pk).update(next_number=step.first_row)
            args = step.args
            if step.op == "undo":
                args = {"step": args["step"] - step.number + self.episode.step + 1}
            with suppress(Refused):
                perform(self.episode, step.op, args, by=step.by or self.by)

    def attempt(self, steps: Iterable[Step]) -> Grade:
        with self.trial():
            self.play(steps)
            return self.finish()

    def finish(self) -> Grade:
        if not self.episode.finished:
            self.play([Step("finish")])
        return self.grade()

    def grade(self) -> Grade:
        self.grades.append(grade_run(self.run(), self.grading))
        return self.grades[-1]

    def run(self) -> Run:
        journal, start = self.journal(), self.start.tables
        world = [entry for entry in journal if entry.by == WORLD]
        before = State(played(start, world)) if world else self.start
        return Run(self.episode, before, State(played(start, journal)), journal, self.letters)

    def journal(self) -> list[Entry]:
        if len(self._journal) < self.episode.entries:
            new = Entry.of(self.episode).filter(pk__gt=self.episode.base + len(self._journal)).order_by("pk")
            self._journal = [*self._journal, *new]
        return self._journal

    def steps(self) -> list[Step]:
        """The journal so far, as steps to play again. Consequences are left to follow by themselves."""
        by_step: dict[int, list[Entry]] = {}
        for entry in self.journal():
            if entry.cause is None or entry.step in by_step:
                by_step.setdefault(entry.step, []).append(entry)
        return [_step(entries) for entries in by_step.values()]


def _step(entries: list[Entry]) -> Step:
    first, changes = entries[0], [change for entry in entries for change in entry.changes]
    made = min((number for _, number, before, _ in changes if before is None), default=0)
    return Step(first.op, first.args, first.by, first.step, made, frozenset((c[0], c[1]) for c in changes))
