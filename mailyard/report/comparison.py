"""Two runs side by side: the episodes that they share, and all that differs in their set-up."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mailyard.printing import counted
from mailyard.report.figures import Pair, graded, grouped
from mailyard.report.source import Run
from mailyard.runner.plan import Trial

_IDENTITY = ("task", "skin", "seed", "attempt")
# A difference in one of these makes it another problem, and not the same one under other conditions.
_PROBLEM = ("version", "options")


class Comparison(NamedTuple):
    pairs: list[Pair]
    mismatches: list[str]
    left_out: list[str]


def compare(a: Run, b: Run) -> Comparison:
    in_b = {result.name: result for result in graded(b.results)}
    both = [Pair(result, in_b[result.name]) for result in graded(a.results) if result.name in in_b]
    pairs = [pair for pair in both if all(getattr(pair.a, name) == getattr(pair.b, name) for name in _PROBLEM)]
    left_out = [*_ungraded("A", a), *_ungraded("B", b)]
    if len(pairs) < len(both):
        left_out.append(f"{counted(len(both) - len(pairs), 'pair')} whose task differs in version or options")
    return Comparison(pairs, [*_setup_mismatches(a, b), *_trial_mismatches(_trials(a), _trials(b))], left_out)


def _setup_mismatches(a: Run, b: Run) -> Iterator[str]:
    for name in a.setup | b.setup:
        if a.setup.get(name) != b.setup.get(name):
            yield _mismatch(name, a.setup.get(name), b.setup.get(name))


def _trial_mismatches(a: dict[str, Trial], b: dict[str, Trial]) -> Iterator[str]:
    yield from dict.fromkeys(
        _mismatch(f"{field} of {trial.task}", getattr(trial, field), getattr(b[name], field))
        for name, trial in a.items()
        if name in b
        for field in Trial.model_fields
        if field not in _IDENTITY and getattr(trial, field) != getattr(b[name], field)
    )
    yield from _only_in("A", [trial for name, trial in a.items() if name not in b])
    yield from _only_in("B", [trial for name, trial in b.items() if name not in a])


def _only_in(label: str, trials: Sequence[Trial]) -> Iterator[str]:
    by_task = grouped(trials, lambda trial: trial.task)
    for extent, tasks in grouped(by_task, lambda task: _extent(by_task[task])).items():
        yield f"only in {label}: {', '.join(tasks)} ({extent})"


def _trials(run: Run) -> dict[str, Trial]:
    return {trial.name: trial for trial in (*run.results, *run.planned)}


def _extent(trials: Sequence[Trial]) -> str:
    values = {field: sorted({getattr(trial, field) for trial in trials}) for field in _IDENTITY[1:]}
    return "; ".join(f"{field} {', '.join(map(str, found))}" for field, found in values.items())


def _ungraded(label: str, run: Run) -> Iterator[str]:
    if errors := len(run.results) - len(graded(run.results)):
        yield f"{counted(errors, 'harness error')} in {label}"
    if run.unplayed:
        yield f"{counted(run.unplayed, 'episode')} not yet played in {label}"


def _mismatch(name: str, a: Any, b: Any) -> str:
    first, second = ("not set" if value is None else json.dumps(value, ensure_ascii=False) for value in (a, b))
    return f"{name}: {first} in A, {second} in B"
