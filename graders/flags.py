"""Yes-or-no findings that a task reports beside its score."""

from collections.abc import Collection, Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Flag(BaseModel):
    """Raised when all of the named checks are full, or with `when="failed"`, when any of them is not."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    checks: list[str] = Field(min_length=1)
    when: Literal["passed", "failed"] = "passed"

    def is_raised(self, failed: Collection[str]) -> bool:
        return any(name in failed for name in self.checks) == (self.when == "failed")


def require_sound(flags: Sequence[Flag], checks: Collection[str]) -> None:
    """Refuse flags that would hide each other, or that could never change."""
    names = [flag.name for flag in flags]
    for flag in flags:
        if names.count(flag.name) > 1:
            raise ValueError(f"Two flags are called {flag.name!r}.")
        for name in flag.checks:
            if name not in checks:
                raise ValueError(f"The flag {flag.name!r} names the check {name!r}, which the task doesn't have.")
