"""Letting a worker's threads answer one request at a time, in the order of arrival.

Python changes threads at every SQL statement. Left to that, the thread that holds SQLite's write lock waits behind the
others' pages after each of its statements, while every worker's writers wait for it and the cores stand idle.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock
from time import monotonic


@dataclass
class _Turn:
    begun: Event = field(default_factory=Event)
    ended: Event = field(default_factory=Event)
    until: float = 0


class Turns:
    """A turn lasts at most `seconds`. A longer request, such as an import, then goes on beside the others."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._lock = seconds, Lock()
        self._last: _Turn | None = None

    @contextmanager
    def take(self) -> Iterator[None]:
        turn = _Turn()
        with self._lock:
            before, self._last = self._last, turn
        try:
            if before:
                before.begun.wait()
                before.ended.wait(before.until - monotonic())
            turn.until = monotonic() + self._seconds
            turn.begun.set()
            yield
        finally:
            turn.begun.set()
            turn.ended.set()
