"""The WSGI application, for `mailyard serve` or any other server."""

from typing import Any

from django.core.handlers.wsgi import WSGIHandler

from mailyard.isolation import set_up_django

set_up_django()

from mailyard.server.faults import WholeBody  # noqa: E402

_django = WSGIHandler()


def application(environ: dict[str, Any], start_response: Any) -> Any:
    if (length := str(environ.get("CONTENT_LENGTH", ""))).isdecimal():
        environ["wsgi.input"] = WholeBody(environ["wsgi.input"], int(length))
    return _django(environ, start_response)
