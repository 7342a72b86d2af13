"""A server to measure, on loopback and with a scratch data folder."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

from mailyard.bench.figures import Floor, Stopwatch
from mailyard.bench.sizes import Sizes
from mailyard.bench.wire import Wire
from mailyard.embedded import serve

T = TypeVar("T")
SKINS = ("gmail", "outlook")
LARGE_TASK = Path(__file__).with_name("large_task.py")

Reporter = Callable[[str, int, int], None]
"""Takes what is being done, how many of it are done, and how many there are."""


@dataclass(frozen=True)
class Rig:
    url: str
    token: str
    data: Path
    server: psutil.Process
    wire: Wire
    sizes: Sizes
    report: Reporter

    def each(self, doing: str, items: Sequence[T]) -> Iterator[T]:
        """The items, with their progress shown."""
        for done, item in enumerate(items):
            self.report(doing, done, len(items))
            yield item

    def round_trip(self) -> Floor:
        watch = Stopwatch()
        for _ in range(self.sizes.samples):
            watch.time(self.wire.get, "/health")
        return watch.floor("/health")

    def worker_bytes(self) -> int:
        """The resident memory of the largest worker, or of their supervisor if that is larger."""
        sizes = []
        for process in [self.server, *self.server.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                sizes.append(process.memory_info().rss)
        return max(sizes)

    def database_bytes(self) -> int:
        """The pages that hold something. The file keeps those that were freed, and fills them first."""
        with closing(sqlite3.connect(self.data / "mailyard.sqlite3")) as database:
            used = "SELECT (page_count - freelist_count) * page_size"
            return database.execute(
                f"{used} FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            ).fetchone()[0]

    def disk_bytes(self) -> int:
        """The database's files, its write-ahead log among them."""
        return sum(path.stat().st_size for path in self.data.glob("mailyard.sqlite3*"))


@contextmanager
def new_rig(sizes: Sizes, workers: int, report: Reporter) -> Iterator[Rig]:
    earlier = set(psutil.Process().children())
    with (
        tempfile.TemporaryDirectory(prefix="mailyard-bench-", ignore_cleanup_errors=True) as data,
        serve(data=data, workers=workers, tasks=LARGE_TASK) as yard,
        closing(Wire(yard.url, yard.token)) as wire,
    ):
        [server] = set(psutil.Process().children()) - earlier
        yield Rig(yard.url, yard.token, Path(data), server, wire, sizes, report)
