"""What a measure reports, and the timing and checking that all of them share."""

from collections.abc import Callable, Sequence
from statistics import median
from time import perf_counter
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, computed_field

from mailyard.errors import MailyardError

T = TypeVar("T")
KIB, MIB = 2**10, 2**20


class Figure(BaseModel):
    name: str
    label: str
    value: float
    unit: str
    samples: int = 1
    target: float | None = None
    bound: Literal["most", "least"] = "most"
    floor: float | None = None
    """The best that this machine does at such work with no mail client in the way."""
    floor_is: str = ""
    note: str = ""

    @classmethod
    def of_times(
        cls, name: str, label: str, times: Sequence[float], target: float | None, floor: "Floor", note: str = ""
    ) -> Self:
        return cls(
            name=name,
            label=label,
            value=median(times),
            unit="ms",
            samples=len(times),
            target=target,
            floor=floor.ms,
            floor_is=floor.what,
            note=note,
        )

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.value <= self.target if self.bound == "most" else self.value >= self.target


class Floor(BaseModel):
    ms: float
    what: str

    def __add__(self, other: "Floor") -> "Floor":
        return Floor(ms=self.ms + other.ms, what=f"{self.what} + {other.what}")


class Stopwatch:
    """Gathers the milliseconds of calls, so that what is done between them to prepare or check stays untimed."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def time(self, work: Callable[..., T], /, *arguments: object) -> T:
        start = perf_counter()
        result = work(*arguments)
        self.times.append((perf_counter() - start) * 1000)
        return result

    def floor(self, what: str) -> Floor:
        return Floor(ms=median(self.times), what=what)


def require(holds: object, otherwise: str) -> None:
    """A quick wrong answer is no figure."""
    if not holds:
        raise MailyardError(otherwise)
