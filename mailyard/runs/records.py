"""What a run's folder holds. Later releases read these files, so a field added here needs a default."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, field_validator

from mailyard.errors import MailyardError
from mailyard.types import Grade

FORMAT = 1

Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class DamagedRun(MailyardError):
    """A file of a run is missing or is not what it should be."""


class BlobShape(BaseModel):
    """A generated file of many megabytes is stored without its padding: `gap` spaces, which belong at `gap_at`."""

    gap_at: int = Field(0, ge=0)
    gap: int = Field(0, ge=0)


class World(BaseModel):
    """All that an episode starts from, and is graded by."""

    task: str
    version: int
    seed: int
    skin: str
    options: dict[str, Any]
    instruction: str
    now: AwareDatetime
    zone: str
    grading: dict[str, Any]
    triggers: list[dict[str, Any]] = []
    tables: dict[str, dict[int, dict[str, Any]]]
    letters: dict[int, dict[str, Any]]
    blobs: dict[Hash, BlobShape]


class Entry(BaseModel):
    step: int
    op: str
    args: dict[str, Any]
    by: str
    cause: int | None
    at: str
    summary: str


class View(BaseModel):
    step: int = Field(ge=0, lt=2**31, description="How many operations had been performed.")
    url: str


class Record(BaseModel):
    """An `episode.json`."""

    format: int
    instruction: str
    world: Hash
    blobs: dict[Hash, BlobShape] = Field(description="Those that the journal names and the world doesn't.")
    journal: list[Entry]
    scores: list[float] = Field(description="The raw score at the start, and after each operation.")
    state_hash: str
    grade: Grade
    answer: str
    views: list[View]
    log: list[dict[str, Any]]

    @field_validator("log")
    @classmethod
    def _has_steps(cls, log: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if not all(type(line.get("step")) is int and 0 <= line["step"] < 2**31 for line in log):
            raise ValueError("each line needs the number of its step")
        return log


def digest(value: Any) -> str:
    """The SHA-256 of JSON, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def world_path(run: Path, key: str) -> Path:
    return run / "worlds" / f"{key}.json.gz"


def blob_path(run: Path, key: str) -> Path:
    return run / "blobs" / f"{key}.gz"
