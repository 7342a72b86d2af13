"""The floor of work in the database: the same amount of it in SQLite, with no Django, index or journal."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from mailyard.bench.figures import Floor, Stopwatch
from mailyard.bench.wire import Json

# About as wide as a message's state.
_COLUMNS = [f"c{number}" for number in range(20)]
_COPY = f"INSERT INTO copies SELECT NULL, {', '.join(_COLUMNS)} FROM rows"
_SAMPLES = 9


class Bare:
    """A mailbox as two plain tables: a row of small numbers for each of its objects, and the text of each message."""

    def __init__(self, database: sqlite3.Connection, rows: int, texts: Sequence[str]) -> None:
        self._database, self._rows, self._texts = database, rows, [(text,) for text in texts]
        database.executescript(
            f"""
            PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=8000;
            CREATE TABLE rows (id INTEGER PRIMARY KEY, {", ".join(_COLUMNS)});
            CREATE TABLE copies (id INTEGER PRIMARY KEY, {", ".join(_COLUMNS)});
            CREATE TABLE texts (id INTEGER PRIMARY KEY, text);
            CREATE TABLE new_texts (id INTEGER PRIMARY KEY, text);
            """
        )
        with database:
            values = ([number] * len(_COLUMNS) for number in range(rows))
            database.executemany(f"INSERT INTO rows VALUES (NULL{', ?' * len(_COLUMNS)})", values)
            database.executemany("INSERT INTO texts VALUES (NULL, ?)", self._texts)

    def copy(self) -> Floor:
        return self._time(f"copying {self._rows:,} rows", lambda: self._database.execute(_COPY))

    def store(self) -> Floor:
        insert = "INSERT INTO new_texts VALUES (NULL, ?)"
        return self._time(
            f"storing {len(self._texts):,} texts", lambda: self._database.executemany(insert, self._texts)
        )

    def read(self) -> Floor:
        return self._query(f"reading {self._rows:,} rows", "SELECT * FROM rows")

    def newest(self, count: int) -> Floor:
        rows = f"SELECT *, (SELECT COUNT(*) FROM rows WHERE c0 >= 0) FROM rows ORDER BY id DESC LIMIT {count}"
        return self._query(f"counting {self._rows:,} rows", rows)

    def scan(self, word: str) -> Floor:
        return self._query(f"scanning {len(self._texts):,} texts", "SELECT id FROM texts WHERE instr(text, ?)", word)

    def update(self) -> Floor:
        return self._query(f"updating {self._rows:,} rows", "UPDATE rows SET c0 = c0 + 1")

    def bytes_of_a_copy(self) -> float:
        before = self._pragma("page_count")
        self.copy()
        return (self._pragma("page_count") - before) * self._pragma("page_size") / _SAMPLES

    def _pragma(self, name: str) -> int:
        return self._database.execute(f"PRAGMA {name}").fetchone()[0]

    def _query(self, what: str, sql: str, *parameters: str) -> Floor:
        return self._time(what, lambda: self._database.execute(sql, parameters).fetchall())

    def _time(self, what: str, work: Callable[[], object]) -> Floor:
        def commit() -> None:
            with self._database:
                work()

        watch = Stopwatch()
        for _ in range(_SAMPLES):
            watch.time(commit)
        return watch.floor(what)


@contextmanager
def bare_like(state: Json) -> Iterator[Bare]:
    """The bare form of an episode's state."""
    rows = sum(len(value) for value in state.values() if isinstance(value, list))
    texts = [f"{message['subject']}\n{message['text']}" for message in state["messages"]]
    with (
        tempfile.TemporaryDirectory(prefix="mailyard-bench-") as folder,
        closing(sqlite3.connect(Path(folder) / "bare.sqlite3")) as database,
    ):
        yield Bare(database, rows, texts)
