"""The kinds of agent. One instance plays one episode at a time."""

import os
import re
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress

from mailyard.errors import MailyardError
from mailyard.isolation import agent_environment, python_command
from mailyard.runner.turn import Assignment, Outcome

SECONDS_TO_STOP = 10


class Agent(ABC):
    def prepare(self) -> None:  # noqa: B027
        """Get ready for an episode, or raise MailyardError. The time that this takes is not the agent's."""

    @abstractmethod
    def play(self, assignment: Assignment) -> Outcome: ...

    def close(self) -> None:  # noqa: B027
        """Stop, even in the middle of another thread's `play`."""


class Noop(Agent):
    def play(self, assignment: Assignment) -> Outcome:
        return Outcome()


class ShellCommand(Agent):
    def __init__(self, command: str) -> None:
        self.command = command
        self.process: subprocess.Popen[bytes] | None = None
        self.closed = False

    def play(self, assignment: Assignment) -> Outcome:
        episode = {
            "MAILYARD_URL": assignment.url,
            "MAILYARD_INSTRUCTION": assignment.instruction,
            "MAILYARD_API_URL": assignment.api_url,
            "MAILYARD_API_TOKEN": assignment.api_token,
        }
        with assignment.log.open("wb") as log:
            self.process = subprocess.Popen(
                self.command,
                shell=True,
                env=agent_environment() | episode,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                # A group of its own lets `close` stop what the shell started, and not only the shell.
                start_new_session=True,
            )
        if self.closed:
            self.close()
        if code := self.process.wait():
            return Outcome(stop="agent_error", error=f"The command ended with code {code}.")
        return Outcome()

    def close(self) -> None:
        self.closed = True
        if not self.process or self.process.poll() is not None:
            return
        if sys.platform == "win32":
            self.process.terminate()
        else:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGTERM)


class InBrowser(Agent):
    """A Python function in a worker process with a browser. `mailyard.runner.worker` is the other end."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.process: subprocess.Popen[str] | None = None
        self.closed = False

    def prepare(self) -> None:
        if self.process and self.process.poll() is None:
            return
        if self.closed:
            raise MailyardError("The run was stopped.")
        self._end_worker()
        self.process = subprocess.Popen(
            python_command("mailyard.runner.worker", self.name),
            # Unbuffered, so that the log of an agent that dies has its last lines.
            env={**(os.environ if self.name == "reference" else agent_environment()), "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        if error := self._receive().error:
            raise MailyardError(error)

    def play(self, assignment: Assignment) -> Outcome:
        assert self.process and self.process.stdin
        print(assignment.model_dump_json(), file=self.process.stdin, flush=True)
        opened = self._receive()
        if opened.error:
            return Outcome(stop="harness_error", error=opened.error)
        return self._receive()

    def close(self) -> None:
        self.closed = True
        self._end_worker()

    def _end_worker(self) -> None:
        if not self.process:
            return
        assert self.process.stdin and self.process.stdout
        with suppress(OSError):
            self.process.stdin.close()
        try:
            self.process.wait(SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.process.stdout.close()

    def _receive(self) -> Outcome:
        assert self.process and self.process.stdout
        if line := self.process.stdout.readline():
            return Outcome.model_validate_json(line)
        return Outcome(stop="agent_error", error=f"The agent's process ended with code {self.process.wait()}.")


def agent_named(name: str) -> Agent:
    if name == "noop":
        return Noop()
    if name.startswith("cmd:"):
        if command := name.removeprefix("cmd:").strip():
            return ShellCommand(command)
        raise MailyardError("The agent 'cmd:' has no command. Write it like 'cmd:python my_agent.py'.")
    if name == "reference" or re.fullmatch(r"\w[\w.]*:\w[\w.]*", name):
        return InBrowser(name)
    raise MailyardError(f"There is no agent {name!r}. Use reference, noop, package.module:function or cmd:COMMAND.")
