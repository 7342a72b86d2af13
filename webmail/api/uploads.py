"""The message that a call carries: as `raw` in its JSON, or as an upload."""

import base64
import re
from typing import TypeVar

from webmail.api.calls import Body, Call, Json, parse_body
from webmail.api.errors import Unsupported
from webmail.api.lookup import find_thread
from webmail.errors import Refused, TooLarge
from webmail.limits import MAX_API_MESSAGE_BYTES, size_text
from webmail.store.shared import store_bytes

B = TypeVar("B", bound=Body)


class MessageBody(Body):
    raw: str | None = None
    thread_id: str | None = None
    label_ids: list[str] | None = None
    # The server sets these, but a message that was fetched can be sent back with them.
    id: str | None = None
    snippet: str | None = None
    history_id: str | None = None
    internal_date: str | None = None
    size_estimate: int | None = None


def read_upload(call: Call, model: type[B]) -> tuple[B, bytes]:
    """The call's JSON, and the bytes that it uploads, if any."""
    kind = call.text("uploadType")
    if not kind:
        return call.body(model), b""
    if kind == "media":
        return model(), call.request.body
    if kind != "multipart":
        raise Unsupported(f"uploadType={kind}")
    # Split by hand, since a MIME parser would rewrite the message inside.
    boundary = (call.request.content_params or {}).get("boundary", "").encode(errors="replace")
    parts = re.split(rb"(?:\A|\r?\n)--" + re.escape(boundary), call.request.body)[1:-1] if boundary else []
    pieces = [re.split(rb"\r?\n\r?\n", part, maxsplit=1) for part in parts]
    if [len(piece) for piece in pieces] != [2, 2]:
        raise Refused("A multipart upload has two parts: the JSON, and then the message.")
    if re.search(rb"(?i)content-transfer-encoding:\s*(base64|quoted)", pieces[1][0]):
        raise Unsupported("A transfer encoding on an uploaded part")
    return parse_body(model, pieces[0][1]), pieces[1][1]


def raw_arguments(call: Call, message: MessageBody, uploaded: bytes) -> Json:
    """The arguments of `send_raw` and `save_raw_draft`."""
    if set(message.label_ids or ()) - {"DRAFT", "SENT"}:
        raise Unsupported("Setting labelIds while writing a message")
    data = uploaded or _decode(message.raw or "")
    if not data:
        raise Refused("'raw' RFC822 payload message string or uploading message via /upload/* URL required")
    if len(data) > MAX_API_MESSAGE_BYTES:
        raise TooLarge(f"A message can have at most {size_text(MAX_API_MESSAGE_BYTES)}.")
    thread = {"thread": find_thread(call, message.thread_id)[0].thread} if message.thread_id else {}
    return {"blob": store_bytes(data), **thread}


def _decode(raw: str) -> bytes:
    bare = "".join(raw.split()).rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)
    except ValueError:
        raise Refused("Invalid value at 'raw': it is not base64url.") from None
