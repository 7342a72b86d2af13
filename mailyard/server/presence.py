"""How a command finds the server that runs on its data folder, without trying any port."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.conf import settings
from filelock import FileLock, Timeout


@contextmanager
def announced(url: str) -> Iterator[None]:
    """The lock ends with its process, so a server that was killed leaves no false note. Of several, the first wins."""
    with ExitStack() as stack:
        # A command that is looking holds the lock for a moment.
        with suppress(Timeout):
            stack.enter_context(_lock().acquire(timeout=0.2))
            (settings.DATA_DIR / "server-url").write_text(url, encoding="utf-8")
        yield


def running_server() -> str | None:
    try:
        with _lock().acquire(timeout=0):
            return None
    except Timeout:
        return (settings.DATA_DIR / "server-url").read_text(encoding="utf-8")


def _lock() -> FileLock:
    return FileLock(settings.DATA_DIR / "server.lock")
