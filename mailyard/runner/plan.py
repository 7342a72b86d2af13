"""Which episodes a run is made of."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from mailyard.errors import MailyardError
from mailyard.types import Task

# An empty mailbox has nothing to earn, so it would only lower every mean.
_ONLY_BY_NAME = ("blank",)


class Trial(BaseModel):
    """One episode to be run."""

    task: str
    version: int
    skin: str
    seed: int
    options: dict[str, Any] = {}
    attempt: int = 1
    max_steps: int = 50
    difficulty: int = 0
    tags: list[str] = []

    @property
    def name(self) -> str:
        return f"{self.task}-{self.skin}-{self.seed}-{self.attempt}"


def plan(
    tasks: Sequence[Task], *, names: Sequence[str], skin: str | None, seeds: Sequence[int], options: dict[str, Any]
) -> list[Trial]:
    """Every seed of the named tasks, or of all, on the given skin or on each that the task has."""
    if names:
        chosen = [_named(tasks, name, skin) for name in dict.fromkeys(names)]
    else:
        chosen = [task for task in tasks if task.id not in _ONLY_BY_NAME]
    trials = [
        Trial(task=task.id, version=task.version, skin=each, seed=seed, options=options)
        for task in chosen
        for each in task.skins
        if skin in (None, each)
        for seed in seeds
    ]
    if not trials:
        skins = ", ".join(sorted({each for task in chosen for each in task.skins}))
        raise MailyardError(f"No task has the skin {skin!r}. The skins are: {skins}." if chosen else "No task to run.")
    return trials


def _named(tasks: Sequence[Task], name: str, skin: str | None) -> Task:
    known = {task.id: task for task in tasks}
    if name not in known:
        close = get_close_matches(name, known, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else "`mailyard tasks` lists them."
        raise MailyardError(f"There is no task {name!r}. {hint}")
    task = known[name]
    if skin is not None and skin not in task.skins:
        raise MailyardError(f"The task {name!r} has no skin {skin!r}. It has: {', '.join(task.skins)}.")
    return task
