"""Splitting a message into its tree of MIME parts.

The standard parser ends the headers at the first malformed line, rewrites an enclosed message, has no limits, and
tries every open boundary on every line. This makes one pass, over the lines that begin with two dashes.
"""

import binascii
import codecs
import re
from dataclasses import dataclass, field
from email.message import Message
from functools import cached_property

from webmail.errors import Refused
from webmail.formats.headers import Headers
from webmail.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_MIME_DEPTH, MAX_MIME_PARTS, size_text

REPORTS = frozenset({"message/delivery-status", "message/disposition-notification", "text/rfc822-headers"})
"""The parts of a bounce or a receipt that are text for people to read."""

_NAME = rb"(?!--)(?:[!-9;-~]++|[\w-]++[ \t]++):"
_REST = rb"[^\n]*+(?:\n|\Z)"
# A line that lost its indent still belongs to the headers if they go on after it.
_STRAY = rb"(?!--|\r?\n)[^\n]*+\n(?=[ \t]++\S|(?!--)[\w-]+:)"
_HEAD = re.compile(
    rb"(?P<lines>%b(?:(?:%b|[ \t]++\S)%b|%b)*+)?(?:[ \t]*+\r?\n)?" % (_NAME + _REST, _NAME, _REST, _STRAY)
)
_FIELD_START = re.compile(rb"\n(?=%b)" % _NAME)
_PROLOGUE = re.compile(rb"\s*+(?:>?From (?![ \t]*:)[^\n]*+\n)?")
_DASHES = re.compile(rb"\n--([^\n]*+)")
_MEDIA_TYPE = re.compile(r"[\w.+-]+/[\w.+-]+", re.A)
_BASE64_RUN = re.compile(rb"[A-Za-z0-9+/\r\n]++=*+")


@dataclass
class Part:
    """An enclosed message is a leaf, so that it keeps its bytes. So is a multipart whose boundary never comes."""

    headers: Headers
    kind: str
    body: bytes = b""
    children: list["Part"] = field(default_factory=list)

    @cached_property
    def name(self) -> str:
        headers = self.headers
        return headers.parameter("content-disposition", "filename") or headers.parameter("content-type", "name")

    @property
    def attached(self) -> bool:
        return self.headers.first("content-disposition").lower().startswith("attachment")

    @cached_property
    def data(self) -> bytes:
        """The body without its transfer encoding."""
        encoding = self.headers.first("content-transfer-encoding").lower()
        if "base64" in encoding:
            return _from_base64(self.body)
        if "quoted-printable" in encoding:
            return binascii.a2b_qp(self.body)
        if "uue" in encoding:
            return _from_uuencode(self.body)
        return self.body


def parse_parts(data: bytes) -> Part:
    return _Splitter(_as_sent(data)).split()


def _as_sent(data: bytes) -> bytes:
    """Undo what saving in an editor does: a byte order mark, UTF-16, and the line ends of old Macs."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    prologue = _PROLOGUE.match(data)
    return data[prologue.end() :] if prologue else data


class _Splitter:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.parts = self.header_bytes = 0
        self.open: list[tuple[bytes, Part]] = []
        """The multiparts that have not ended, outermost first, each with its boundary."""
        self.depths: dict[bytes, int] = {}
        self.reading: tuple[Part, int] | None = None
        """The latest part and where its body starts, until a boundary ends it."""

    def split(self) -> Part:
        root = self._begin(0, "text/plain")
        for line in _DASHES.finditer(self.data) if self.open else ():
            mark = line[1].rstrip()
            if (depth := self.depths.get(mark)) is not None:
                self._end(line.start() - self.data.endswith(b"\r", 0, line.start()), depth + 1)
                parent = self.open[-1][1]
                default = "message/rfc822" if parent.kind == "multipart/digest" else "text/plain"
                parent.children.append(self._begin(line.end() + 1, default))
            elif mark.endswith(b"--") and (depth := self.depths.get(mark[:-2])) is not None:
                self._end(line.start() - self.data.endswith(b"\r", 0, line.start()), depth)
        self._end(len(self.data), 0)
        return root

    def _begin(self, at: int, default: str) -> Part:
        self.parts += 1
        if self.parts > MAX_MIME_PARTS:
            raise Refused(f"The message has more than {MAX_MIME_PARTS:,} parts.")
        headers, start = self._headers(at)
        stated = _MEDIA_TYPE.search(headers.first("content-type").partition(";")[0])
        part = Part(headers, stated[0].lower() if stated else default)
        self.reading = part, start
        if part.kind.startswith("multipart/") and (boundary := headers.boundary()):
            if len(self.open) == MAX_MIME_DEPTH:
                raise Refused(f"The message's parts are nested more than {MAX_MIME_DEPTH} deep.")
            self.depths[boundary] = len(self.open)
            self.open.append((boundary, part))
        return part

    def _headers(self, at: int) -> tuple[Headers, int]:
        head = _HEAD.match(self.data, at, at + MAX_HEADER_BYTES + 1)
        if head is None or not head["lines"]:
            return Headers([]), head.end() if head else at
        self.header_bytes += len(head[0])
        if self.header_bytes > MAX_HEADER_BYTES:
            raise Refused(f"The message's headers take more than {size_text(MAX_HEADER_BYTES)}.")
        fields = _FIELD_START.split(head["lines"], MAX_HEADERS)
        if len(fields) > MAX_HEADERS:
            raise Refused(f"The message has more than {MAX_HEADERS:,} headers.")
        return Headers(fields), head.end()

    def _end(self, at: int, depth: int) -> None:
        """End the latest part, and every multipart but the outer `depth`."""
        if self.reading:
            part, start = self.reading
            part.body, self.reading = self.data[start:at], None
        if depth < len(self.open):
            del self.open[depth:]
            self.depths = {boundary: index for index, (boundary, _) in enumerate(self.open)}


def _from_base64(body: bytes) -> bytes:
    """Some mailers pad each line, lists add a footer after the padding, and a file may be cut off anywhere."""
    pieces, at = [], 0
    if 0 <= body.find(b"=") < len(body.rstrip(b"=\r\n")):
        while (run := _BASE64_RUN.match(body, at)) and body[run.end() : run.end() + 1] in b"\r\n":
            pieces.append(run[0])
            at = run.end()
    return b"".join(map(_base64_piece, pieces or [body]))


def _base64_piece(piece: bytes) -> bytes:
    try:
        return binascii.a2b_base64(piece + b"==")
    except binascii.Error:
        letters = re.sub(rb"[^A-Za-z0-9+/]+", b"", piece)
        return binascii.a2b_base64(letters[: len(letters) // 4 * 4])


def _from_uuencode(body: bytes) -> bytes:
    message = Message()
    message["Content-Transfer-Encoding"] = "x-uuencode"
    message.set_payload(body.decode("ascii", "surrogateescape"))
    data = message.get_payload(decode=True)
    return data if isinstance(data, bytes) else body
