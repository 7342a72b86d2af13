"""One trial: start an episode, let the agent play it, grade what it left, and save it."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mailyard.client import Episode, Yard
from mailyard.errors import ApiError, MailyardError
from mailyard.runner.agents import Agent
from mailyard.runner.limits import Watch, steps_in
from mailyard.runner.plan import Trial
from mailyard.runner.results import Result
from mailyard.runner.setup import Setup
from mailyard.runner.turn import Assignment, Outcome, Usage, describe
from mailyard.runs import Record, save_episode


def play_trial(yard: Yard, agent: Agent, trial: Trial, setup: Setup, run: Path) -> Result:
    """`run` is the run's folder. Whatever fails, the result says so: this doesn't raise."""
    known = trial.model_dump() | {"folder": f"episodes/{trial.name}"}
    folder = run.resolve() / known["folder"]
    try:
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
        agent.prepare()
        episode = yard.start(trial.task, seed=trial.seed, skin=trial.skin, options=trial.options)
        known |= {"episode_id": episode.id, "browser": agent.browser}
        assignment = Assignment(
            trial=trial,
            url=episode.url,
            instruction=episode.instruction,
            api_url=episode.api_url,
            api_token=episode.api_token,
            folder=folder,
            max_steps=setup.max_steps or trial.max_steps,
            observation=setup.observation,
        )
        began = time.perf_counter()
        with Watch(episode, agent, assignment.max_steps, setup.timeout) as watch:
            outcome = agent.play(assignment)
            known["seconds"] = round(time.perf_counter() - began, 3)
        if watch.stop:
            outcome = Outcome(stop=watch.stop)
        if agent.closed:
            raise MailyardError("The run was stopped.")
        if outcome.stop == "harness_error":
            return Result(**known, stop=outcome.stop, error=outcome.error)
        return Result(**known | _conclude(episode, agent, assignment, outcome, run))
    except Exception as error:
        reason = str(error) if isinstance(error, MailyardError) else describe(error)
        return Result(**known, stop="harness_error", error=reason)


def _conclude(played: Episode, agent: Agent, assignment: Assignment, outcome: Outcome, run: Path) -> dict[str, Any]:
    episode = played
    try:
        grade = played.finish(outcome.answer)
    except ApiError as error:
        if not outcome.answer or error.status >= 500:
            raise
        refused = {"stop": "agent_error", "error": f"The answer was refused. {error}"}
        grade, outcome = played.finish(), outcome.model_copy(update=refused)
    steps = steps_in(played.journal())
    if len(steps) > assignment.max_steps and not agent.counts_steps:
        # How far an agent gets past the limit before it is stopped is chance, so none of that may count.
        episode = played.fork(steps[assignment.max_steps].step - 1)
        grade, steps, outcome = episode.finish(), steps[: assignment.max_steps], Outcome(stop="max_steps")
        assignment.final.unlink(missing_ok=True)
    file = save_episode(run, assignment.trial.name, episode) / "episode.json"
    record = Record.model_validate_json(file.read_bytes())
    if episode is not played:
        _keep_trail(record, played)
        file.write_text(record.model_dump_json(), encoding="utf-8")
    if not assignment.final.exists():
        # The grade stands without a picture.
        with suppress(MailyardError, OSError):
            agent.photograph(assignment.model_copy(update={"url": episode.url}))
    counted = len(record.log) if agent.counts_steps else len(steps)
    return grade.model_dump() | {
        "episode_id": episode.id,
        # An agent that ended the episode itself gave its answer to the server.
        "answer": record.answer or None,
        "steps": counted if outcome.steps is None else outcome.steps,
        "usage": outcome.usage or _logged_usage(record),
        "stop": outcome.stop,
        "error": outcome.error,
    }


def _keep_trail(record: Record, played: Episode) -> None:
    """Give a fork's record what the agent viewed and logged up to the fork."""
    whole = Record.model_validate(played.yard.request("GET", f"episodes/{played.id}/record"))
    last = record.journal[-1].step - 1
    record.views = [view for view in whole.views if view.step <= last]
    record.log = [line for line in whole.log if line["step"] <= last]


def _logged_usage(record: Record) -> Usage | None:
    for line in reversed(record.log):
        with suppress(ValidationError):
            return Usage.model_validate(line.get("usage"))
    return None
