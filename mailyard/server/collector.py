"""What keeps a server's database from growing without end. `docs/limits.md` says what goes, and when."""

import logging
import os
import threading
import time
from datetime import datetime
from typing import NoReturn

from django.conf import settings
from django.db import connection, transaction

from mailyard.server.models import OpenEnvSession
from webmail.store import expiry
from webmail.store.collecting import BLOCKS_AT_ONCE, batch, collect_shared, collect_templates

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
    """For a thread of the process that supervises the workers.

    In a busy worker it would wait for the interpreter after every row that it reads, and fall ever further behind.
    """
    in_round = threading.Lock()
    if hasattr(os, "register_at_fork"):
        # A worker that was forked during a round would inherit the connection, and perhaps its locks.
        os.register_at_fork(before=in_round.acquire, after_in_parent=in_round.release, after_in_child=in_round.release)
    shortest = min(SHORTEST_PAUSE, settings.IDLE_SECONDS or SHORTEST_PAUSE)
    pause: float = shortest
    while True:
        time.sleep(pause)
        with in_round:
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
        with batch():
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
