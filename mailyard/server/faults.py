"""What can go wrong around any view: a request that is too large or cut short, and a database that is full or away."""

import logging
import re
from collections.abc import Callable
from typing import IO

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError, ProgrammingError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from webmail.api.errors import error_response
from webmail.errors import Refused, TooLarge
from webmail.limits import size_text
from webmail.web.refusals import refusal

_GOOGLE = re.compile(r"/e/[^/]+/api/(?!tools$)")
_PAGE = re.compile(r"/($|e/[^/]+/(?!api/)|episodes/|admin/|sign-in/)")
_POSTGRES_DISK_FULL = "53100"

_log = logging.getLogger("django.request")


class DatabaseFull(Refused):
    status = 507


class DatabaseAway(Refused):
    status = 503


class CutShort(Refused, BadRequest):
    """Also a `BadRequest`, for when a middleware reads the body and no view is there to explain."""


def explain_fault(error: Exception) -> Refused | None:
    """The refusal that stands for an error, or None if it is a bug."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, RequestDataTooBig):
        return TooLarge(f"A request can have at most {size_text(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)}.")
    if isinstance(error, TooManyFieldsSent):
        return TooLarge(f"A request can have at most {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields.")
    if isinstance(error, TooManyFilesSent):
        return TooLarge(f"You can upload at most {settings.DATA_UPLOAD_MAX_NUMBER_FILES:,} files at a time.")
    closed = isinstance(error, ProgrammingError) and "closed database" in str(error)
    return _database_fault(error) if closed or isinstance(error, OperationalError | InterfaceError) else None


def _database_fault(error: Exception) -> Refused:
    cause = error.__cause__
    if getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == _POSTGRES_DISK_FULL:
        _log.error("The database is full: %s", error)
        return DatabaseFull("The database is full, so this was not saved. Delete episodes or free some disk space.")
    _log.error("The database failed", exc_info=error)
    if not connection.in_atomic_block:
        # Django takes any SQLite connection for a sound one, and would keep it.
        connection.close()
    return DatabaseAway("The database failed to answer, and nothing is half done. The server's log has the cause.")


class FaultMiddleware(MiddlewareMixin):
    """Each front gets the sentence in the form that its clients read."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refused = explain_fault(error)
        if refused is None:
            return None
        if _GOOGLE.match(request.path):
            return error_response(refused)
        if _PAGE.match(request.path):
            return refusal(request, refused)
        return JsonResponse({"detail": str(refused)}, status=refused.status)


class WholeBody:
    """A request's body, which refuses to end early. Django would take the part that came for all of it."""

    def __init__(self, stream: IO[bytes], length: int) -> None:
        self._stream, self._length, self._read = stream, length, 0

    def read(self, size: int) -> bytes:
        pieces = []
        while size > 0:
            pieces.append(self._take(self._stream.read, size))
            size -= len(pieces[-1])
        return b"".join(pieces)

    def readline(self, size: int) -> bytes:
        return self._take(self._stream.readline, size)

    def _take(self, read: Callable[[int], bytes], size: int) -> bytes:
        try:
            piece = read(size)
        except OSError:
            piece = b""
        if not piece:
            raise CutShort(f"The upload ended after {self._read:,} of its {self._length:,} bytes.")
        self._read += len(piece)
        return piece
