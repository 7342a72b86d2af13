"""SQLite's log, while the collector deletes."""

import sqlite3
from contextlib import closing

import pytest

from webmail.store.write_ahead import restart_long_log

LIMIT, ROW = 100_000, 40_000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mail.sqlite3"


@pytest.fixture
def database(file):
    """Its log never starts over by itself, as when another writer is always in the way."""
    with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as database:
        database.executescript(f"""
            PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LIMIT};
            CREATE TABLE rows (data);
        """)
        yield database


def log_sizes(database, file, batches):
    for _ in range(batches):
        database.execute("INSERT INTO rows VALUES (randomblob(?))", [ROW])
        restart_long_log(database)
        yield file.with_name(f"{file.name}-wal").stat().st_size


def test_the_log_passes_its_limit_by_one_batch_at_most(database, file):
    assert LIMIT < max(log_sizes(database, file, 30)) < LIMIT + 2 * ROW
    assert database.execute("SELECT count(*) FROM rows").fetchone() == (30,)


def test_a_reader_keeps_its_view_and_the_log_until_it_has_finished(database, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM rows").fetchall()

        assert max(log_sizes(database, file, 4)) > 4 * ROW
        assert reader.execute("SELECT count(*) FROM rows").fetchone() == (0,)

    assert min(log_sizes(database, file, 2)) <= LIMIT
    assert database.execute("PRAGMA busy_timeout").fetchone() == (60_000,)
