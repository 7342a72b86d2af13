"""Batch requests: whole HTTP requests as the parts of one `multipart/mixed` body. Each succeeds or fails alone."""

import re
from email import message_from_bytes
from email.message import Message
from email.parser import BytesHeaderParser
from hashlib import sha256
from io import BytesIO
from urllib.parse import unquote

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.urls import resolve

from webmail.api.calls import Call, endpoint
from webmail.api.errors import Unsupported, error_response
from webmail.errors import Refused

MAX_PARTS = 100

_REQUEST_LINE = re.compile(r"([A-Z]+) +(?:https?://[^/\s]+)?(/[^?\s]*)(?:\?(\S*))?(?: +HTTP/[\d.]+)? *")
_INHERITED = ("HTTP_AUTHORIZATION", "HTTP_HOST", "SERVER_NAME", "SERVER_PORT")


@endpoint()
def run_batch(call: Call) -> HttpResponse:
    answers = [_written(part, _answer(call, part)) for part in _parts(call)]
    # A hash of the parts can't occur in them.
    boundary = f"batch_{sha256(b''.join(answers)).hexdigest()[:32]}"
    body = b"".join(f"--{boundary}\r\n".encode() + answer + b"\r\n" for answer in answers)
    return HttpResponse(body + f"--{boundary}--\r\n".encode(), content_type=f"multipart/mixed; boundary={boundary}")


def _parts(call: Call) -> list[Message]:
    head = f"Content-Type: {call.request.headers.get('Content-Type', '')}\r\n\r\n"
    try:
        whole = message_from_bytes(head.encode(errors="replace") + call.request.body)
    except RecursionError:
        raise Unsupported("A batch within a batch") from None
    if whole.get_content_type() != "multipart/mixed" or whole.defects:
        raise Refused("A batch must be a complete multipart/mixed body with at least one part.")
    parts = [part for part in whole.get_payload() if isinstance(part, Message)]
    if len(parts) > MAX_PARTS:
        raise Refused(f"Too many requests in the batch: it has {len(parts)}, and at most {MAX_PARTS} are allowed.")
    return parts


def _answer(call: Call, part: Message) -> HttpResponse:
    try:
        request, path = _request(call, part)
    except Refused as error:
        return error_response(error)
    match = resolve(path, "webmail.api.urls")
    return match.func(request, token=call.episode.token, **match.kwargs)


def _request(call: Call, part: Message) -> tuple[WSGIRequest, str]:
    """The request in a part, and its path under `api_url`. Clients write that path with or without the prefix."""
    data = part.get_payload(decode=True)
    if part.get_content_type() != "application/http" or not isinstance(data, bytes):
        raise Refused("Each part of a batch must have the type application/http.")
    head, *rest = re.split(rb"\r?\n\r?\n", data.lstrip(), maxsplit=1)
    first, _, lines = head.partition(b"\n")
    line = _REQUEST_LINE.fullmatch(first.decode("latin-1").rstrip())
    if line is None:
        raise Refused("A part of a batch must begin with a line such as GET /gmail/v1/users/me/profile.")
    root, body = f"{call.episode.root}api", b"".join(rest)
    path = unquote(line[2]).removeprefix(root)
    if path.startswith("/batch"):
        raise Unsupported("A batch within a batch")
    environ = {name: call.request.META[name] for name in _INHERITED if name in call.request.META}
    for name, value in BytesHeaderParser().parsebytes(lines).items():
        if name.lower() != "host":
            environ[f"HTTP_{name.upper().replace('-', '_')}"] = " ".join(str(value).split())
    environ |= {
        "REQUEST_METHOD": line[1],
        "PATH_INFO": (root + path).encode().decode("latin-1"),
        "QUERY_STRING": line[3] or "",
        "CONTENT_TYPE": environ.pop("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": BytesIO(body),
        "wsgi.url_scheme": call.request.scheme,
    }
    return WSGIRequest(environ), path


def _written(part: Message, response: HttpResponse) -> bytes:
    name = " ".join(str(part.get("Content-ID", "")).split()).removeprefix("<").removesuffix(">")
    lines = [
        "Content-Type: application/http",
        *([f"Content-ID: <response-{name}>"] if name else []),
        "",
        f"HTTP/1.1 {response.status_code} {response.reason_phrase}",
        f"Content-Type: {response['Content-Type']}",
        f"Content-Length: {len(response.content)}",
    ]
    return "\r\n".join([*lines, "", ""]).encode(errors="replace") + response.content
