"""Reading a message from its RFC 5322 bytes. `webmail.formats.mime` writes them."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from email.message import Message
from email.parser import BytesParser
from mimetypes import MimeTypes
from urllib.parse import unquote

from webmail.errors import Refused
from webmail.formats.charsets import decode_text
from webmail.formats.headers import Headers, decode_words, parse_date
from webmail.formats.html import html_to_text, text_to_html
from webmail.formats.letter import Address, Attachment, Importance, Letter, Payload

MAX_DEPTH = 50

_FIELDS = {"from", "sender", "to", "cc", "bcc", "reply-to", "subject", "date", "message-id", "in-reply-to"}
_FIELDS |= {"references", "importance", "mime-version"}
_SIGNS_OF_MAIL = _FIELDS | {"received", "return-path", "content-type"}
_REPORTS = {"message/delivery-status", "message/disposition-notification", "text/rfc822-headers"}
_MEDIA_TYPE = re.compile(r"[\w.+-]+/[\w.+-]+", re.A)
# An instance knows only Python's own table, so a part gets the same name on every machine.
_TYPES = MimeTypes()


class _Part(Message):
    """A part whose enclosed message stays as bytes: parsing and rewriting it would alter the attachment."""

    def get_content_maintype(self) -> str:
        kind = super().get_content_maintype()
        return "application" if kind == "message" else kind

    def get_content_type(self) -> str:
        kind = super().get_content_type()
        return "text/rfc822-headers" if kind == "message/delivery-status" else kind

    def get_boundary(self, failobj: object = None) -> str | None:  # type: ignore[override]
        boundary = Headers(self).parameter("content-type", "boundary")
        return boundary.encode().decode("ascii", "surrogateescape") or None


@dataclass
class _Body:
    """What a part contributes. Where a message has HTML at all, `html` holds its plain parts too."""

    text: list[str] = field(default_factory=list)
    html: list[str] = field(default_factory=list)
    rich: bool = False
    plain: bool = False


def parse_parts(data: bytes) -> Message:
    """The tree of MIME parts, in which an enclosed message is a leaf."""
    try:
        return BytesParser(_Part).parsebytes(_mended(data))
    except RecursionError:
        raise _too_deep() from None


def parse_eml(data: bytes, fallback_date: datetime) -> tuple[Letter, list[Payload]]:
    """The letter, and the payloads that it names: its raw bytes and its attachments."""
    message = parse_parts(data)
    headers = Headers(message)
    if not any(name.lower() in _SIGNS_OF_MAIL for name, _ in headers.items):
        raise Refused("This is not an email message: it does not begin with headers such as From or Subject.")
    files: list[Message] = []
    body = _read_body(message, files, depth=0)
    html = "".join(body.html) if body.rich else ""
    shown = {unquote(cid) for cid in re.findall(r"""cid:([^\s"'<>)]+)""", html, re.I)}
    attached = [_attachment(part, shown) for part in files]
    raw = Payload(data)
    sender = next(iter(headers.addresses("sender")), None)
    author = next(iter(headers.addresses("from")), sender or Address(""))
    letter = Letter(
        author=author,
        sender=sender if sender and sender.email.lower() != author.email.lower() else None,
        date=_date(headers) or fallback_date,
        subject=decode_words(headers.first("subject")),
        text="\n".join(body.text),
        html=html,
        to=headers.addresses("to"),
        cc=headers.addresses("cc"),
        bcc=headers.addresses("bcc"),
        reply_to=headers.addresses("reply-to"),
        message_id=next(iter(headers.ids("message-id")), decode_words(headers.first("message-id")).strip("<>")),
        in_reply_to=next(iter(headers.ids("in-reply-to")), ""),
        references=headers.ids("references"),
        importance=_importance(headers),
        headers=tuple(
            (name, decode_words(value))
            for name, value in headers.items
            if name.lower() not in _FIELDS and not name.lower().startswith("content-")
        ),
        attachments=tuple(attachment for attachment, _ in attached),
        raw=raw.hash,
        raw_size=raw.size,
    )
    return letter, [raw, *(payload for _, payload in attached)]


def _too_deep() -> Refused:
    return Refused(f"The message's parts are nested more than {MAX_DEPTH} deep.")


def _mended(data: bytes) -> bytes:
    """The standard parser takes the first malformed header line for the start of the body."""
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n")
    gap = re.search(rb"\n\r?\n", data)
    if gap is None:
        return data
    head = re.sub(rb"(?m)^([\w-]+)[ \t]+:", rb"\1:", data[: gap.start()])
    head = re.sub(rb"\n(?![ \t]|[!-9;-~]+:)(?=[^\n]*+\n(?:[ \t]|[\w-]+:))", b"\n ", head)
    return head + data[gap.start() :]


def _date(headers: Headers) -> datetime | None:
    written = [headers.first("date"), *(line.rpartition(";")[2] for line in headers.all("received"))]
    return next(filter(None, map(parse_date, written)), None)


def _importance(headers: Headers) -> Importance:
    stated = headers.first("importance").lower() or headers.first("x-priority")[:1]
    return "high" if stated in ("high", "1", "2") else "low" if stated in ("low", "4", "5") else "normal"


def _read_body(part: Message, files: list[Message], depth: int) -> _Body:
    if depth > MAX_DEPTH:
        raise _too_deep()
    kind = part.get_content_type()
    if part.is_multipart():
        children = [child for child in part.get_payload() if isinstance(child, Message)]
        if kind == "multipart/alternative":
            # The calendar form of an invitation repeats its text, and is no file.
            children = [c for c in children if c.get_content_type() != "text/calendar" or _name(c)] or children
        bodies = [_read_body(child, files, depth + 1) for child in children]
        return _best(bodies) if kind == "multipart/alternative" else _joined(bodies)
    readable = kind in _REPORTS or kind.startswith(("text/plain", "text/html", "text/enriched", "multipart/"))
    attached = Headers(part).first("content-disposition").lower().startswith("attachment")
    if not readable or attached or (depth and _name(part) and kind not in _REPORTS):
        files.append(part)
        return _Body()
    text = _text(part)
    if kind.startswith("text/html"):
        return _Body([html_to_text(text)], [text], rich=True)
    return _Body([text], [text_to_html(text)], plain=bool(text.strip()))


def _joined(bodies: list[_Body]) -> _Body:
    return _Body(
        [text for body in bodies for text in body.text],
        [html for body in bodies for html in body.html],
        rich=any(body.rich for body in bodies),
        plain=any(body.plain for body in bodies),
    )


def _best(alternatives: list[_Body]) -> _Body:
    rich = next((body for body in reversed(alternatives) if body.rich and "".join(body.html).strip()), None)
    plain = next((body for body in alternatives if body.plain), None)
    if rich and plain:
        return _Body(plain.text, rich.html, rich=True, plain=True)
    return rich or plain or _Body()


def _bytes(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _text(part: Message) -> str:
    headers, data = Headers(part), _bytes(part)
    charset = headers.parameter("content-type", "charset")
    if not charset and (meta := re.search(rb"""<meta[^<>]+charset=["']?([\w-]+)""", data[:2000], re.I)):
        charset = meta[1].decode()
    text = re.sub(r"\r\n?", "\n", decode_text(data, charset))
    if headers.parameter("content-type", "format").lower() == "flowed":
        return _unflowed(text, delete_space=headers.parameter("content-type", "delsp").lower() == "yes")
    return text


def _unflowed(text: str, delete_space: bool) -> str:
    """Join the soft line breaks of RFC 3676."""
    paragraphs: list[list[str]] = []
    open_depth = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        soft = content.endswith(" ") and content != "-- "
        if depth != open_depth or content == "-- ":
            paragraphs.append([">" * depth + " " * bool(depth)])
        paragraphs[-1].append(content[:-1] if soft and delete_space else content)
        open_depth = depth if soft else None
    return "\n".join(map("".join, paragraphs))


def _name(part: Message) -> str:
    headers = Headers(part)
    return headers.parameter("content-disposition", "filename") or headers.parameter("content-type", "name")


def _attachment(part: Message, shown: set[str]) -> tuple[Attachment, Payload]:
    payload = Payload(_bytes(part))
    match = _MEDIA_TYPE.match(Message.get_content_type(part))
    kind = match[0] if match else "application/octet-stream"
    content_id = decode_words(Headers(part).first("content-id")).strip("<>")
    name = _name(part) or f"noname{_TYPES.guess_extension(kind) or ''}"
    inline = content_id in shown and kind.startswith(("image/", "application/octet-stream"))
    return Attachment(name, kind, payload.size, payload.hash, content_id, inline), payload
