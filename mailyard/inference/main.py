"""Play the six OpenEnv tasks with the model MODEL_NAME at API_BASE_URL, whose key is HF_TOKEN.

ENV_URL names a server that was started with --openenv. Without it, one is started for the run.
"""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from statistics import fmean

import httpx
from rich.console import Console
from rich.table import Table
from rich.text import Text

from mailyard.chat import Chat, checked_url
from mailyard.client import is_loopback
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.inference.playing import Result, call, play
from mailyard.printing import printable


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the seed of every task (default: %(default)s)")
    seed = parser.parse_args(argv).seed
    try:
        with ExitStack() as stack:
            endpoint, model = _required("API_BASE_URL"), _required("MODEL_NAME")
            chat = stack.enter_context(Chat(endpoint, model, os.environ.get("HF_TOKEN")))
            url = checked_url(os.environ.get("ENV_URL") or stack.enter_context(serve(openenv=True)).url, "ENV_URL")
            server = stack.enter_context(httpx.Client(base_url=url, timeout=120, trust_env=not is_loopback(url)))
            _run(server, chat, seed)
    except MailyardError as error:
        print(f"inference: {printable(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _required(name: str) -> str:
    if not os.environ.get(name):
        raise MailyardError(f"Set {name}. It has no default.")
    return os.environ[name]


def _run(server: httpx.Client, chat: Chat, seed: int) -> None:
    tasks = call(server, "GET", "tasks")
    _emit("START", model=chat.model, tasks=[task["task_id"] for task in tasks])
    results = [play(server, chat, task, seed, partial(_emit_step, task["task_id"])) for task in tasks]
    mean = round(fmean(result.score for result in results), 9)
    _emit("END", overall_avg_reward=mean, task_scores={result.task_id: result.score for result in results})
    _tabulate(results, mean, chat)


def _emit(kind: str, **fields: object) -> None:
    print(json.dumps({"type": kind, **fields}), flush=True)


def _emit_step(task_id: str | int, step: int, reward: float) -> None:
    _emit("STEP", task_id=task_id, step=step, reward=reward)


def _tabulate(results: list[Result], mean: float, chat: Chat) -> None:
    tokens = f"{chat.usage.input_tokens:,} tokens in, {chat.usage.output_tokens:,} out"
    table = Table("Task", "Score", "Steps", "Bad replies", caption=tokens)
    for result in results:
        bad = f"{result.bad_replies}{', gave up' if result.gave_up else ''}"
        table.add_row(Text(printable(result.task_id)), f"{result.score:.3f}", str(result.steps), bad)
    table.add_section()
    table.add_row("Mean", f"{mean:.3f}")
    Console(stderr=True).print(table)
