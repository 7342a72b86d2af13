"""Declaring a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tasks.registry import SKINS, task
from tasks.scenario import Scenario
from tasks.world.desk import Desk

Setter = Callable[[Desk], Scenario]


@dataclass(frozen=True)
class Job:
    id: str
    set_at: Setter
    skins: tuple[str, ...]


JOBS: dict[str, Job] = {}
"""The skills that can share a mailbox with others."""


def skill(
    task_id: str,
    *,
    title: str,
    skins: Sequence[str] = SKINS,
    difficulty: int = 1,
    max_steps: int = 20,
    version: int = 1,
    alone: bool = False,
) -> Callable[[Setter], Setter]:
    """Register a job as a task of its own. `alone` keeps it out of workdays: it ends in an answer, or it concerns
    the whole mailbox."""

    def register(set_at: Setter) -> Setter:
        declare = task(
            task_id,
            title=title,
            difficulty=difficulty,
            skins=skins,
            tags=["skill"],
            max_steps=max_steps,
            version=version,
        )
        declare(Desk.setting(set_at))
        if not alone:
            JOBS[task_id] = Job(task_id, set_at, tuple(skins))
        return set_at

    return register
