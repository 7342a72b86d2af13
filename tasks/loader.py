"""From a task and a seed to an episode. The template is built once, and every later start is a copy of it."""

import hashlib
import inspect
import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from graders.checks.base import Grading
from tasks.outside.faults import Broken, blaming
from tasks.registry import find_tasks, get_task
from tasks.scenario import Scenario, Task
from tasks.world import dates
from tasks.world.builder import World
from webmail.errors import Refused
from webmail.mail.triggers.spec import dump_triggers
from webmail.models import Episode, Template
from webmail.store.episodes import Seeding, find_template, freeze, start_episode
from webmail.store.registry import explain, require_storable

MAX_SEED = 2**63 - 1
_ROOT = Path(__file__).parent.parent


def start(task_id: str, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None) -> Episode:
    return start_episode(template_for(task_id, seed, skin, options))


def template_for(
    task_id: str, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
) -> Template:
    task = get_task(task_id)
    skin, options = resolve(task, seed, skin, options)
    if task.origin is None:
        return find_template(_key(task, seed, skin, options)) or freeze(*build_template(task, seed, skin, options))
    template, seeding = build_template(task, seed, skin, options)
    with blaming(task.origin):
        return find_template(template.key) or freeze(template, seeding)


def problems() -> list[str]:
    """What is wrong with outside tasks: those that don't load, and those that fail at seed 0."""
    found = find_tasks()
    for task in found.tasks.values():
        if task.origin:
            try:
                build_template(task, 0, task.skins[0], {})
            except Broken as error:
                found.problems.append(str(error))
    return found.problems


def resolve(task: Task, seed: int, skin: str | None, options: dict[str, Any] | None) -> tuple[str, dict[str, Any]]:
    """The skin, and the options that differ from their defaults. Refuses what the task doesn't take."""
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise Refused(f"The seed must be a whole number from 0 to {MAX_SEED}.")
    if skin is not None and skin not in task.skins:
        raise Refused(f"The task {task.id} has no skin {skin[:100]!r}. It has: {', '.join(task.skins)}.")
    require_storable(options)
    try:
        parsed = task.options.model_validate(options or {})
    except ValidationError as error:
        raise Refused(f"Bad options for {task.id}. {explain(error)}") from None
    return skin or task.skins[0], parsed.model_dump(mode="json", exclude_defaults=True)


def build_template(task: Task, seed: int, skin: str, options: dict[str, Any]) -> tuple[Template, Seeding]:
    """Run the generator. Nothing is stored."""
    with blaming(task.origin):
        return template_of(task, *task.generate(seed, skin, options))


def template_of(task: Task, world: World, scenario: Scenario) -> tuple[Template, Seeding]:
    seed, skin, options = world.seed, world.skin, world.options
    seeding = world.seeding()
    template = Template(
        key=_key(task, seed, skin, options),
        task=task.id,
        version=task.version,
        seed=seed,
        skin=skin,
        options=options,
        instruction=f"{scenario.instruction.strip()}\n\n{_clock_sentence(world)}",
        now=world.now,
        zone=world.zone.key,
        grading=Grading(scenario.checks, scenario.allowed, scenario.interface, scenario.flags).to_json(),
        triggers=dump_triggers(scenario.triggers),
    )
    if task.origin:
        # An outside task may read any file or import any package, so only what it made can tell whether it changed.
        made = [template.instruction, template.now, template.zone, template.grading, template.triggers, seeding.tables]
        template.key = _digest([template.key, made])
    return template, seeding


def _clock_sentence(world: World) -> str:
    day = dates.spell(world.now, "{weekday}, {month} {day}, {year}")
    return f"In this mailbox it is {day}, {dates.clock(world.now)} ({world.zone.key})."


def _key(task: Task, seed: int, skin: str, options: dict[str, Any]) -> str:
    own_code = None if task.origin else _code(Path(inspect.getfile(inspect.unwrap(task.build))))
    return _digest([task.id, task.version, seed, skin, options, _shared_code(), own_code])


def _digest(parts: list[Any]) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


@cache
def _code(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@cache
def _shared_code() -> str:
    """A hash of all that a template is made from, so that an edit is never answered with a stale one."""
    folders = ("tasks", "graders", "webmail/formats", "webmail/models")
    paths = sorted(
        path for folder in folders for path in (_ROOT / folder).rglob("*") if path.suffix in (".py", ".toml")
    )
    return hashlib.sha256("".join(map(_code, paths)).encode()).hexdigest()
