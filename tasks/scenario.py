"""What a task is: a pure function from a world to a scenario."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from graders.checks.base import Allow, Check
from graders.flags import Flag
from tasks.hands import Route
from tasks.outside.faults import Origin, blaming
from tasks.world.builder import World
from webmail.mail.appearance import CHOICES, Density, ReadingPane, Theme
from webmail.mail.triggers.spec import Trigger

Solution = Callable[[Any], str | None]
"""Takes the skin's page object, and returns the answer if the task asks for one."""


@dataclass(frozen=True)
class Api:
    """The way into an episode's Gmail API, which no page shows."""

    url: str
    token: str = field(repr=False)


@dataclass(frozen=True)
class Scenario:
    instruction: str
    checks: Sequence[Check]
    allowed: Sequence[Allow] = ()
    solve: Solution | None = None
    interface: str | None = None
    """If given, only changes made through it count: `page`, `gmail_api` or another name in the journal."""
    script: Callable[[Api], str | None] | None = None
    """A reference solution that uses the API, in place of `solve`."""
    routes: Sequence[Route] = ()
    """Right ways to do it, as operations. The first does nothing needless: the audit takes it apart."""
    implied: Sequence[Literal["position", "length", "markup"]] = ()
    """What the instruction's own criteria give away about the targets, as "the oldest" gives away their position."""
    triggers: Sequence[Trigger] = ()
    """What the world does in answer to the agent."""
    flags: Sequence[Flag] = ()
    """Yes-or-no findings that the grade reports beside the score."""


class Options(BaseModel):
    """The options that every task takes. A task with more declares a subclass."""

    model_config = ConfigDict(extra="forbid")

    split: Literal["all", "train", "test"] = "all"
    theme: Theme = "light"
    density: Density = "default"
    reading_pane: ReadingPane | None = None
    """Unless given, it is off in Gmail and on the right in Outlook."""


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    build: Callable[[World], Scenario]
    difficulty: int
    skins: tuple[str, ...]
    tags: tuple[str, ...]
    max_steps: int
    version: int
    options: type[Options]
    rng_name: str
    origin: Origin | None = None
    """Where an outside task is declared."""

    def world(self, seed: int, skin: str, options: dict[str, Any]) -> World:
        """The empty world that the task builds on."""
        return World(Random(f"{self.rng_name}:{seed}"), seed, skin, options)

    def generate(self, seed: int, skin: str, options: dict[str, Any]) -> tuple[World, Scenario]:
        world = self.world(seed, skin, options)
        with blaming(self.origin):
            scenario = self.build(world)
            world.set_view({name: options[name] for name in CHOICES if options.get(name)})
            if not isinstance(scenario, Scenario):
                raise TypeError(f"The task {self.id} returns {type(scenario).__name__}, not a Scenario.")
            total = sum(check.weight for check in scenario.checks)
            if scenario.checks and abs(total - 1) > 1e-9:
                raise ValueError(f"The weights of {self.id}'s checks add up to {total:g}, not to 1.")
        return world, scenario
