"""The dataset, each sample's set-up and clean-up, and the scorer."""

from argparse import ArgumentTypeError
from typing import Any, get_args

from anyio import CancelScope, to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentText
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

from mailyard.adapters.hosting import installed_tasks, shared_yard
from mailyard.adapters.inspect.session import Session, current_session, find_session
from mailyard.adapters.inspect.solver import mailbox_agent
from mailyard.adapters.inspect.tools import browser, gmail_api, shown
from mailyard.commands import arguments
from mailyard.errors import MailyardError
from mailyard.runner.plan import Trial, choose, plan
from mailyard.screen import Sight

_SYSTEM = (
    "You do a task in a webmail, with one tool call a turn. Earlier pages may not be shown again, so note in each "
    "reply what you will need later. End with the action `done`."
)


@task
def webmail(
    tasks: str | list[str] | None = None,
    skin: str | None = None,
    seeds: int | str | list[int] = 0,
    observation: Sight = "tree",
    max_steps: int | None = None,
    options: dict[str, Any] | None = None,
    server: str | None = None,
) -> Task:
    """A sample for each task, skin and seed. No argument is a secret, because Inspect logs them all."""
    try:
        # Inspect's command line gives `0,1` as a list of strings.
        numbers = arguments.seeds(str(seeds) if isinstance(seeds, int | str) else ",".join(map(str, seeds)))
    except ArgumentTypeError as error:
        raise MailyardError(f"The seeds are not valid: {error}.") from None
    if observation not in get_args(Sight):
        raise MailyardError(f"observation is {observation!r}, and must be one of {', '.join(get_args(Sight))}.")
    if max_steps is not None and not (type(max_steps) is int and max_steps >= 1):
        raise MailyardError(f"max_steps is {max_steps!r}, and must be a whole number from 1.")
    known = shared_yard(server).tasks() if server else installed_tasks()
    names = [tasks] if isinstance(tasks, str) else tasks or []
    chosen = choose(known, names=names, tags=(), skin=skin, agent="inspect")
    trials = plan(chosen, seeds=numbers, options=options or {}, max_steps=max_steps)
    titles = {each.id: each.title for each in known}
    samples = [
        Sample(
            id=f"{trial.task}-{trial.skin}-{trial.seed}",
            input=titles[trial.task],
            metadata=trial.model_dump(exclude={"attempt"}),
        )
        for trial in trials
    ]
    return Task(
        dataset=samples, setup=open_mailbox(observation, server), solver=mailbox_agent(), scorer=grade(), cleanup=_close
    )


@solver
def open_mailbox(observation: Sight, server: str | None) -> Solver:
    """Start the episode. Its instruction and first page take the place of the sample's input, which is a title."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        session = Session(state.uuid, Trial.model_validate(state.metadata), observation)
        first = await to_thread.run_sync(lambda: session.open(shared_yard(server)))
        state.messages = [
            ChatMessageSystem(content=_SYSTEM),
            ChatMessageUser(content=[ContentText(text=session.episode.instruction), *shown(first)]),
        ]
        # In any other task, the API would be a way around the page that is being measured.
        state.tools = [browser(), gmail_api()] if "api" in session.trial.tags else [browser()]
        return state

    return solve


@scorer(metrics={name: [mean(), stderr(cluster="task")] for name in ("score", "success")})
def grade() -> Scorer:
    """End the episode, and give Mailyard's grade of the mailbox."""

    async def score(state: TaskState, target: Target) -> Score:
        session = current_session()
        result = await to_thread.run_sync(session.finish, state.output.completion)
        lines = [f"{check.name} ({check.earned:.2f} of {check.weight:.2f}): {check.detail}" for check in result.checks]
        lines += [f"Penalty of {penalty.amount:.2f}: {penalty.detail}" for penalty in result.penalties]
        return Score(
            value={"score": result.score, "success": float(result.success)},
            answer=session.answer,
            explanation="\n".join(lines),
            metadata=result.model_dump(mode="json") | {"steps": session.steps},
        )

    return score


async def _close(state: TaskState) -> None:
    if session := find_session():
        with CancelScope(shield=True):
            await to_thread.run_sync(session.close)
