"""Suites: fixed set-ups under which scores can be compared. Each is a file beside this one, and is never edited."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from mailyard.errors import MailyardError
from mailyard.runner.setup import Viewport
from mailyard.types import Task

_FOLDER = Path(__file__).parent


class Pinned(BaseModel):
    version: int
    skins: list[str]
    max_steps: int


class Suite(BaseModel):
    name: str
    seeds: list[int]
    viewport: Viewport
    timeout: float
    tasks: dict[str, Pinned]

    def choose(self, tasks: Sequence[Task]) -> list[Task]:
        """The server's tasks with the suite's skins and budgets. Refuses a server that has other versions."""
        known = {task.id: task for task in tasks}
        for name, pinned in self.tasks.items():
            task = known.get(name)
            if task is None or task.version != pinned.version:
                has = f"has version {task.version}" if task else "has no such task"
                raise MailyardError(
                    f"The suite {self.name} needs version {pinned.version} of {name}, and the server {has}. "
                    "Use the release of Mailyard that the suite was made for."
                )
        return [known[name].model_copy(update=pinned.model_dump()) for name, pinned in self.tasks.items()]


def suite_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def suite_named(name: str) -> Suite:
    if name not in suite_names():
        raise MailyardError(f"There is no suite {name!r}. The suites are: {', '.join(suite_names())}.")
    return Suite(name=name, **tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8")))
