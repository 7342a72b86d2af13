"""What keeps a server's database from growing without end. `docs/limits.md` says what goes, and when."""

import logging
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from typing import NoReturn

from django.conf import settings
from django.db import connection, transaction

from mailyard.server.models import OpenEnvSession
from webmail.store import expiry
from webmail.store.collecting import BLOCKS_AT_ONCE, collect_shared, collect_templates

SHORTEST_PAUSE, LONGEST_PAUSE = 30, 300
_BATCH = 500

_log = logging.getLogger("django.collector")


def collect() -> float:
    """One round, which any number of processes may run at once. Returns the seconds spent searching."""
    since = expiry.idle_since()
    if since:
        _expire_episodes(since)
        _expire_sessions(since)
        expiry.forget_old_expiries()
    collect_templates(since)
    return collect_shared()


def collect_forever() -> NoReturn:
    """Every worker runs this. One of them collects, and the others wait to take over when it ends."""
    with closing(sqlite3.connect(settings.DATA_DIR / "collect.lock", timeout=0)) as lock:
        while not _took(lock):
            time.sleep(SHORTEST_PAUSE)
        _collect_in_rounds()


def _took(lock: sqlite3.Connection) -> bool:
    try:
        # Without a journal the lock needs no room on the disk.
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN IMMEDIATE")
    except sqlite3.OperationalError:
        return False
    return True


def _collect_in_rounds() -> NoReturn:
    shortest = min(SHORTEST_PAUSE, settings.IDLE_SECONDS or SHORTEST_PAUSE)
    pause: float = shortest
    while True:
        time.sleep(pause)
        try:
            # A large database takes long to search, so it is searched less often.
            pause = min(max(shortest, 10 * collect()), LONGEST_PAUSE)
        except Exception:
            _log.exception("Idle episodes and unused mail could not be freed. The next round will try again.")
        finally:
            connection.close()


def _expire_episodes(since: datetime) -> None:
    idle = expiry.idle_episodes(since)
    for start in range(0, len(idle), BLOCKS_AT_ONCE):
        with transaction.atomic():
            for number in idle[start : start + BLOCKS_AT_ONCE]:
                keys = OpenEnvSession.objects.filter(episode=number).values_list("key", flat=True)
                expiry.expire_episode(number, since, *(f"session {key}" for key in keys))


def _expire_sessions(since: datetime) -> None:
    """Those of classification, which have no episode to go with."""
    idle = OpenEnvSession.objects.select_for_update(skip_locked=True).filter(episode=None, used_at__lt=since)
    while True:
        with transaction.atomic():
            keys = list(idle.values_list("key", flat=True)[:_BATCH])
            if not keys:
                return
            OpenEnvSession.objects.filter(key__in=keys).delete()
            expiry.remember_expired(*(f"session {key}" for key in keys))
