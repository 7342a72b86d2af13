"""Run an agent on tasks, print its scores and write results.jsonl."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path

from rich.console import Console

from mailyard.client import Yard, connect, is_loopback
from mailyard.commands import arguments as types
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.runner import display
from mailyard.runner.agents import agent_named
from mailyard.runner.loop import play_all
from mailyard.runner.plan import plan
from mailyard.runner.results import Result, RunFolder
from mailyard.server.secrets import data_folder


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--agent", required=True, help="reference, noop, package.module:function or cmd:COMMAND")
    add("--task", action="append", default=[], metavar="ID", help="may be repeated (default: all but blank)")
    add("--skin", help="default: each skin that a task has")
    add("--seeds", type=types.seeds, default="0", help="like 3, 0-4 or 0-4,7 (default: %(default)s)")
    add("--options", type=types.json_object, default={}, metavar="JSON", help="the options of the tasks")
    add("--jobs", type=types.positive, default=1, metavar="N", help="episodes at a time (default: %(default)s)")
    add("--out", type=Path, metavar="DIR", help="the run's folder (default: a new one under runs/)")
    add("--server", type=types.base_url, metavar="URL", help="a running server, whose token is in MAILYARD_TOKEN")


def run(arguments: Namespace) -> None:
    agent_named(arguments.agent)  # A misspelt name fails before a server is started.
    folder = RunFolder(arguments.out or _new_folder())
    results: list[Result] = []
    with _server(arguments.server, arguments.jobs) as yard, display.progress_bar() as progress:
        trials = plan(
            yard.tasks(), names=arguments.task, skin=arguments.skin, seeds=arguments.seeds, options=arguments.options
        )
        folder.create()
        bar = progress.add_task("", total=len(trials))

        def record(result: Result) -> None:
            folder.add(result)
            results.append(result)
            progress.advance(bar)
            if result.error:
                progress.console.print(display.failure(result), soft_wrap=True)

        play_all(yard, arguments.agent, trials, jobs=arguments.jobs, folder=folder, record=record)

    Console().print(display.score_table(results))
    print(f"Results: {folder.results}")
    if failed := sum(result.stop == "harness_error" for result in results):
        raise MailyardError(f"{failed} of {len(results)} episodes could not be graded, and are left out of the scores.")


def _new_folder() -> Path:
    return Path("runs", f"{datetime.now().astimezone():%Y%m%d-%H%M%S}-{os.getpid()}")


def _server(url: str | None, jobs: int) -> AbstractContextManager[Yard]:
    if url:
        return connect(url, _token_for(url))
    # The usual data folder, so that `mailyard serve` shows these episodes in the admin afterwards.
    workers = min(jobs, os.cpu_count() or 1)
    return serve(data=data_folder(), database_url=os.environ.get("DATABASE_URL"), workers=workers)


def _token_for(url: str) -> str:
    if token := os.environ.get("MAILYARD_TOKEN"):
        return token
    if is_loopback(url) and (file := data_folder() / "control-token").is_file():
        return file.read_text().strip()
    raise MailyardError(f"Set MAILYARD_TOKEN to the control token of {url}.")
