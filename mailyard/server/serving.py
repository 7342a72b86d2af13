"""Preparing the database and running the application under granian."""

import errno
import gc
import multiprocessing
import os
import socket
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.urls import get_resolver
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django

# More threads only queue for the interpreter and for SQLite's one writer.
THREADS_PER_WORKER = 4
SECONDS_TO_FINISH_REQUESTS = 3


def migrate() -> None:
    try:
        with _one_server_at_a_time():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name, reason = settings.DATABASES["default"]["NAME"], " ".join(str(error).split())
        raise MailyardError(f"The database {name} could not be prepared: {reason}") from error


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor == "postgresql":
        # The others may be on other machines. The lock ends with the connection.
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(hashtext('mailyard migrations'))")
            yield
    else:
        # SQLite's lock works on every system.
        with closing(sqlite3.connect(settings.DATA_DIR / "migrate.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield


def free_address(host: str, port: int) -> tuple[str, int]:
    """The numeric address to listen on, with a free port in place of 0.

    Granian binds with SO_REUSEPORT, so without this check a second server would silently share the first one's port.
    """
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return probe.getsockname()[:2]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise MailyardError(
                f"Port {port} on {host} is already in use. Stop what uses it, or choose another with --port."
            ) from error
        raise MailyardError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def local_host(address: str) -> str:
    """Where this machine reaches a server that listens on the address."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)


def run(address: str, port: int, workers: int, *, on_ready: Callable[[], None], until_stdin_closes: bool) -> None:
    """Serve until interrupted."""
    # Loaded before the workers exist, so that a fault is reported once and forked workers start warm.
    _application()
    connections.close_all()
    server = Server(
        f"{_module()}:application",
        address=address,
        port=port,
        interface=Interfaces.ASGINL if settings.OPENENV else Interfaces.WSGI,
        workers=workers,
        # Under ASGI the application has a pool of its own.
        blocking_threads=1 if settings.OPENENV else THREADS_PER_WORKER,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {name: {"class": "logging.StreamHandler"} for name in ("console", "access")}},
    )

    def supervise() -> None:
        _wait_for_listener(local_host(address), port)
        on_ready()
        if until_stdin_closes:
            while os.read(0, 1024):
                pass
            server.signal_handler_interrupt()

    threading.Thread(target=supervise, daemon=True).start()
    threading.Thread(target=import_module("mailyard.server.collector").collect_forever, daemon=True).start()
    # Granian's own loader would put the current folder, and so a user's packages, first on the path.
    server.serve(target_loader=_start_worker, wrap_loader=False)


def _wait_for_listener(host: str, port: int) -> None:
    while True:
        try:
            socket.create_connection((host, port)).close()
            return
        except OSError:
            time.sleep(0.02)


def _module() -> str:
    return "mailyard.server.openenv.asgi" if settings.OPENENV else "mailyard.server.wsgi"


def _application() -> Callable[..., Any]:
    set_up_django()
    application = import_module(_module()).application
    get_resolver().check()
    # Python's cycle collector would go through every module again and again, for 100 ms each time.
    gc.freeze()
    gc.set_threshold(20_000)
    return application


def _start_worker() -> Callable[..., Any]:
    if parent := multiprocessing.parent_process():

        def follow_parent() -> None:
            parent.join()
            os._exit(1)

        # A server that is killed outright must not leave workers holding its port.
        threading.Thread(target=follow_parent, daemon=True).start()
    return _application()
