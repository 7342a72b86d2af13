"""Regrading a run, in a child process with an empty database, so that nothing but the folder can decide it."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from mailyard.errors import MailyardError
from mailyard.isolation import python_command
from mailyard.runs.reading import SavedRun


class Regraded(BaseModel):
    """Either the score, which the replay has confirmed, or what went wrong."""

    name: str
    score: float | None = None
    error: str | None = None


def regrade(folder: str | Path) -> Iterator[Regraded]:
    """Replay each episode of a run. Raises `DamagedRun` if the run's own files can't be read."""
    run = SavedRun(folder)
    run.episodes()
    with tempfile.TemporaryDirectory(prefix="mailyard-", ignore_cleanup_errors=True) as data:
        command = python_command("mailyard.server.runs.regrading", str(run.path))
        environment = os.environ | {"MAILYARD_DATA": data, "DATABASE_URL": ""}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, start_new_session=True) as child:
            assert child.stdout
            try:
                for line in child.stdout:
                    yield Regraded(**json.loads(line))
                if code := child.wait():
                    raise MailyardError(f"The replay stopped early, with code {code}.")
            finally:
                child.kill()
