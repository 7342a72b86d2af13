"""Declaring operations. Their names and arguments are a stored format: journals replay through them."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from webmail.errors import Refused
from webmail.models.keys import BLOCK_SIZE
from webmail.store.work import Work

F = TypeVar("F", bound=Callable[..., Any])
Hook = Callable[[Work], None]

Id = Annotated[int, Field(strict=True, ge=1, lt=BLOCK_SIZE)]
Ids = Annotated[list[Id], Field(min_length=1)]

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Operation:
    name: str
    function: Callable[..., dict[str, Any] | None]
    arguments: type[BaseModel]
    ticks: bool
    undoable: bool
    world_only: bool
    takes_model: bool
    prepare: Callable[..., Any] | None = None

    def run(self, work: Work, args: BaseModel) -> dict[str, Any] | None:
        return self.function(work, args) if self.takes_model else self.function(work, **dict(args))

    def parse(self, args: dict[str, Any]) -> BaseModel:
        require_storable(args)
        try:
            return self.arguments.model_validate(args)
        except ValidationError as error:
            raise Refused(explain(error)) from None


OPERATIONS: dict[str, Operation] = {}
BEFORE_EACH_STEP: list[Hook] = []
AFTER_EACH_STEP: list[Hook] = []


def operation(
    *, ticks: bool = True, undoable: bool = True, world_only: bool = False, prepare: Callable[..., Any] | None = None
) -> Callable[[F], F]:
    """Register `function(work, …)` under its own name. Its other parameters are its JSON schema.

    Operations that share many parameters take one Pydantic model instead, as a parameter called `args`.
    `ticks`: it moves the clock by a second. `world_only`: no agent may perform it, through any interface.
    `prepare(episode, …)` does slow reading before the lock is taken, and its result is `work.prepared`.
    """

    def register(function: F) -> F:
        name = function.__name__
        if name in OPERATIONS:
            raise ValueError(f"Two operations are called {name}.")
        parameters = list(inspect.signature(function, eval_str=True).parameters.values())[1:]
        takes_model = [p.name for p in parameters] == ["args"]
        spread: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        base, fields = (parameters[0].annotation, {}) if takes_model else (Arguments, spread)
        arguments = create_model(name, __base__=base, __doc__=function.__doc__, **fields)
        OPERATIONS[name] = Operation(name, function, arguments, ticks, undoable, world_only, takes_model, prepare)
        return function

    return register


def agent_operations() -> list[Operation]:
    return [OPERATIONS[name] for name in sorted(OPERATIONS) if not OPERATIONS[name].world_only]


def before_each_step(hook: Hook) -> Hook:
    """A hook changes nothing itself: it queues what is due with `work.then`, which runs ahead of the operation."""
    BEFORE_EACH_STEP.append(hook)
    return hook


def after_each_step(hook: Hook) -> Hook:
    """As `before_each_step`, once the operation and its consequences are done."""
    AFTER_EACH_STEP.append(hook)
    return hook


def explain(error: ValidationError) -> str:
    """Pydantic's findings as one line that names each field. Our own validators' sentences stand alone."""
    found = error.errors()[:5]
    return " ".join(
        str(e["ctx"]["error"]) if e["type"] == "value_error" else f"{'.'.join(map(str, e['loc']))}: {e['msg']}."
        for e in found
    )


def require_storable(value: object) -> None:
    if isinstance(value, str):
        if match := _UNSTORABLE.search(value):
            raise Refused(f"Text can't contain the character U+{ord(match[0]):04X}.")
    elif isinstance(value, BaseModel):
        require_storable(dict(value))
    elif isinstance(value, dict):
        require_storable([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            require_storable(item)
