"""Collecting outside tasks. What is wrong with one file or task is noted, and doesn't touch the others."""

import inspect
import os
import sys
import threading
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path

from tasks.outside import importing
from tasks.outside.faults import Origin, fault
from tasks.scenario import Task

GROUP = "mailyard.tasks"
LOCAL = "local"
"""The tag of every task that `--tasks` brings."""

_declared: ContextVar[list[Task] | None] = ContextVar("declared", default=None)
_importing = threading.RLock()


@dataclass
class Found:
    tasks: dict[str, Task]
    problems: list[str] = field(default_factory=list)

    def load(self, run: Callable[[], object], source: Origin, tags: tuple[str, ...] = ()) -> None:
        """Add the tasks that importing a module declares."""
        declared: list[Task] = []
        token = _declared.set(declared)
        try:
            run()
        except (Exception, SystemExit) as error:
            self.problems.append(fault(error, source))
        finally:
            _declared.reset(token)
        for task in declared:
            # A module that failed is not kept, though one that it imported first is.
            if task.origin and task.origin.module in sys.modules:
                self._add(replace(task, tags=tuple(dict.fromkeys(task.tags + tags))))

    def _add(self, task: Task) -> None:
        if (first := self.tasks.setdefault(task.id, task)) is not task:
            owner = f"the task at {first.origin}" if first.origin else "a built-in task"
            self.problems.append(f"{task.origin}: The id {task.id!r} is taken by {owner}. Choose another.")


def claim(task: Task) -> bool:
    """Take a task that is being declared, if outside code is being imported."""
    if (declared := _declared.get()) is None:
        return False
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "<module>":
        frame = frame.f_back
    assert frame
    origin = Origin(frame.f_globals["__name__"], frame.f_code.co_filename, frame.f_lineno)
    declared.append(replace(task, origin=origin))
    return True


def with_installed(tasks: Mapping[str, Task]) -> Found:
    """Python imports a module once, so call this once."""
    found = Found(dict(tasks))
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        found.load(entry.load, Origin(entry.module, f"The entry point {entry.name} = {entry.value}"))
    return found


def with_local(tasks: Mapping[str, Task]) -> Found:
    """Run the files of MAILYARD_TASKS anew, so that no edit to them, or to anything they read, is missed."""
    found = Found(dict(tasks))
    paths = [Path(path).resolve() for path in os.environ.get("MAILYARD_TASKS", "").split(os.pathsep) if path]
    if not paths:
        return found
    with _importing:
        importing.forget()
        packages: dict[Path, str] = {}
        done: set[Path] = set()
        # Folders come before what is in them, so that a file that is named twice is run once.
        for path in sorted(set(paths)):
            if not path.exists():
                found.problems.append(f"{path}: There is no such file or folder.")
                continue
            folder, files = (path, list(importing.task_files(path))) if path.is_dir() else (path.parent, [path])
            if files and done.issuperset(files):
                continue
            packages[folder] = packages.get(folder) or importing.package_for(folder, len(packages))
            problems = len(found.problems)
            for file in (file for file in files if file not in done):
                name = importing.module_name(packages[folder], folder, file)
                found.load(partial(importing.import_file, name, file), Origin(name, str(file)), (LOCAL,))
            done.update(files)
            origins = (Path(task.origin.file) for task in found.tasks.values() if task.origin)
            if len(found.problems) == problems and not any(file.is_relative_to(path) for file in origins):
                found.problems.append(f"{path}: No task is declared here with `task` from mailyard.authoring.")
    found.problems = list(dict.fromkeys(found.problems))
    return found
