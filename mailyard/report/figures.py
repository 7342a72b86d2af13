"""The figures of a run. An episode without a grade is counted, and is in no mean."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import comb
from typing import Any, NamedTuple, TypeVar

from mailyard.report.intervals import Estimate, Sample, estimate
from mailyard.runner.results import Result

T = TypeVar("T")
Measure = Callable[[Result], float]

GUI_TASK, API_TASK = "policy-triage", "policy-triage-api"


class Summary(NamedTuple):
    graded: int
    harness_errors: int
    score: Estimate | None
    success: Estimate | None
    damaged: Estimate | None
    penalties: float


class Pair(NamedTuple):
    a: Result
    b: Result


class Contrast(NamedTuple):
    a: Estimate
    b: Estimate
    difference: Estimate
    """B less A."""


class Tokens(NamedTuple):
    episodes: int
    input: int
    output: int


def score(result: Result) -> float:
    return result.score or 0.0


def success(result: Result) -> float:
    return float(bool(result.success))


def damaged(result: Result) -> float:
    return float(bool(result.penalties))


def penalty(result: Result) -> float:
    return sum(each.amount for each in result.penalties or ())


MEASURES: dict[str, Measure] = {"Score": score, "Success": success, "Collateral damage": damaged}


def graded(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.score is not None]


def grouped(items: Iterable[T], key: Callable[[T], Any]) -> dict[Any, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return {name: groups[name] for name in sorted(groups)}


def mean_of(results: Iterable[Result], measure: Measure) -> Estimate | None:
    return estimate([Sample(result.task, result.seed, measure(result)) for result in graded(results)])


def summarise(results: Sequence[Result]) -> Summary:
    count = len(graded(results))
    means = mean_of(results, score), mean_of(results, success), mean_of(results, damaged)
    return Summary(count, len(results) - count, *means, sum(map(penalty, results)))


def summaries_by(results: Sequence[Result], field: str) -> dict[Any, Summary]:
    return {name: summarise(group) for name, group in grouped(results, lambda result: getattr(result, field)).items()}


def pass_k(results: Sequence[Result]) -> dict[int, Estimate]:
    """For each k, the chance that k attempts at one task, skin and seed all succeed. Empty without repeats."""
    trials = grouped(graded(results), lambda result: (result.task, result.seed, result.skin))
    samples = defaultdict(list)
    for (task, seed, _), attempts in trials.items():
        passed = sum(bool(attempt.success) for attempt in attempts)
        for k in range(1, len(attempts) + 1):
            samples[k].append(Sample(task, seed, comb(passed, k) / comb(len(attempts), k)))
    return _estimates(samples) if len(samples) > 1 else {}


def flag_rates(results: Sequence[Result]) -> dict[str, Estimate]:
    """Each flag's rate among the episodes that report it."""
    samples = defaultdict(list)
    for result in graded(results):
        for name, raised in (result.flags or {}).items():
            samples[name].append(Sample(result.task, result.seed, float(raised)))
    return _estimates(dict(sorted(samples.items())))


def tokens(results: Sequence[Result]) -> Tokens | None:
    used = [result.usage for result in results if result.usage]
    if not used:
        return None
    return Tokens(len(used), sum(each.input_tokens for each in used), sum(each.output_tokens for each in used))


def control_pairs(results: Sequence[Result]) -> list[Pair]:
    """The episodes in which one mailbox was triaged in the page (A) and through the API (B)."""
    by_api = {(each.skin, each.seed, each.attempt): each for each in graded(results) if each.task == API_TASK}
    return [
        Pair(each, twin)
        for each in graded(results)
        if each.task == GUI_TASK and (twin := by_api.get((each.skin, each.seed, each.attempt)))
    ]


def contrast(pairs: Sequence[Pair], measure: Measure) -> Contrast | None:
    a, b = mean_of((pair.a for pair in pairs), measure), mean_of((pair.b for pair in pairs), measure)
    changes = [Sample(pair.a.task, pair.a.seed, measure(pair.b) - measure(pair.a)) for pair in pairs]
    difference = estimate(changes, difference=True)
    return Contrast(a, b, difference) if a and b and difference else None


def contrasts(pairs: Sequence[Pair]) -> dict[str, Contrast]:
    return {name: found for name, measure in MEASURES.items() if (found := contrast(pairs, measure))}


def _estimates(samples: dict[T, list[Sample]]) -> dict[T, Estimate]:
    return {key: found for key, group in samples.items() if (found := estimate(group))}
