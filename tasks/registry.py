"""Finding tasks. Adding one is adding a module under `tasks/` that uses `@task`; see also `tasks.outside`."""

import difflib
import importlib
import pkgutil
import re
import threading
from collections.abc import Callable, Sequence
from functools import cache

import tasks
from tasks.outside.finding import Found, claim, with_installed, with_local
from tasks.scenario import Options, Scenario, Task
from tasks.world.builder import World
from webmail.errors import Missing

Build = Callable[[World], Scenario]

SKINS = ("gmail", "outlook")

_TASKS: dict[str, Task] = {}
_discovering = threading.RLock()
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
        if isinstance(tags, str):
            raise TypeError(f"tags must be a list, such as [{tags!r}].")
        declared = Task(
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
        _check(declared)
        if not claim(declared) and _TASKS.setdefault(task_id, declared) is not declared:
            raise ValueError(f"Two tasks have the id {task_id!r}.")
        return build

    return register


def _check(task: Task) -> None:
    if not isinstance(task.id, str) or not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", task.id):
        raise ValueError(f"A task's id is up to 64 lower-case letters, digits, - and _, unlike {task.id!r}.")
    if not task.skins or not set(task.skins) <= set(SKINS):
        raise ValueError(f"skins must be a list of one or both of {' and '.join(map(repr, SKINS))}.")
    if not all(isinstance(text, str) and text for text in (task.title, *task.tags)):
        raise ValueError("The title and each tag must be text.")
    for name in ("difficulty", "max_steps", "version"):
        if not isinstance(value := getattr(task, name), int) or not 0 <= value < 2**31:
            raise ValueError(f"{name} must be a whole number, not {value!r}.")
    if not (isinstance(task.options, type) and issubclass(task.options, Options)):
        raise TypeError("options must be a subclass of Options.")


@cache
def _discover() -> Found:
    """Import the built-in tasks, and return what installed packages add."""
    for module in pkgutil.walk_packages(tasks.__path__, "tasks."):
        if not module.name.startswith(_NOT_TASKS):
            importlib.import_module(module.name)
    found = with_installed(_TASKS)
    return Found({task.id: task for task in found.tasks.values() if task.origin}, found.problems)


def find_tasks() -> Found:
    """Every task as it is now, and what kept any outside one from loading."""
    with _discovering:
        installed = _discover()
    found = with_local(_TASKS | installed.tasks)
    return Found(found.tasks, installed.problems + found.problems)


def all_tasks() -> list[Task]:
    return sorted(find_tasks().tasks.values(), key=lambda task: task.id)


def get_task(task_id: str) -> Task:
    with _discovering:
        _discover()
    if task_id in _TASKS:
        return _TASKS[task_id]
    found = find_tasks()
    if task_id not in found.tasks:
        close = difflib.get_close_matches(task_id[:100], found.tasks, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else "`mailyard tasks` lists them."
        if found.problems:
            hint = f"It may be among what did not load: {' '.join(found.problems)}"
        raise Missing(f"There is no task {task_id[:100]!r}. {hint}")
    return found.tasks[task_id]
