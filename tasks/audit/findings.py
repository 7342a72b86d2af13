"""What an audit reports."""

import traceback
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from graders.grade import Grade
from graders.run import listed
from tasks.outside.faults import Broken

Rule = Literal[
    "error",
    "untouched",
    "blunt",
    "random",
    "reference",
    "route",
    "left-out",
    "near-miss",
    "stray",
    "undone",
    "always-passes",
    "give-away",
]
Fault = tuple[Rule, str]


class Finding(BaseModel):
    task: str
    skin: str
    seed: int
    """For a rule about all the seeds together, one that shows it best."""
    rule: Rule
    evidence: str


class Audit(BaseModel):
    """Of one task on one skin."""

    task: str
    skin: str
    seeds: list[int]
    plays: int = 0
    findings: list[Finding] = []
    not_shown: list[str] = []

    def add(self, seed: int, rule: Rule, evidence: str) -> None:
        self.findings.append(Finding(task=self.task, skin=self.skin, seed=seed, rule=rule, evidence=evidence))

    def note(self, sentence: str) -> None:
        if sentence not in self.not_shown:
            self.not_shown.append(sentence)


def earnings(grade: Grade) -> str:
    earned = [f'"{check.name}" earns {check.earned:.3g} ({check.detail})' for check in grade.checks if check.earned]
    return f"scores {grade.raw_score:.3g}: {listed(earned, separator='; ')}"


def losses(grade: Grade) -> str:
    lost = [f'"{check.name}" gives {check.score:.3g} ({check.detail})' for check in grade.checks if check.score < 1]
    return f"scores {grade.raw_score:.3g}: {listed(lost + [p.detail for p in grade.penalties], separator='; ')}"


def failure(what: str, error: Exception) -> str:
    """A task is anyone's code, so its exception is a finding."""
    if isinstance(error, Broken):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{what} raises {type(error).__name__} ({Path(frame.filename).name}, line {frame.lineno}): {error}"
