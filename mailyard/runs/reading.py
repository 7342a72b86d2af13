"""Reading a run's folder. What is missing or damaged is an error that names the file."""

import gzip
import json
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ValidationError, model_validator

from mailyard.runs.records import FORMAT, DamagedRun, Record, World, blob_path, digest, world_path

M = TypeVar("M", bound=BaseModel)


class ResultLine(BaseModel):
    """The part of a line of `results.jsonl` that a replay can confirm."""

    task: str
    skin: str
    seed: int
    attempt: int
    folder: str | None = None
    score: float | None = None
    raw_score: float | None = None
    success: bool | None = None
    stop: str | None = None

    @model_validator(mode="after")
    def _has_score(self) -> Self:
        if self.score is None and self.stop != "harness_error":
            raise ValueError("only a harness error may have no score")
        if self.score is not None and not 0 <= self.score <= 1:
            raise ValueError(f"the score {self.score} is not from 0 to 1")
        return self


class Saved(NamedTuple):
    name: str
    folder: str
    result: ResultLine | None


class SavedRun:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.name = self.path.resolve().name
        if not self.path.is_dir():
            raise DamagedRun(f"There is no folder {self.path}.")
        # A folder that only `save_episode` wrote has neither of the files of `mailyard eval`.
        self._evaluated = any((self.path / name).exists() for name in ("run.json", "results.jsonl"))
        if self._evaluated:
            self._require_format(self.path / "run.json", self._json(self.path / "run.json"))
        elif not (self.path / "episodes").is_dir():
            raise DamagedRun(f"{self.path} is not a run: it has no run.json and no episodes.")

    def episodes(self) -> list[Saved]:
        """Every episode that has a score. One that ended in a harness error has none."""
        if found := self._listed():
            return found
        raise DamagedRun(f"{self.path} holds no graded episode.")

    def _listed(self) -> list[Saved]:
        if not self._evaluated:
            names = sorted(path.name for path in (self.path / "episodes").iterdir() if path.is_dir())
            return [Saved(name, f"episodes/{name}", None) for name in names]
        found: dict[str, Saved] = {}
        for _, _, line in self.results(ResultLine, whole=True):
            if line.score is not None:
                folder = line.folder or f"episodes/{line.task}-{line.skin}-{line.seed}-{line.attempt}"
                if folder in found:
                    raise self.damaged(self.path / "results.jsonl", f"it lists {folder!r} twice")
                found[folder] = Saved(Path(folder).name, folder, line)
        return sorted(found.values(), key=lambda saved: saved.name)

    def results(self, model: type[M], *, whole: bool = False) -> Iterator[tuple[int, bytes, M]]:
        return parse_results(self._bytes(self.path / "results.jsonl"), model, whole=whole)

    def record(self, folder: str) -> Record:
        if Path(folder).anchor or ".." in Path(folder).parts or "\0" in folder:
            raise DamagedRun(f"The folder {folder!r} is outside the run.")
        path = self.path / folder / "episode.json"
        data = self._json(path)
        self._require_format(path, data)
        return self._parse(path, Record, data)

    def world(self, key: str) -> World:
        path = world_path(self.path, key)
        data = self._json(path)
        if digest(data) != key:
            raise self.damaged(path, "its content doesn't match its name")
        return self._parse(path, World, data)

    def blob(self, key: str) -> bytes:
        return self._bytes(blob_path(self.path, key))

    def damaged(self, path: Path, reason: str) -> DamagedRun:
        return DamagedRun(f"{self._name(path)} is damaged: {reason}.")

    def _require_format(self, path: Path, data: Any) -> None:
        found = data.get("format") if isinstance(data, dict) else None
        if type(found) is not int or found < 1:
            raise self.damaged(path, "it doesn't give the version of its format")
        if found > FORMAT:
            raise DamagedRun(
                f"{self._name(path)} has format {found}, and this Mailyard reads up to format {FORMAT}. Upgrade it."
            )

    def _parse(self, path: Path, model: type[M], data: Any) -> M:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            raise self.damaged(path, _finding(error)) from None

    def _json(self, path: Path) -> Any:
        try:
            return json.loads(self._bytes(path))
        except (ValueError, RecursionError) as error:
            raise self.damaged(path, f"it is not JSON ({error})") from None

    def _bytes(self, path: Path) -> bytes:
        try:
            data = path.read_bytes()
            return gzip.decompress(data) if path.suffix == ".gz" else data
        except FileNotFoundError:
            raise DamagedRun(f"{self._name(path)} is missing.") from None
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self.damaged(path, f"it can't be unpacked ({error})") from None
        except OSError as error:
            raise DamagedRun(f"{self._name(path)} can't be read: {error.strerror}.") from None

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()


def parse_results(data: bytes, model: type[M], *, whole: bool = False) -> Iterator[tuple[int, bytes, M]]:
    """The number, the bytes and the result of each line of `results.jsonl`.

    A last line that is torn is left out. With `whole` it is refused, since a regrade must not vouch for part of a run.
    """
    for number, line in enumerate(data.removeprefix(BOM_UTF8).splitlines(keepends=True), 1):
        try:
            if line.strip():
                result = model.model_validate_json(line)
                # Its rules for a score hold whichever fields the caller reads.
                ResultLine.model_validate(result, from_attributes=True)
                yield number, line.strip(), result
        except ValidationError as error:
            if error.errors()[0]["type"] != "json_invalid":
                raise DamagedRun(f"results.jsonl is damaged: line {number}: {_finding(error)}.") from None
            # A line with no end is one that the run is writing, or was killed in.
            if line.endswith((b"\n", b"\r")):
                raise DamagedRun(f"results.jsonl is damaged: line {number} is not JSON in UTF-8.") from None
            if whole:
                raise DamagedRun(f"results.jsonl is damaged: line {number} is cut short. Resume the run.") from None


def _finding(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, "))))
