"""Playing a browser solution on an episode that only the caller's own database connection can see."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from socketserver import ThreadingMixIn
from typing import TYPE_CHECKING, Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import DEFAULT_DB_ALIAS, close_old_connections, connections

from mailyard.errors import MailyardError
from tasks.scenario import Api
from webmail.models import Episode

if TYPE_CHECKING:
    from playwright.sync_api import Browser


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


class _Quiet(WSGIRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Recorder:
    """The browser starts when it is first needed, in a thread of its own: Django refuses to run beside its loop."""

    def __init__(self) -> None:
        self._thread, self._stack = ThreadPoolExecutor(1), ExitStack()
        self._browser: Browser | None = None
        self._application: WSGIHandler | None = None
        self._unavailable: MailyardError | None = None

    def solve(self, episode: Episode) -> str | None:
        self._application = self._application or WSGIHandler()
        template = episode.template
        with _serving(self._application) as origin:
            url = origin + episode.path
            api = Api(f"{url}api/", episode.api_token)
            return self._thread.submit(self._solve, url, template.task, template.seed, template.skin, api).result()

    def close(self) -> None:
        """Raises if there was no browser, which is no fault of the task whose solution needed one."""
        self._thread.submit(self._stack.close).result()
        self._thread.shutdown()
        if self._unavailable:
            raise self._unavailable

    def _solve(self, url: str, task: str, seed: int, skin: str, api: Api) -> str | None:
        from playwright.sync_api import sync_playwright

        from mailyard.browser import launch_options, new_context
        from tasks.reference import solve

        if self._browser is None:
            try:
                options = launch_options()
            except MailyardError as error:
                self._unavailable = error
                raise
            playwright = self._stack.enter_context(sync_playwright())
            self._browser = self._stack.enter_context(playwright.chromium.launch(**options))
        with new_context(self._browser) as context:
            page = context.new_page()
            errors: list[Exception] = []
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(url)
            answer = solve(page, task, seed, skin, api=api)
        if errors:
            raise MailyardError(f"A script of the page failed: {errors[0]}")
        return answer


@contextmanager
def _serving(application: WSGIHandler) -> Iterator[str]:
    """A server on loopback whose requests take turns with this thread's connection, inside its transaction."""
    database, turn, closed = connections[DEFAULT_DB_ALIAS], threading.Lock(), threading.Event()

    def in_turn(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        with turn:
            if closed.is_set():
                start_response("503 Service Unavailable", [])
                return []
            connections[DEFAULT_DB_ALIAS] = database
            response = application(environ, start_response)
            try:
                return list(response)
            finally:
                response.close()

    with ExitStack() as stack:
        database.inc_thread_sharing()
        stack.callback(database.dec_thread_sharing)
        for signal in (request_started, request_finished):
            if signal.disconnect(close_old_connections):
                stack.callback(signal.connect, close_old_connections)
        server = stack.enter_context(make_server("127.0.0.1", 0, in_turn, _Server, _Quiet))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            with turn:
                closed.set()
