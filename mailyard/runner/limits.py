"""Holding an agent to its steps and its time."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Self

from mailyard import calls
from mailyard.client import Episode
from mailyard.errors import MailyardError
from mailyard.runner.agents import Agent
from mailyard.runner.turn import Stop
from mailyard.types import JournalEntry

SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_AFTER_DONE = 30


def steps_in(journal: Sequence[JournalEntry]) -> list[JournalEntry]:
    """The entry that begins each step. How often a draft saves itself depends on typing speed, so a row is one."""
    own = [entry for entry in journal if entry.by_agent and entry.op != "finish"]
    return [entry for i, entry in enumerate(own) if not (i and entry.op == own[i - 1].op == "save_draft")]


class Watch:
    """Within its `with` block, interrupts an agent that has passed a limit. `stop` then says which."""

    def __init__(self, episode: Episode, agent: Agent, max_steps: int, timeout: float) -> None:
        self.stop: Stop | None = None
        self._episode, self._agent, self._max_steps = episode, agent, max_steps
        self._deadline = monotonic() + timeout
        self._finished = False
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._over.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._over.wait(SECONDS_BETWEEN_LOOKS):
            self.stop = self.stop or self._passed()
            if self.stop:
                # Finishing comes first, so that an agent which is slow to die gains nothing by it.
                with suppress(MailyardError):
                    self._episode.finish()
                self._agent.interrupt()

    def _passed(self) -> Stop | None:
        too_many = False
        # A server that has failed is found when the episode is graded. Until then the clock still has to run.
        with suppress(MailyardError):
            info = self._episode.yard.send(calls.episode(self._episode.id))
            if info.finished and not self._finished:
                self._finished, self._deadline = True, min(self._deadline, monotonic() + SECONDS_AFTER_DONE)
            if info.step > self._max_steps and not self._agent.counts_steps:
                too_many = len(steps_in(self._episode.journal())) > self._max_steps
        if self._over.is_set():
            return None
        if too_many:
            return "max_steps"
        if monotonic() >= self._deadline:
            return "done" if self._finished else "timeout"
        return None
