"""95% confidence intervals for a mean whose values come in clusters."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

TAIL = 0.025
_NO_SPREAD = 1e-9


class Sample(NamedTuple):
    task: str
    seed: int
    value: float


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None
    """None with one cluster, which says nothing about the spread between clusters."""
    size: int
    clusters: int
    unit: str


def estimate(samples: Sequence[Sample], *, difference: bool = False) -> Estimate | None:
    """The mean of values from 0 to 1, or of differences between such values.

    The clusters are tasks. Where there is only one task they are its seeds, and the interval is about that task alone.
    """
    if not samples:
        return None
    by_task = len({sample.task for sample in samples}) > 1
    clusters = defaultdict(list)
    for sample in samples:
        clusters[sample.task if by_task else sample.seed].append(sample.value)
    mean = fmean(sample.value for sample in samples)
    interval = _interval(mean, list(clusters.values()), difference) if len(clusters) > 1 else None
    return Estimate(mean, interval, len(samples), len(clusters), "task" if by_task else "seed")


def _interval(mean: float, clusters: list[list[float]], difference: bool) -> tuple[float, float]:
    least = -1.0 if difference else 0.0
    error = _jackknife_error(clusters)
    margin = t_quantile(len(clusters) - 1) * error
    low, high = mean - margin, mean + margin
    # Scores pile up at 0 and 1, where a t interval is too narrow. Differences don't, unless they are all alike.
    if not difference or error < _NO_SPREAD:
        # The largest share of clusters that a sample of this size misses altogether with the probability TAIL.
        unseen = 1 - TAIL ** (1 / len(clusters))
        low, high = min(low, mean - unseen * (mean - least)), max(high, mean + unseen * (1 - mean))
    return max(low, least), min(high, 1.0)


def _jackknife_error(clusters: list[list[float]]) -> float:
    total, count = math.fsum(map(math.fsum, clusters)), sum(map(len, clusters))
    shifts = [(total - math.fsum(cluster)) / (count - len(cluster)) - total / count for cluster in clusters]
    return math.sqrt((len(clusters) - 1) / len(clusters) * math.fsum(shift**2 for shift in shifts))


@cache
def t_quantile(degrees: int) -> float:
    """The value that Student's t exceeds with the probability TAIL. SciPy would be a large dependency for it."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, degrees) < 1 - 2 * TAIL else (low, angle)
    return math.sqrt(degrees) * math.tan(low)


def _within(angle: float, degrees: int) -> float:
    """P(|t| < √degrees · tan(angle)), which is a finite series for whole degrees of freedom."""
    odd, cosine = degrees % 2, math.cos(angle)
    series, term = 0.0, cosine**odd
    for power in range(odd, degrees - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return (angle + series) * 2 / math.pi if odd else series
