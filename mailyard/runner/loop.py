"""Playing trials, several at a time."""

import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

from mailyard.client import Yard
from mailyard.errors import MailyardError
from mailyard.runner.agents import Agent, agent_named
from mailyard.runner.plan import Trial
from mailyard.runner.results import Result, RunFolder
from mailyard.runner.turn import Assignment, describe


def play_trial(yard: Yard, agent: Agent, trial: Trial, log: Path) -> Result:
    """Start an episode, let the agent play it, and grade what it left."""
    known = trial.model_dump()
    try:
        agent.prepare()
        episode = yard.start(trial.task, seed=trial.seed, skin=trial.skin, options=trial.options)
        known["episode_id"] = episode.id
        assignment = Assignment(
            trial=trial,
            url=episode.url,
            instruction=episode.instruction,
            api_url=episode.api_url,
            api_token=episode.api_token,
            folder=log.resolve().parent,
            max_steps=trial.max_steps,
        )
        began = time.perf_counter()
        outcome = agent.play(assignment)
        known["seconds"] = round(time.perf_counter() - began, 3)
        if outcome.stop == "harness_error":
            return Result(**known, stop=outcome.stop, error=outcome.error)
        grade = episode.finish(outcome.answer)
        known["steps"] = sum(entry.by_agent and entry.op != "finish" for entry in episode.journal())
        # An agent that ended the episode itself gave its answer to the server.
        known["answer"] = yard.episode(episode.id).answer or None
        return Result(**grade.model_dump(), **known, stop=outcome.stop, error=outcome.error)
    except Exception as error:
        reason = str(error) if isinstance(error, MailyardError) else describe(error)
        return Result(**known, stop="harness_error", error=reason)


def play_all(
    yard: Yard, agent: str, trials: Sequence[Trial], *, jobs: int, folder: RunFolder, record: Callable[[Result], None]
) -> None:
    """Play every trial, calling `record` in this thread as each one ends."""
    agents = [agent_named(agent) for _ in range(min(jobs, len(trials)))]
    idle: queue.SimpleQueue[Agent] = queue.SimpleQueue()
    for each in agents:
        idle.put(each)

    def play(trial: Trial) -> Result:
        player = idle.get()
        try:
            return play_trial(yard, player, trial, folder.log(trial))
        finally:
            idle.put(player)

    with _interrupted_by_signals(), _threads_for(agents) as threads:
        # An agent that can't be loaded, or a missing browser, is said once, before any episode.
        list(threads.map(lambda each: each.prepare(), agents))
        for future in as_completed([threads.submit(play, trial) for trial in trials]):
            record(future.result())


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
