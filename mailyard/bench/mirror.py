"""The floor of serving a page: the same bytes and headers, from memory."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from mailyard.bench.wire import Wire


class _Server(ThreadingHTTPServer):
    # A browser opens several connections at once, and one that finds the queue full waits a second.
    request_queue_size = 64


@contextmanager
def mirror_of(origin: str) -> Iterator[str]:
    """The URL of a server that asks `origin` once for each path, whatever the query, and then repeats the reply."""

    @cache
    def reply(path: str) -> bytes:
        with closing(Wire(origin)) as wire:
            response, body = wire.exchange("GET", path)
        fresh = ("content-length", "transfer-encoding", "date")
        headers = [f"{name}: {value}" for name, value in response.getheaders() if name.lower() not in fresh]
        lines = [f"HTTP/1.1 {response.status} {response.reason}", *headers, f"Content-Length: {len(body)}", "", ""]
        return "\r\n".join(lines).encode("latin-1") + body

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            self.wfile.write(reply(self.path.partition("?")[0]))

        def log_message(self, format: str, *args: Any) -> None:
            """A line for each request would be most of the work."""

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
