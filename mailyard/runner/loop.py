"""Playing trials, several at a time."""

import queue
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from mailyard.client import Yard
from mailyard.runner.agents import Agent, agent_named
from mailyard.runner.folder import RunFolder
from mailyard.runner.plan import Trial
from mailyard.runner.playing import play_trial
from mailyard.runner.results import Result
from mailyard.runner.setup import Setup

T = TypeVar("T")


def play_all(
    yard: Yard,
    agent: str,
    trials: Sequence[Trial],
    setup: Setup,
    *,
    jobs: int,
    folder: RunFolder,
    record: Callable[[Result], None],
) -> None:
    """Play every trial, calling `record` in this thread as each one ends."""
    agents = [agent_named(agent, setup) for _ in range(min(jobs, len(trials)))]
    idle: queue.SimpleQueue[Agent] = queue.SimpleQueue()
    for each in agents:
        idle.put(each)

    def play(trial: Trial) -> Result:
        player = idle.get()
        try:
            return play_trial(yard, player, trial, setup, folder.path)
        finally:
            idle.put(player)

    with _interrupted_by_signals(), _threads_for(agents) as threads:
        # An agent that can't be loaded, or a missing browser, is said once, before any episode.
        list(_as_they_end([threads.submit(each.prepare) for each in agents]))
        for result in _as_they_end([threads.submit(play, trial) for trial in trials]):
            record(result)


def _as_they_end(futures: Sequence[Future[T]]) -> Iterator[T]:
    ended: queue.SimpleQueue[Future[T]] = queue.SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)
    left = len(futures)
    while left:
        try:
            # A signal that reaches another thread is only handled once this one wakes.
            future = ended.get(timeout=0.2)
        except queue.Empty:
            continue
        left -= 1
        yield future.result()


@contextmanager
def _interrupted_by_signals() -> Iterator[None]:
    """Treat `kill` and a closed terminal as Ctrl+C, so that the agents are stopped too. `nohup` is respected."""
    ending = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    in_main_thread = threading.current_thread() is threading.main_thread()
    taken = [each for each in ending if in_main_thread and signal.getsignal(each) is signal.SIG_DFL]
    for each in taken:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in taken:
            signal.signal(each, signal.SIG_DFL)


@contextmanager
def _threads_for(agents: Sequence[Agent]) -> Iterator[ThreadPoolExecutor]:
    threads = ThreadPoolExecutor(len(agents))
    try:
        yield threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for agent in agents:
            agent.close()
        threads.shutdown()
