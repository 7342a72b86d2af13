"""Writing a run's folder, and taking up one that was left unfinished."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mailyard.errors import MailyardError
from mailyard.files import replacing
from mailyard.runner.manifest import Manifest, differences
from mailyard.runner.plan import Trial
from mailyard.runner.results import Result
from mailyard.runs.reading import parse_results


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.results = path / "results.jsonl"
        self.recorded: dict[str, Result] = {}
        self._run_json = path / "run.json"

    @contextmanager
    def open(self, manifest: Manifest) -> Iterator[list[Trial]]:
        """Hold the folder for one process, and give the trials that it has no score for."""
        with ExitStack() as stack:
            with self._writing():
                self.path.mkdir(parents=True, exist_ok=True)
                try:
                    stack.enter_context(FileLock(self.path / ".lock", timeout=0))
                except Timeout:
                    raise MailyardError(f"Another run is writing to {self.path}.") from None
                self._take_up(manifest)
            yield [trial for trial in manifest.trials if trial.name not in self.recorded]

    def add(self, result: Result) -> None:
        if result.name in self.recorded:
            return
        self.recorded[result.name] = result
        with self._writing():
            if result.browser and result.browser not in (self._manifest.versions.browser or "").split(", "):
                self._write_manifest()
            # Each line is written as it comes, so an interrupted run keeps what it has finished.
            with self.results.open("ab") as file:
                file.write(_line(result))
            log = self.path / "episodes" / result.name / "agent.log"
            if log.is_file() and not log.stat().st_size:
                log.unlink()

    def _take_up(self, manifest: Manifest) -> None:
        lines = parse_results(self.results.read_bytes() if self.results.exists() else b"", Result)
        graded = [(line, result) for _, line, result in lines if result.stop != "harness_error"]
        # Without a score there is nothing to mix up, so a run that failed to start may be corrected.
        if graded and (found := differences(self._earlier(), manifest)):
            raise MailyardError(
                f"{self.path} holds a run with another set-up: {'; '.join(found)}. "
                "Repeat its flags to resume it, or choose another folder with --out."
            )
        planned = {trial.name for trial in manifest.trials}
        for _, result in graded:
            if result.name not in planned or result.name in self.recorded:
                raise MailyardError(f"{self.results} is damaged: it has a line too many for {result.name}.")
            self.recorded[result.name] = result
        self._manifest = manifest
        self._write_manifest()
        _replace(self.results, b"".join(line + b"\n" for line, _ in graded))

    def _earlier(self) -> dict[str, Any]:
        try:
            return Manifest.model_validate(json.loads(self._run_json.read_bytes())).to_json()
        except (FileNotFoundError, ValueError, RecursionError):
            raise MailyardError(f"The run can't be resumed: {self._run_json} is missing or damaged.") from None

    def _write_manifest(self) -> None:
        browsers = {result.browser for result in self.recorded.values() if result.browser}
        self._manifest.versions.browser = ", ".join(sorted(browsers)) or None
        _replace(self._run_json, json.dumps(self._manifest.to_json(), indent=2).encode() + b"\n")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise MailyardError(f"Cannot write results to {self.path}: {error.strerror}.") from error


def _line(result: Result) -> bytes:
    return json.dumps(result.model_dump(mode="json")).encode() + b"\n"


def _replace(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
