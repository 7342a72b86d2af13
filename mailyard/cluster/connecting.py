"""Joining a cluster, and what is sent to it ahead of the workers."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mailyard.errors import MailyardError
from mailyard.runner.turn import describe

SECONDS_TO_CONNECT = 10
_MODEL_SETTINGS = ("API_BASE_URL", "MODEL_NAME", "MODEL_PARAMETERS", "HF_TOKEN", "OPENAI_API_KEY")


@contextmanager
def connected(address: str, agent: str, run: Path) -> Iterator[Any]:
    """The module `ray`, connected to the cluster."""
    require_listener(address)
    try:
        import ray
    except ImportError as error:
        raise MailyardError("--ray needs an extra: pip install 'mailyard[ray]'") from error
    try:
        ray.init(address, runtime_env=runtime_env(agent, run), logging_level=logging.WARNING)
    except Exception as error:
        raise MailyardError(f"The Ray cluster {address} could not be used. {describe(error)}") from error
    try:
        yield ray
    finally:
        ray.shutdown()


def require_listener(address: str) -> None:
    """Ray itself would go on trying a wrong address for minutes."""
    if address == "auto":
        return
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not (host and port) or "/" in address:
        raise MailyardError(f"{address!r} is not the address of a Ray cluster. Give its head's HOST:PORT, or auto.")
    try:
        socket.create_connection((host, port), SECONDS_TO_CONNECT).close()
    except (OSError, UnicodeError) as error:
        raise MailyardError(f"No Ray cluster answers at {address}. {describe(error)}") from error


def runtime_env(agent: str, run: Path) -> dict[str, Any]:
    """A user's agent travels with the current folder, less the runs in it, which hold the answers."""
    if agent == "llm":
        return {"env_vars": {name: os.environ[name] for name in _MODEL_SETTINGS if name in os.environ}}
    if ":" not in agent:
        return {}
    here = Path.cwd().resolve()
    runs = {run.resolve(), here / "runs", *(results.parent for results in here.glob("*/results.jsonl"))}
    inside = sorted(folder.relative_to(here).as_posix() for folder in runs if here in folder.parents)
    return {"working_dir": str(here), "excludes": [f"/{_literally(folder)}/" for folder in inside]}


def _literally(path: str) -> str:
    return "".join(f"\\{character}" if character in "\\*?[]" else character for character in path)
