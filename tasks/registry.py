"""Finding tasks. Adding one is adding a module under `tasks/` that uses `@task`."""

import difflib
import importlib
import pkgutil
from collections.abc import Callable, Sequence
from functools import cache

import tasks
from tasks.scenario import Options, Scenario, Task
from tasks.world.builder import World
from webmail.errors import Missing

Build = Callable[[World], Scenario]

_TASKS: dict[str, Task] = {}
_NOT_TASKS = ("tasks.audit", "tasks.classification", "tasks.pages", "tasks.scripts", "tasks.world", "tasks.reference")


def task(
    task_id: str,
    *,
    title: str,
    difficulty: int = 1,
    skins: Sequence[str] = ("gmail",),
    tags: Sequence[str] = (),
    max_steps: int = 50,
    version: int = 1,
    options: type[Options] = Options,
    same_world_as: str | None = None,
) -> Callable[[Build], Build]:
    """Register a task. The first skin is its default. `same_world_as` gives it the random stream of another task."""

    def register(build: Build) -> Build:
        if task_id in _TASKS:
            raise ValueError(f"Two tasks have the id {task_id!r}.")
        _TASKS[task_id] = Task(
            task_id,
            title,
            build,
            difficulty,
            tuple(skins),
            tuple(tags),
            max_steps,
            version,
            options,
            same_world_as or task_id,
        )
        return build

    return register


@cache
def _discover() -> None:
    for module in pkgutil.walk_packages(tasks.__path__, "tasks."):
        if not module.name.startswith(_NOT_TASKS):
            importlib.import_module(module.name)


def all_tasks() -> list[Task]:
    _discover()
    return [_TASKS[task_id] for task_id in sorted(_TASKS)]


def get_task(task_id: str) -> Task:
    _discover()
    if task_id not in _TASKS:
        close = difflib.get_close_matches(task_id[:100], _TASKS, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else "`mailyard tasks` lists them."
        raise Missing(f"There is no task {task_id[:100]!r}. {hint}")
    return _TASKS[task_id]
