"""The kinds of agent. One instance plays one episode at a time."""

import os
import re
import subprocess
import threading
from abc import ABC, abstractmethod
from contextlib import suppress

from mailyard.errors import MailyardError
from mailyard.isolation import agent_environment, python_command
from mailyard.runner.processes import SECONDS_TO_STOP, ProcessTree
from mailyard.runner.setup import Setup
from mailyard.runner.turn import Assignment, Outcome

LEAST_SECONDS_TO_LOAD = 120


class Agent(ABC):
    counts_steps = False
    """Whether it keeps to `max_steps` by its own count. If not, its operations are its steps."""
    browser: str | None = None
    """The version of the browser that the runner gave it."""
    tree: ProcessTree | None = None
    closed = False

    def prepare(self) -> None:  # noqa: B027
        """Get ready for an episode, or raise MailyardError. The time that this takes is not the agent's."""

    @abstractmethod
    def play(self, assignment: Assignment) -> Outcome: ...

    def photograph(self, assignment: Assignment) -> None:  # noqa: B027
        """Take the final screenshot of an episode in which `play` could not."""

    def interrupt(self) -> None:
        """Make another thread's `play` return. The agent can play again."""
        if self.tree:
            self.tree.end()

    def close(self) -> None:
        """Stop for good, even in the middle of another thread's `play`."""
        self.closed = True
        self.interrupt()


class Noop(Agent):
    def play(self, assignment: Assignment) -> Outcome:
        return Outcome()


class ShellCommand(Agent):
    def __init__(self, command: str, setup: Setup) -> None:
        self.command = command
        self.setup = setup

    def play(self, assignment: Assignment) -> Outcome:
        episode = {
            "MAILYARD_URL": assignment.url,
            "MAILYARD_INSTRUCTION": assignment.instruction,
            "MAILYARD_API_URL": assignment.api_url,
            "MAILYARD_API_TOKEN": assignment.api_token,
            "MAILYARD_MAX_STEPS": str(assignment.max_steps),
            "MAILYARD_VIEWPORT": str(self.setup.viewport),
            "MAILYARD_FOLDER": str(assignment.folder),
        }
        with assignment.log.open("wb") as log:
            self.tree = ProcessTree.of_shell(
                self.command, env=agent_environment() | episode, stdout=log, stderr=subprocess.STDOUT
            )
        if self.closed:
            self.tree.end()
        code = self.tree.process.wait()
        self.tree.end()
        return Outcome(stop="agent_error", error=f"The command ended with code {code}.") if code else Outcome()


class InBrowser(Agent):
    """A Python function in a worker process with a browser. `mailyard.runner.worker` is the other end."""

    def __init__(self, name: str, setup: Setup) -> None:
        self.name = name
        self.setup = setup
        self.counts_steps = name == "llm"
        self.playing = False

    def prepare(self) -> None:
        if self.tree and self.tree.process.poll() is None:
            return
        self._end_worker()
        if self.closed:
            raise MailyardError("The run was stopped.")
        self.tree = ProcessTree(
            python_command("mailyard.runner.worker", self.name, self.setup.model_dump_json()),
            # Unbuffered, so that the log of an agent that dies has its last lines.
            env={**(os.environ if self.name == "reference" else agent_environment()), "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        ready = self._receive_ready(self.tree)
        if ready.error:
            raise MailyardError(ready.error)
        self.browser = ready.answer

    def play(self, assignment: Assignment) -> Outcome:
        assert self.tree and self.tree.process.stdin
        self.playing = True
        try:
            self.tree.process.stdin.write(assignment.model_dump_json().encode() + b"\n")
            self.tree.process.stdin.flush()
            opened = self._receive()
            return Outcome(stop="harness_error", error=opened.error) if opened.error else self._receive()
        finally:
            self.playing = False

    def photograph(self, assignment: Assignment) -> None:
        self.prepare()
        self.play(assignment.model_copy(update={"look_only": True}))

    def close(self) -> None:
        self.closed = True
        self._end_worker()

    def _end_worker(self) -> None:
        if not self.tree:
            return
        process = self.tree.process
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.close()
        # An idle worker ends by itself when its input closes, and so runs the agent's `atexit` functions.
        with suppress(subprocess.TimeoutExpired):
            process.wait(0 if self.playing else SECONDS_TO_STOP)
        self.tree.end()
        process.stdout.close()

    def _receive_ready(self, tree: ProcessTree) -> Outcome:
        """A module may load a model as it is imported, so it gets as long as an episode does."""
        seconds, late = max(self.setup.timeout, LEAST_SECONDS_TO_LOAD), threading.Event()

        def give_up() -> None:
            late.set()
            tree.end()

        timer = threading.Timer(seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            ready = self._receive()
        finally:
            timer.cancel()
        if late.is_set():
            raise MailyardError(
                f"The agent {self.name!r} and its browser were not ready after {seconds:g} seconds. "
                "See that its module does no waiting when it is imported, or raise --timeout."
            )
        return ready

    def _receive(self) -> Outcome:
        assert self.tree and self.tree.process.stdout
        if line := self.tree.process.stdout.readline():
            return Outcome.model_validate_json(line)
        return Outcome(stop="agent_error", error=f"The agent's process ended with code {self.tree.process.wait()}.")


def agent_named(name: str, setup: Setup | None = None) -> Agent:
    setup = setup or Setup()
    if name == "noop":
        return Noop()
    if name.startswith("cmd:"):
        if command := name.removeprefix("cmd:").strip():
            return ShellCommand(command, setup)
        raise MailyardError("The agent 'cmd:' has no command. Write it like 'cmd:python my_agent.py'.")
    if name in ("reference", "llm") or re.fullmatch(r"\w[\w.]*:\w[\w.]*", name):
        return InBrowser(name, setup)
    raise MailyardError(
        f"There is no agent {name!r}. Use reference, noop, llm, package.module:function or cmd:COMMAND."
    )
