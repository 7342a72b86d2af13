"""Running audits: in a database that lives in memory, in several processes if asked, with a browser if needed."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import cache, partial

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from mailyard.isolation import set_up_django
from mailyard.server.recording import Recorder
from tasks.audit.auditor import audit
from tasks.audit.findings import Audit
from tasks.registry import get_task


def audits(cases: Sequence[tuple[str, str]], seeds: Sequence[int], jobs: int, browser: bool) -> Iterator[Audit]:
    """The audit of each task and skin, in order."""
    audit_one = partial(_audit, seeds=seeds, browser=browser)
    if min(jobs, len(cases)) == 1:
        yield from map(audit_one, cases)
        return
    pool = ProcessPoolExecutor(min(jobs, len(cases)), multiprocessing.get_context("spawn"), set_up_django)
    try:
        yield from pool.map(audit_one, cases)
    finally:
        pool.shutdown(cancel_futures=True)


def _audit(case: tuple[str, str], seeds: Sequence[int], browser: bool) -> Audit:
    with scratch_database(), closing(Recorder()) as recorder:
        return audit(get_task(case[0]), case[1], seeds, recorder.solve, browser=browser)


@contextmanager
def scratch_database() -> Iterator[None]:
    usual, scratch = connections[DEFAULT_DB_ALIAS], _in_memory()
    connections[DEFAULT_DB_ALIAS] = scratch
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual


@cache
def _in_memory() -> BaseDatabaseWrapper:
    settings = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    database = ConnectionHandler(settings)[DEFAULT_DB_ALIAS]
    with database.schema_editor(atomic=False) as editor:
        for model in apps.get_models():
            editor.create_model(model)
    return database
