"""Keeping SQLite's write-ahead log short.

The log starts over only if nothing was added to it while it was copied to the database. SQLite's own copying lets
others write meanwhile, so beside a busy worker a long run of deletions would add all of its pages to the log.
"""

import sqlite3
from pathlib import Path

# Writers wait as long as this does, and a reader such as an export may take minutes.
_MILLISECONDS_FOR_READERS = 200


def restart_long_log(database: sqlite3.Connection) -> None:
    """If the log is past its `journal_size_limit`, copy it while writers wait. Gives up if a reader still needs it."""
    [(limit,)] = database.execute("PRAGMA journal_size_limit")
    [(file,)] = database.execute("SELECT file FROM pragma_database_list WHERE name = 'main'")
    log = Path(f"{file}-wal")
    if database.in_transaction or not log.exists() or not 0 <= limit < log.stat().st_size:
        return
    [(patience,)] = database.execute("PRAGMA busy_timeout")
    database.execute(f"PRAGMA busy_timeout={_MILLISECONDS_FOR_READERS}")
    try:
        database.execute("PRAGMA wal_checkpoint(RESTART)").fetchall()
    finally:
        database.execute(f"PRAGMA busy_timeout={patience}")
