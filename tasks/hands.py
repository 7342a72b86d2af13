"""Working an episode through its operations, with no browser."""

import operator
from collections.abc import Callable
from typing import Any

from webmail.mail.triggers.aliases import ARRIVE, arrived, resolved
from webmail.models import Entry, Episode, Message, number_of
from webmail.store.perform import perform


class Hands:
    """What a route is given. Wherever an operation takes a row's number, `do` takes the world's handle too."""

    def __init__(self, episode: Episode, by: str = "page") -> None:
        self.episode, self.by = episode, by

    def do(self, op: str, /, by: str | None = None, **args: Any) -> dict[str, Any]:
        """Perform an operation, and return its result."""
        return perform(self.episode, op, self.numbered(args), by=by or self.by).result

    def numbered(self, value: Any) -> Any:
        """`value` with a number in place of each handle, and of each trigger's mail that has arrived."""
        later = arrived(Entry.of(self.episode).filter(op=ARRIVE).order_by("pk")) if self.episode.fired else {}
        return resolved(numbers(value), later)

    def undo(self) -> dict[str, Any]:
        return self.do("undo", step=self.episode.step)

    def find(self, subject: str) -> list[int]:
        """The messages with exactly this subject, oldest first. Mail that came after the start has no handle."""
        found = Message.of(self.episode).filter(content__subject=subject).order_by("date", "pk")
        return [number_of(key) for key in found.values_list("pk", flat=True)]


Route = Callable[[Hands], str | None]
"""One right way to do a task, as operations. It returns the answer if the task asks for one."""


def doing(op: str, /, **args: Any) -> Route:
    """A route of one operation."""

    def route(hands: Hands) -> None:
        hands.do(op, **args)

    return route


def numbers(value: Any) -> Any:
    """`value` with a number in place of each handle."""
    if isinstance(value, dict):
        return {key: numbers(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return [numbers(item) for item in value]
    return operator.index(value) if hasattr(value, "__index__") and not isinstance(value, bool) else value
