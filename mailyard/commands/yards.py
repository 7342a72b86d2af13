"""Where `import` and `export` find their episode: in the data folder, or on the server that `--server` names."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mailyard.client import Yard, connect
from mailyard.commands import arguments as types
from mailyard.isolation import set_up_django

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


@contextmanager
def yard_at(server: str | None, port: int = 8000) -> Iterator["Yard | LocalYard"]:
    if server:
        with connect(server) as yard:
            yield yard
        return
    set_up_django()
    from mailyard.server import local, serving

    serving.migrate()
    yield local.LocalYard(port)
