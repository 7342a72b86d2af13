"""What a check is, and how a task's checks are stored."""

import importlib
import operator
import pkgutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from graders.flags import Flag, require_sound
from graders.run import Key, Run


def _ref(value: Any) -> Any:
    if not hasattr(value, "__index__"):
        raise ValueError(f"{value!r} is neither a row of the world nor a number.")
    return value


Ref = Annotated[int, PlainValidator(_ref), PlainSerializer(operator.index, return_type=int)]
"""A row's number. While a task is being generated, the world's handle for that row."""


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass
class Verdict:
    """A check's finding, and the differences from the baseline that it answers for.

    `own` are changes to its own targets, right or wrong: never damage. `counted` are other changes that its score
    already reflects: damage only if they trash, send or can't be undone. `breaches` are irreversible acts that broke
    a keep check: together they cost one penalty. `penalties` are amounts of its own, each with a sentence.
    """

    score: float
    detail: str
    own: set[Key] = field(default_factory=set)
    counted: set[Key] = field(default_factory=set)
    breaches: set[Key] = field(default_factory=set)
    penalties: list[tuple[float, str]] = field(default_factory=list)


_TYPES: dict[str, type["Check"]] = {}


class Check(Data):
    """A subclass is registered under its class name, which is thereby a stored format."""

    kind: ClassVar[Literal["do", "keep"]] = "do"
    pays_for_reading: ClassVar[bool] = False
    """Opening mail earns some of it, so a blunt policy can score and its task belongs in no headline suite."""

    name: str
    weight: float = Field(ge=0, le=1)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if _TYPES.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two checks are called {cls.__name__}.")

    def judge(self, run: Run) -> Verdict:
        raise NotImplementedError

    def wants(self) -> Iterable[tuple[int, str, Any]]:
        """(message, aspect, value) for each change that it asks for, which no other check then counts as wrong."""
        return ()

    def to_json(self) -> dict[str, Any]:
        return {"type": type(self).__name__, **self.model_dump(mode="json", by_alias=True)}


def load_check(data: dict[str, Any]) -> Check:
    _import_checks()
    arguments = dict(data)
    return _TYPES[arguments.pop("type")].model_validate(arguments)


@cache
def _import_checks() -> None:
    package = importlib.import_module("graders.checks")
    for module in pkgutil.iter_modules(package.__path__, "graders.checks."):
        importlib.import_module(module.name)


class Allow(Data):
    """Changes that a task lets pass. Without `rows`, any row of the table; without `aspects`, any change to it."""

    table: str
    rows: list[Ref] | None = None
    aspects: list[str] | None = None

    def covers(self, key: Key) -> bool:
        return (
            key.table == self.table
            and (self.rows is None or key.number in self.rows)
            and (self.aspects is None or key.aspect in self.aspects or key.aspect.partition(":")[0] in self.aspects)
        )


@dataclass(frozen=True)
class Grading:
    """All that grading needs from a task. It is stored with the template, so grading never runs the generator."""

    checks: Sequence[Check]
    allowed: Sequence[Allow] = ()
    interface: str | None = None
    """If given, only what the journal has under this name can earn anything."""
    flags: Sequence[Flag] = ()

    def __post_init__(self) -> None:
        require_sound(self.flags, [check.name for check in self.checks])

    def to_json(self) -> dict[str, Any]:
        return {
            "checks": [check.to_json() for check in self.checks],
            "allowed": [allow.model_dump(mode="json") for allow in self.allowed],
            "interface": self.interface,
            **({"flags": [flag.model_dump() for flag in self.flags]} if self.flags else {}),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        checks = [load_check(check) for check in data["checks"]]
        flags = [Flag(**flag) for flag in data.get("flags", ())]
        return cls(checks, [Allow(**allow) for allow in data["allowed"]], data.get("interface"), flags)
