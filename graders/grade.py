"""The score."""

from typing import Literal

from pydantic import BaseModel

from graders.checks.base import Grading
from graders.damage import penalties
from graders.interface import lesser, only_through
from graders.run import Run
from webmail.mail.triggers.aliases import arrived, resolved
from webmail.models import Episode
from webmail.store.work import WORLD

_DIGITS = 9


class CheckResult(BaseModel):
    name: str
    kind: Literal["do", "keep"]
    weight: float
    score: float
    earned: float
    detail: str


class Penalty(BaseModel):
    amount: float
    detail: str


class Grade(BaseModel):
    score: float
    raw_score: float
    progress: float
    success: bool
    interfaces: list[str]
    flags: dict[str, bool]
    checks: list[CheckResult]
    penalties: list[Penalty]


def grade(episode: Episode, step: int | None = None) -> Grade:
    """Grade an episode as it is now, or as it was after `step` operations. This writes nothing."""
    run = Run.of(episode, step)
    return grade_run(run, Grading.from_json(run.episode.template.grading))


def grade_run(run: Run, grading: Grading) -> Grade:
    if later := arrived(run.journal):
        grading = Grading.from_json(resolved(grading.to_json(), later))
    run.checks = grading.checks
    run.wanted = {want for check in grading.checks for want in check.wants()}
    judged = [(check, check.judge(run)) for check in grading.checks]
    if grading.interface and (restricted := only_through(run, grading.interface)) is not run:
        judged = [(check, lesser(verdict, check.judge(restricted), grading.interface)) for check, verdict in judged]
    work = [(check.weight, verdict.score) for check, verdict in judged if check.kind == "do"]
    progress = sum(weight * score for weight, score in work) / (sum(weight for weight, _ in work) or 1)
    earned = [check.weight * verdict.score * (progress if check.kind == "keep" else 1) for check, verdict in judged]
    charged = penalties(run, [(check.name, verdict) for check, verdict in judged], grading.allowed)
    raw_score = round(max(-1.0, sum(earned) - sum(amount for amount, _ in charged)), _DIGITS) + 0.0
    failed = {check.name for check, verdict in judged if round(verdict.score, _DIGITS) != 1}
    return Grade(
        score=min(1.0, max(0.0, raw_score)),
        raw_score=raw_score,
        progress=round(progress, _DIGITS),
        success=bool(judged) and not charged and not failed,
        interfaces=sorted({e.by for e in run.journal if e.cause is None and e.by != WORLD and e.changes}),
        flags={flag.name: flag.is_raised(failed) for flag in grading.flags},
        checks=[
            CheckResult(
                name=check.name,
                kind=check.kind,
                weight=check.weight,
                score=round(verdict.score, _DIGITS),
                earned=round(amount, _DIGITS),
                detail=verdict.detail,
            )
            for (check, verdict), amount in zip(judged, earned, strict=True)
        ],
        penalties=[Penalty(amount=amount, detail=detail) for amount, detail in charged],
    )
