"""The ASGI application: `/ws`, and all else through WSGI.

Django's own ASGI handler starts a thread, and so a database connection, for every request. A pool keeps both few.
"""

from typing import Any

from a2wsgi import WSGIMiddleware

from mailyard.server import wsgi
from mailyard.server.openenv.websocket import converse
from mailyard.server.serving import THREADS_PER_WORKER
from mailyard.server.sites import require_our_host, require_our_page
from webmail.errors import Refused

_django = WSGIMiddleware(wsgi.application, workers=THREADS_PER_WORKER)  # type: ignore[arg-type]


async def application(scope: Any, receive: Any, send: Any) -> None:
    async def next_event() -> Any:
        # a2wsgi needs a coroutine, and granian's `receive` gives only an awaitable.
        return await receive()

    if scope["type"] == "websocket" and scope["path"] == "/ws":
        if _is_welcome(scope):
            await converse(receive, send, _django.executor)
        else:
            await receive()
            await send({"type": "websocket.close"})
    else:
        await _django(scope, next_event, send)


def _is_welcome(scope: Any) -> bool:
    """A browser lets any page open a WebSocket to any server, and no middleware sees the handshake."""
    headers = {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in scope["headers"]}
    try:
        require_our_host(headers.get("host", "localhost"))
        require_our_page(headers)
    except Refused:
        return False
    return True
