"""A line of a run's `results.jsonl`."""

from mailyard.runner.plan import Trial
from mailyard.runner.turn import Stop, Usage
from mailyard.types import Check, Penalty


class Result(Trial):
    """After a harness error the fields of the grade are None, so that no mean can take it for a 0."""

    episode_id: int | None = None
    score: float | None = None
    raw_score: float | None = None
    progress: float | None = None
    success: bool | None = None
    interfaces: list[str] | None = None
    flags: dict[str, bool] | None = None
    checks: list[Check] | None = None
    penalties: list[Penalty] | None = None
    answer: str | None = None
    steps: int | None = None
    seconds: float = 0
    error: str | None = None
    stop: Stop
    folder: str | None = None
    usage: Usage | None = None
    browser: str | None = None
