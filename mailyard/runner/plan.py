"""Which episodes a run is made of."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from mailyard.errors import MailyardError
from mailyard.types import Task

MOST_TRIALS = 1_000_000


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


def choose(
    tasks: Sequence[Task], *, names: Sequence[str], tags: Sequence[str], skin: str | None, agent: str
) -> list[Task]:
    """The named and the tagged tasks, or else all that suit the agent. Each keeps the skins that are to be run."""
    chosen = [_named(tasks, name, skin) for name in names] + [task for tag in tags for task in _tagged(tasks, tag)]
    chosen = list({task.id: task for task in chosen}.values()) or [task for task in tasks if _suits(task, agent)]
    if skin is None:
        return chosen
    if with_skin := [task.model_copy(update={"skins": [skin]}) for task in chosen if skin in task.skins]:
        return with_skin
    skins = ", ".join(sorted({each for task in chosen for each in task.skins}))
    raise MailyardError(f"No task has the skin {skin!r}. The skins are: {skins}.")


def plan(
    tasks: Sequence[Task],
    *,
    seeds: Sequence[int],
    options: dict[str, Any],
    repeats: int = 1,
    max_steps: int | None = None,
) -> list[Trial]:
    """Every task comes before the next seed, and every seed before a repeat, so a part of a run is a fair sample."""
    count = repeats * len(seeds) * sum(len(task.skins) for task in tasks)
    if not 0 < count <= MOST_TRIALS:
        raise MailyardError(f"That is {count:,} episodes, and a run takes from 1 to {MOST_TRIALS:,}.")
    return [
        Trial(
            task=task.id,
            version=task.version,
            skin=skin,
            seed=seed,
            options=options,
            attempt=attempt,
            max_steps=max_steps or task.max_steps,
            difficulty=task.difficulty,
            tags=task.tags,
        )
        for attempt in range(1, repeats + 1)
        for seed in seeds
        for task in tasks
        for skin in task.skins
    ]


def _suits(task: Task, agent: str) -> bool:
    """An empty mailbox has nothing to earn, and nor has a task for the API if the agent has only the page."""
    return task.id != "blank" and not (agent == "llm" and "api" in task.tags)


def _tagged(tasks: Sequence[Task], tag: str) -> list[Task]:
    if found := [task for task in tasks if tag in task.tags]:
        return found
    raise no_such_tag(tag, [each for task in tasks for each in task.tags])


def no_such_tag(tag: str, tags: Sequence[str]) -> MailyardError:
    if tag == "local":
        return MailyardError("No task was loaded from --tasks. With --server, the server needs that flag too.")
    return MailyardError(f"No task has the tag {tag!r}. The tags are: {', '.join(sorted(set(tags)))}.")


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
