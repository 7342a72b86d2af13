"""What a report is made from: a run's set-up and its results."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mailyard.runner.plan import Trial
from mailyard.runner.results import Result
from mailyard.runs import DamagedRun, SavedRun


@dataclass(frozen=True)
class Run:
    saved: SavedRun
    setup: dict[str, Any]
    """All of `run.json` but its trials, with nested names joined: `versions.browser`."""
    planned: list[Trial]
    results: list[Result]

    @property
    def unplayed(self) -> int:
        return len({trial.name for trial in self.planned} - {result.name for result in self.results})


def read_run(folder: str | Path) -> Run:
    try:
        saved = SavedRun(folder)
        setup = json.loads(_read(saved.path / "run.json"))
        trials = setup.pop("trials", [])
        try:
            planned = [Trial.model_validate(trial) for trial in trials]
        except (ValidationError, TypeError):
            raise DamagedRun("run.json is damaged: its trials can't be read.") from None
        results = _results(saved)
        # A run that was resumed, or spread over machines, can have met several.
        if len(browsers := {result.browser for result in results if result.browser}) > 1:
            setup["browsers"] = ", ".join(sorted(browsers))
        return Run(saved, dict(_flat(setup)), planned, results)
    except DamagedRun as error:
        # With two runs, the name of a file alone doesn't say which is meant.
        raise DamagedRun(f"Cannot read the run {folder}. {error}") from None


def _results(saved: SavedRun) -> list[Result]:
    path, results = saved.path / "results.jsonl", {}
    for number, _, result in saved.results(Result):
        if result.name in results:
            raise saved.damaged(path, f"line {number}: {result.name} has a result already")
        results[result.name] = result
    return sorted(results.values(), key=lambda result: (result.task, result.skin, result.seed, result.attempt))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DamagedRun(f"{path.name} can't be read: {error.strerror}.") from None


def _flat(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
