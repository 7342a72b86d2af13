"""Handing out trials to the workers of a cluster, and to others when a worker is lost."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mailyard.cluster.connecting import connected
from mailyard.cluster.parcels import unpack
from mailyard.cluster.worker import Worker
from mailyard.errors import MailyardError
from mailyard.runner.folder import RunFolder
from mailyard.runner.plan import Trial
from mailyard.runner.results import Result
from mailyard.runner.setup import Setup

TRIES = 3
SECONDS_TO_STOP = 30
SECONDS_BETWEEN_NOTICES = 60


def play_on_ray(
    address: str,
    agent: str,
    trials: Sequence[Trial],
    setup: Setup,
    *,
    folder: RunFolder,
    record: Callable[[Result], None],
) -> None:
    """Play every trial, calling `record` once for each. There is a worker for each CPU of the cluster."""
    with connected(address, agent, folder.path) as ray:
        size = int(ray.cluster_resources().get("CPU", 0))
        if not size:
            raise MailyardError(f"The Ray cluster {address} has no CPUs. Start a node that has some.")
        pool = _Pool(ray, agent, setup, trials, folder.path, record)
        try:
            pool.play(min(size, len(trials)))
        finally:
            pool.close()


class _Pool:
    """A worker gets a trial only once it has started, so one that waits for a CPU holds nothing up."""

    def __init__(
        self, ray: Any, agent: str, setup: Setup, trials: Sequence[Trial], run: Path, record: Callable[[Result], None]
    ) -> None:
        self.ray, self.agent, self.setup, self.run, self.record = ray, agent, setup, run, record
        # A second thread lets `close` end an episode.
        self.actor = ray.remote(num_cpus=1, max_concurrency=2)(Worker)
        self.tasks = {(trial.task, trial.version) for trial in trials}
        self.waiting = deque(trials)
        self.starting: dict[Any, Any] = {}
        self.playing: dict[Any, tuple[Any, Trial]] = {}
        self.idle: list[Any] = []
        self.losses: Counter[str] = Counter()
        self.failed_starts = 0

    def play(self, size: int) -> None:
        for _ in range(size):
            self._add_worker()
        while self.waiting or self.playing:
            while self.waiting and self.idle:
                worker, trial = self.idle.pop(), self.waiting.popleft()
                self.playing[worker.play.remote(trial)] = worker, trial
            ended, _ = self.ray.wait([*self.playing, *self.starting], timeout=SECONDS_BETWEEN_NOTICES)
            if not ended and not self.playing:
                print("Waiting for a worker: the cluster has no free CPU, or is still starting one.", file=sys.stderr)
            for call in ended:
                if call in self.starting:
                    self._started(call, self.starting.pop(call), size)
                else:
                    self._played(call, *self.playing.pop(call))

    def close(self) -> None:
        workers = [*self.idle, *(worker for worker, _ in self.playing.values())]
        if calls := [worker.close.remote() for worker in workers]:
            self.ray.wait(calls, num_returns=len(calls), timeout=SECONDS_TO_STOP)

    def _add_worker(self) -> None:
        worker = self.actor.remote(self.agent, self.setup)
        self.starting[worker.start.remote(version("mailyard"), self.tasks)] = worker

    def _started(self, call: Any, worker: Any, size: int) -> None:
        try:
            refusal = self.ray.get(call)
        except self.ray.exceptions.RayError as error:
            # One lost machine may take every worker with it.
            self.failed_starts += 1
            if self.failed_starts >= size + TRIES:
                raise MailyardError(f"No worker starts. Is Mailyard installed on every node? {error}") from error
            return self._replace(worker)
        self.failed_starts = 0
        self.idle.append(worker)
        if refusal:
            raise MailyardError(refusal)

    def _played(self, call: Any, worker: Any, trial: Trial) -> None:
        try:
            result, files = self.ray.get(call)
        except self.ray.exceptions.RayError as error:
            self._replace(worker)
            self.losses[trial.name] += 1
            if self.losses[trial.name] < TRIES:
                print(f"The worker that played {trial.name} was lost. Another will play it.", file=sys.stderr)
                return self.waiting.appendleft(trial)
            reason = f"{TRIES} workers were lost while they played it. {' '.join(str(error).split())}"
            return self.record(Result(**trial.model_dump(), stop="harness_error", error=reason))
        self.idle.append(worker)
        unpack(files, self.run, trial.name)
        self.record(result)

    def _replace(self, worker: Any) -> None:
        self.ray.kill(worker)
        self._add_worker()
