"""Fixtures for other people's tests.

pytest loads this wherever Mailyard is installed, so it imports only the HTTP client, starts nothing until a fixture is
used, and gives every fixture the prefix `mailyard_`.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Any

import pytest

from mailyard.client import Episode, Yard
from mailyard.embedded import serve
from mailyard.errors import ApiError
from mailyard.testing import Mailbox


@pytest.fixture(scope="session")
def mailyard_server() -> Iterator[Yard]:
    """A client of a Mailyard server in a child process. Override it to use a server that is already running."""
    with serve() as yard:
        yield yard


@pytest.fixture
def mailyard_mailbox(mailyard_server: Yard) -> Iterator[Callable[..., Mailbox]]:
    """`mailyard_mailbox(task="blank", seed=0, skin=None, options=None)` gives a mailbox that lasts for the test."""
    with ExitStack() as stack:

        def start(
            task: str = "blank", seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
        ) -> Mailbox:
            episode = mailyard_server.start(task, seed, skin, options)
            stack.callback(_free, episode)
            return Mailbox(episode)

        yield start


def _free(episode: Episode) -> None:
    # The test may have deleted it.
    with suppress(ApiError):
        episode.delete()
