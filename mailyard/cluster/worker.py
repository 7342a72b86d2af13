"""One worker of a cluster: a Ray actor with its own server, agent and folder."""

import socket
import tempfile
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from mailyard.cluster.parcels import Files, Packer
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.runner.agents import agent_named
from mailyard.runner.plan import Trial
from mailyard.runner.playing import play_trial
from mailyard.runner.results import Result
from mailyard.runner.setup import Setup


class Worker:
    def __init__(self, agent: str, setup: Setup) -> None:
        self.agent, self.setup = agent_named(agent, setup), setup
        self.stack = ExitStack()

    def start(self, release: str, tasks: set[tuple[str, int]]) -> str | None:
        """Get ready, or say why this node can't play what the driver has: its release, and its tasks' versions."""
        try:
            if version("mailyard") != release:
                raise MailyardError(f"It has Mailyard {version('mailyard')}, and the run needs {release}.")
            self.yard = self.stack.enter_context(serve())
            if lacking := tasks - {(task.id, task.version) for task in self.yard.tasks()}:
                raise MailyardError("It lacks the task {} in version {}.".format(*min(lacking)))
            folder = tempfile.TemporaryDirectory(prefix="mailyard-run-", ignore_cleanup_errors=True)
            self.packer = Packer(Path(self.stack.enter_context(folder)))
            self.stack.callback(self.agent.close)
            self.agent.prepare()
        except MailyardError as error:
            return f"The worker on {socket.gethostname()} can't play. {error}"
        return None

    def play(self, trial: Trial) -> tuple[Result, Files]:
        result = play_trial(self.yard, self.agent, trial, self.setup, self.packer.folder)
        if result.stop == "harness_error":
            # A worker whose server has died would fail every trial that is left. This raises, and it is replaced.
            self.yard.tasks()
        # The episode's id means nothing once this server has gone.
        return result.model_copy(update={"episode_id": None}), self.packer.pack()

    def close(self) -> None:
        self.stack.close()
