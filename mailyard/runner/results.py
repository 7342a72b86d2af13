"""A run's folder, and the lines of its `results.jsonl`."""

import json
from pathlib import Path

from mailyard.errors import MailyardError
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


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.results = path / "results.jsonl"
        self.logs = path / "logs"
        if self.results.is_file() and self.results.stat().st_size:
            raise MailyardError(f"{self.results} already holds a run. Choose another folder with --out.")

    def create(self) -> None:
        try:
            self.logs.mkdir(parents=True, exist_ok=True)
            self.results.write_bytes(b"")
        except OSError as error:
            raise MailyardError(f"Cannot write results to {self.path}: {error.strerror}.") from error

    def log(self, trial: Trial) -> Path:
        return self.logs / f"{trial.name}.log"

    def add(self, result: Result) -> None:
        # Each line is written as it comes, so an interrupted run keeps what it has finished.
        with self.results.open("a", encoding="utf-8") as file:
            file.write(json.dumps(result.model_dump(mode="json")) + "\n")
        log = self.log(result)
        if log.is_file() and not log.stat().st_size:
            log.unlink()
