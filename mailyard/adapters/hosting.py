"""The tasks and the server, for frameworks that make episodes in the user's process and never say when all are over."""

import atexit
import json
import os
import subprocess
import threading
from contextlib import ExitStack
from functools import cache

from mailyard.client import Yard, connect
from mailyard.embedded import serve
from mailyard.errors import MailyardError
from mailyard.isolation import python_command
from mailyard.types import Task

_starting = threading.Lock()


@cache
def installed_tasks() -> tuple[Task, ...]:
    """A child process lists them, because `tasks` may be the user's own package here, and so may DATABASE_URL."""
    command = python_command("mailyard", "tasks", "--json")
    listed = subprocess.run(
        command, env=os.environ | {"DATABASE_URL": ""}, capture_output=True, text=True, errors="replace"
    )
    if listed.returncode:
        raise MailyardError(f"The tasks could not be listed: {listed.stderr.strip()[-500:]}")
    return tuple(Task.model_validate(task) for task in json.loads(listed.stdout))


def shared_yard(server: str | None = None) -> Yard:
    """A client of `server`, whose token is MAILYARD_TOKEN, or of a server that lasts as long as this process."""
    with _starting:
        return _yard(server, os.getpid())


@cache
def _yard(server: str | None, process: int) -> Yard:
    # A fork gets its own, since it can't share its parent's connections.
    running = ExitStack()
    atexit.register(lambda: running.close() if os.getpid() == process else None)
    return running.enter_context(connect(server) if server else serve())
