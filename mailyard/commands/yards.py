"""Where a command finds its episodes: in the data folder, or on the server that `--server` names."""

import os
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mailyard.client import Yard, connect, is_loopback
from mailyard.commands import arguments as types
from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django
from mailyard.server.secrets import data_folder

if TYPE_CHECKING:
    from mailyard.server.local import LocalYard


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--mailbox", metavar="ADDRESS", help="one of the episode's mailboxes (default: the primary)")
    parser.add_argument(
        "--server",
        type=types.base_url,
        metavar="URL",
        help="use this server, with the token in MAILYARD_TOKEN (default: the data folder of `mailyard serve`)",
    )


def running_at(url: str) -> Yard:
    """Without MAILYARD_TOKEN, a server on this machine is taken to be the data folder's."""
    if os.environ.get("MAILYARD_TOKEN"):
        return connect(url)
    if is_loopback(url) and (file := data_folder() / "control-token").is_file():
        return connect(url, file.read_text())
    raise MailyardError(f"Set MAILYARD_TOKEN to the control token of {url}.")


@contextmanager
def yard_at(server: str | None, port: int = types.DEFAULT_PORT) -> Iterator["Yard | LocalYard"]:
    if server:
        with running_at(server) as yard:
            yield yard
        return
    set_up_django()
    from mailyard.server import local, serving

    serving.migrate()
    yield local.LocalYard(port)
