"""The WSGI application, for `mailyard serve` or any other server."""

from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from mailyard.isolation import set_up_django
from mailyard.server.turns import Turns

set_up_django()

from mailyard.server.faults import WholeBody  # noqa: E402

_django = WSGIHandler()
# With a database across the network, the threads fill each other's waits instead.
_turns = Turns(0.1 if connection.vendor == "sqlite" else 0)


def application(environ: dict[str, Any], start_response: Any) -> Any:
    if (length := str(environ.get("CONTENT_LENGTH", ""))).isdecimal():
        environ["wsgi.input"] = WholeBody(environ["wsgi.input"], int(length))
    with _turns.take():
        return _django(environ, start_response)
