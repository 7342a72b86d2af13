"""A server of one's own, in a child process."""

import os
import secrets
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from mailyard.client import Yard
from mailyard.errors import MailyardError
from mailyard.isolation import python_command, task_paths

SECONDS_TO_STOP = 10


@contextmanager
def serve(
    *,
    data: str | os.PathLike[str] | None = None,
    database_url: str | None = None,
    host: str = "127.0.0.1",
    port: int = 0,
    workers: int = 1,
    public_url: str | None = None,
    openenv: bool = False,
    idle_time: str | None = None,
    max_episodes: int | None = None,
    tasks: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
) -> Iterator[Yard]:
    """Start a server for the length of a `with` block, and give a client of it.

    It takes a free port, a new control token and a temporary data folder unless told otherwise. It ignores the
    environment's settings, whose DATABASE_URL may well be the caller's own. `tasks` is one path or several, as
    for `--tasks`.
    """
    with ExitStack() as stack:
        if data is None:
            data = stack.enter_context(tempfile.TemporaryDirectory(prefix="mailyard-", ignore_cleanup_errors=True))
        token = secrets.token_hex(24)
        settings = {
            "MAILYARD_DATA": os.fspath(data),
            "MAILYARD_TOKEN": token,
            "MAILYARD_PUBLIC_URL": public_url or "",
            "MAILYARD_OPENENV": "1" if openenv else "",
            "MAILYARD_TASKS": task_paths([tasks] if isinstance(tasks, str | os.PathLike) else tasks),
            "MAILYARD_IDLE_TIME": idle_time or "",
            "MAILYARD_MAX_EPISODES": "" if max_episodes is None else str(max_episodes),
            "DATABASE_URL": database_url or "",
        }
        flags = (f"--host={host}", f"--port={port}", f"--workers={workers}")
        process = subprocess.Popen(
            python_command("mailyard", "serve", "--embedded", *flags),
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            # Ctrl+C at a prompt or in a notebook must not take the server down with the interrupted line.
            start_new_session=True,
        )
        stack.callback(_stop, process)
        yield stack.enter_context(Yard(_url_of(process), token))


def _url_of(process: subprocess.Popen[str]) -> str:
    assert process.stdout and process.stderr
    last_words: deque[str] = deque(maxlen=1)
    relay = threading.Thread(target=_relay, args=(process.stderr, last_words), daemon=True)
    relay.start()
    for line in process.stdout:
        if line.startswith("http://"):
            return line.strip()
    relay.join(SECONDS_TO_STOP)
    reason = "".join(last_words).strip().removeprefix("mailyard: ") or f"it ended with code {process.wait()}."
    raise MailyardError(f"The server did not start: {reason}")


def _relay(stream: IO[str], last_words: deque[str]) -> None:
    with stream:
        for line in stream:
            last_words.append(line)
            # The pipe must be drained even when our own stream is closed, or the server would block on it.
            with suppress(OSError, ValueError):
                sys.stderr.write(line)


def _stop(process: subprocess.Popen[str]) -> None:
    assert process.stdin and process.stdout
    process.stdin.close()
    # A fork of the caller may hold the pipe open too.
    process.terminate()
    try:
        process.wait(SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    process.stdout.close()
