"""Reading a message from its RFC 5322 bytes. `webmail.formats.mime` writes them."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from html import unescape
from mimetypes import MimeTypes
from urllib.parse import unquote

from webmail.errors import Refused
from webmail.formats.charsets import decode_text
from webmail.formats.headers import Headers, decode_words, parse_date
from webmail.formats.html import html_to_text, text_to_html
from webmail.formats.letter import Address, Attachment, Importance, Letter, Payload
from webmail.formats.parts import REPORTS, Part, parse_parts

_FIELDS = {"from", "sender", "to", "cc", "bcc", "reply-to", "subject", "date", "message-id", "in-reply-to"}
_FIELDS |= {"references", "importance", "mime-version"}
_SIGNS_OF_MAIL = _FIELDS | {"received", "return-path", "content-type"}
_READABLE = REPORTS | {"text/plain", "text/html", "text/enriched"}
_CALENDARS = {"text/calendar", "application/ics"}
_IMAGE_SOURCE = re.compile(r"""src\s*=\s*(?:"\s*cid:([^"]+)|'\s*cid:([^']+)|cid:([^\s>]+))""", re.I)
# An instance knows only Python's own table, so a part gets the same name on every machine.
_TYPES = MimeTypes()


@dataclass
class _Body:
    """What a part gives to the HTML and to the text: pieces, each with whether it is HTML.

    They are converted only once the alternatives are chosen, since that costs more than all the rest of reading.
    """

    shown: list[tuple[str, bool]] = field(default_factory=list)
    read: list[tuple[str, bool]] = field(default_factory=list)

    @property
    def rich(self) -> bool:
        return any(rich and piece.strip() for piece, rich in self.shown)

    @property
    def plain(self) -> bool:
        return any(not rich and piece.strip() for piece, rich in self.read)


def parse_eml(data: bytes, fallback_date: datetime) -> tuple[Letter, list[Payload]]:
    """The letter, and the payloads that it names: its raw bytes and its attachments."""
    message = parse_parts(data)
    headers = message.headers
    if not any(name.lower() in _SIGNS_OF_MAIL for name, _ in headers.items):
        raise Refused("This is not an email message: it does not begin with headers such as From or Subject.")
    files: list[Part] = []
    body = _read_body(message, files, top=True)
    html = "".join(piece if rich else text_to_html(piece) for piece, rich in body.shown) if body.rich else ""
    shown = shown_images(html) if files else set()
    attached = [_attachment(part, shown) for part in _without_repeated_calendar(files)]
    raw = Payload(data)
    sender = next(iter(headers.addresses("sender")), None)
    author = next(iter(headers.addresses("from")), sender or Address(""))
    letter = Letter(
        author=author,
        sender=sender if sender and sender.email.lower() != author.email.lower() else None,
        date=_date(headers) or fallback_date,
        subject=decode_words(headers.first("subject")),
        text="\n".join(html_to_text(piece) if rich else piece for piece, rich in body.read),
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


def shown_images(html: str) -> set[str]:
    """The content ids that the HTML gives as the source of an image."""
    return {unquote(unescape("".join(groups))).strip() for groups in _IMAGE_SOURCE.findall(html)}


def _date(headers: Headers) -> datetime | None:
    written = [headers.first("date"), *(line.rpartition(";")[2] for line in headers.all("received"))]
    return next(filter(None, map(parse_date, written)), None)


def _importance(headers: Headers) -> Importance:
    stated = headers.first("importance").lower() or headers.first("x-priority")[:1]
    return "high" if stated in ("high", "1", "2") else "low" if stated in ("low", "4", "5") else "normal"


def _read_body(part: Part, files: list[Part], top: bool = False) -> _Body:
    if part.children:
        bodies = [_read_body(child, files) for child in part.children]
        return _best(bodies) if part.kind == "multipart/alternative" else _joined(bodies)
    readable = part.kind in _READABLE or part.kind.startswith("multipart/")
    if not readable or part.attached or (not top and part.name and part.kind not in REPORTS):
        files.append(part)
        return _Body()
    piece = _text(part), part.kind == "text/html"
    return _Body([piece], [piece])


def _joined(bodies: list[_Body]) -> _Body:
    return _Body([piece for body in bodies for piece in body.shown], [piece for body in bodies for piece in body.read])


def _best(alternatives: list[_Body]) -> _Body:
    rich = next((body for body in reversed(alternatives) if body.rich), None)
    plain = next((body for body in alternatives if body.plain), None)
    return _Body(rich.shown, plain.read) if rich and plain else rich or plain or _Body()


def _text(part: Part) -> str:
    headers, data = part.headers, part.data
    charset = headers.parameter("content-type", "charset")
    if not charset and (meta := re.search(rb"""<meta[^<>]+charset=["']?([\w-]+)""", data[:2000], re.I)):
        charset = meta[1].decode()
    text = decode_text(data, charset).replace("\r\n", "\n").replace("\r", "\n")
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


def _without_repeated_calendar(files: list[Part]) -> list[Part]:
    """Google sends an invitation twice: as a nameless form of the body, and as a file."""
    named = [part.data.split() for part in files if part.kind in _CALENDARS and part.name]
    return [part for part in files if part.name or part.kind not in _CALENDARS or part.data.split() not in named]


def _attachment(part: Part, shown: set[str]) -> tuple[Attachment, Payload]:
    payload = Payload(part.data)
    content_id = decode_words(part.headers.first("content-id")).strip("<> ")
    unnamed = "invite.ics" if part.kind in _CALENDARS else f"noname{_TYPES.guess_extension(part.kind) or ''}"
    name = part.name or unnamed
    # Many mailers call every file application/octet-stream.
    kind = part.kind if part.kind.startswith("image/") else _TYPES.guess_type(f"/{name}")[0] or "image/"
    inline = content_id in shown and kind.startswith("image/")
    return Attachment(name, part.kind, payload.size, payload.hash, content_id, inline), payload
