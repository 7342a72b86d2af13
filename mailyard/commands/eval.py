"""Run an agent on tasks and print its scores.

The run is saved in a folder, with a report.
"""

import os
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import Any, get_args

from rich.console import Console

from mailyard.client import Yard
from mailyard.commands import arguments as types
from mailyard.commands import own_tasks, yards
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.runner import display
from mailyard.runner.agents import InBrowser, agent_named
from mailyard.runner.folder import RunFolder
from mailyard.runner.loop import play_all
from mailyard.runner.manifest import Manifest
from mailyard.runner.plan import Trial, choose, plan
from mailyard.runner.results import Result
from mailyard.runner.setup import Setup, Sight
from mailyard.runner.suites import Suite, suite_named, suite_names
from mailyard.server.secrets import data_folder


def add_arguments(parser: ArgumentParser) -> None:
    add, default = parser.add_argument, Setup()
    add("--agent", required=True, help="reference, noop, llm, package.module:function or cmd:COMMAND")
    add("--suite", metavar="NAME", help=f"fixed tasks, seeds, viewport and limits: {', '.join(suite_names())}")
    add(
        "--task",
        action="append",
        default=[],
        metavar="ID",
        help="a task to run; may be repeated (default: all but blank)",
    )
    own_tasks.add_argument(parser)
    add("--tag", action="append", default=[], help="add the tasks that have this tag; may be repeated")
    add("--skin", help="run on this skin only (default: each that a task has)")
    add("--seeds", type=types.seeds, metavar="A-B", help="such as 3, 0-4 or 0-4,7 (default: 0)")
    add("--options", type=types.json_object, default={}, metavar="JSON", help="the options of the tasks")
    add("--repeats", type=types.positive, default=1, metavar="K", help="attempts at each seed (default: %(default)s)")
    add("--max-steps", type=types.positive, metavar="N", help="for each episode (default: the task's own)")
    add("--timeout", type=types.seconds, metavar="SECONDS", help=f"for each episode (default: {default.timeout:g})")
    add("--viewport", type=types.viewport, metavar="WxH", help=f"the size of the page (default: {default.viewport})")
    add("--observation", choices=get_args(Sight), help=f"what the llm agent sees (default: {default.observation})")
    add("--headed", action="store_true", help="show the browser's window")
    add("--jobs", type=types.positive, metavar="N", help="episodes at a time (default: 1)")
    add("--out", type=Path, metavar="DIR", help="the run's folder, new or to resume (default: a new one under runs/)")
    add("--server", type=types.base_url, metavar="URL", help="a running server, whose token is in MAILYARD_TOKEN")
    add("--ray", metavar="ADDRESS", help="play on the Ray cluster whose head is at HOST:PORT")


def run(arguments: Namespace) -> None:
    suite = None if arguments.suite is None else suite_named(arguments.suite)
    setup = _setup(arguments, suite)
    about_agent = _check_agent(arguments, setup)
    paths = own_tasks.use(arguments)
    if paths and arguments.ray is not None:
        raise MailyardError("--tasks doesn't go with --ray. Install your tasks on every node, as a package.")
    folder = RunFolder(arguments.out or _new_folder())
    with _server(arguments.server, arguments.jobs or 1, paths) as yard:
        manifest = Manifest(
            agent=arguments.agent,
            suite=arguments.suite,
            trials=_trials(arguments, suite, yard),
            **setup.model_dump(exclude={"observation"}) | about_agent,
        )
        with folder.open(manifest) as left:
            if folder.recorded:
                print(f"Resuming: {len(folder.recorded)} of {len(manifest.trials)} episodes are done.")
            if left:
                _play(arguments, yard, left, setup, folder)
            results = list(folder.recorded.values())
            Console().print(display.score_table(results))
            print(f"Results: {folder.results}")
            from mailyard.report import write_report

            print(f"Report: {write_report(folder.path)}")
    if failed := sum(result.stop == "harness_error" for result in results):
        raise MailyardError(
            f"{failed} of {len(results)} episodes could not be graded, and are left out of the scores. "
            f"To try them again, repeat the command with --out {folder.path}."
        )


def _setup(arguments: Namespace, suite: Suite | None) -> Setup:
    given = {name: value for name in Setup.model_fields if (value := getattr(arguments, name)) is not None}
    if suite is None:
        return Setup(**given)
    fixed = {"seeds": suite.seeds, "viewport": suite.viewport, "timeout": suite.timeout}
    for name in ("task", "tasks", "tag", "skin", "options", "max_steps", *fixed):
        if (value := getattr(arguments, name)) and value != fixed.get(name):
            raise MailyardError(f"--{name.replace('_', '-')} would change what the suite {suite.name} fixes. Drop one.")
    return Setup(**given | {"viewport": suite.viewport, "timeout": suite.timeout})


def _check_agent(arguments: Namespace, setup: Setup) -> dict[str, Any]:
    """Refuse what can't work before a server is started. Returns what `run.json` says of the agent."""
    agent = agent_named(arguments.agent)
    for name in ("server", "jobs", "headed"):
        if arguments.ray is not None and getattr(arguments, name):
            raise MailyardError(f"--{name} doesn't go with --ray, whose workers have their own servers and browsers.")
    if setup.headed:
        if not isinstance(agent, InBrowser):
            raise MailyardError(
                f"--headed shows the runner's browser, which the agent {arguments.agent!r} doesn't use."
            )
        from mailyard.browser import launch_options

        launch_options(headed=True)
    if arguments.agent == "llm":
        from mailyard.llm import settings_for_run

        return settings_for_run() | {"observation": setup.observation}
    if arguments.observation:
        raise MailyardError("--observation is for the llm agent. Other agents choose what they look at.")
    return {}


def _trials(arguments: Namespace, suite: Suite | None, yard: Yard) -> list[Trial]:
    if suite:
        return plan(suite.choose(yard.tasks()), seeds=suite.seeds, options={}, repeats=arguments.repeats)
    tags = own_tasks.tags(arguments)
    tasks = choose(yard.tasks(), names=arguments.task, tags=tags, skin=arguments.skin, agent=arguments.agent)
    seeds = arguments.seeds or [0]
    return plan(tasks, seeds=seeds, options=arguments.options, repeats=arguments.repeats, max_steps=arguments.max_steps)


def _play(arguments: Namespace, yard: Yard, trials: list[Trial], setup: Setup, folder: RunFolder) -> None:
    with display.progress_bar() as progress:
        bar = progress.add_task("", total=len(folder.recorded) + len(trials), completed=len(folder.recorded))

        def record(result: Result) -> None:
            folder.add(result)
            progress.advance(bar)
            if result.error:
                progress.console.print(display.failure(result), soft_wrap=True)

        try:
            if arguments.ray is None:
                play_all(yard, arguments.agent, trials, setup, jobs=arguments.jobs or 1, folder=folder, record=record)
            else:
                from mailyard.cluster import play_on_ray

                play_on_ray(arguments.ray, arguments.agent, trials, setup, folder=folder, record=record)
        except KeyboardInterrupt:
            hint = f"Stopped. To resume, repeat the command with --out {folder.path}."
            progress.console.print(hint, markup=False, soft_wrap=True)
            raise


def _new_folder() -> Path:
    return Path("runs", f"{datetime.now().astimezone():%Y%m%d-%H%M%S}-{os.getpid()}")


def _server(url: str | None, jobs: int, tasks: list[str]) -> AbstractContextManager[Yard]:
    if url:
        return yards.running_at(url)
    # The usual data folder, so that `mailyard serve` shows these episodes in the admin afterwards.
    workers = min(jobs, os.cpu_count() or 1)
    return serve(data=data_folder(), database_url=os.environ.get("DATABASE_URL"), workers=workers, tasks=tasks)
