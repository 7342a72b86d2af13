"""Lenient reading of header values, for what real mailers write and the standard library drops or garbles."""

import binascii
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from itertools import groupby
from urllib.parse import unquote_to_bytes

from webmail.formats.addresses import one_line
from webmail.formats.charsets import decode_text
from webmail.formats.letter import Address

_WORD = r"=\?([\w.:-]*+)(?:\*[\w-]*+)?\?([bq])\?([^?]*+)\?="
_ENCODED_WORD = re.compile(_WORD, re.I | re.A)
_ENCODED_RUN = re.compile(rf"{_WORD}(?:\s*+{_WORD})*+", re.I | re.A)
_PARAMETER = re.compile(
    r"[;\s]([\w-]++)(?:\*(\d{1,4}))?(\*)?\s*+=\s*+"
    # A quote ends a value only where the value can end, since mailers forget to escape those inside a file's name.
    r'(?:"((?:[^"\\]|\\.)*+)"(?=\s*+(?:[;(]|$|[\w*-]++=))|((?:=\?[\w-]++\?\w\?[^?\s]*+\?=|[^;])*+))'
)
_CONTROL = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029]")
_LOST_INDENT = re.compile(rb"\n(?=\S)")
_ADDRESS_PIECE = re.compile(
    r'=\?[\w.*-]++\?\w\?[^?<>@]*+\?=|"(?:[^"\\]|\\.)*+"|<[^<>]*+>|\((?:[^()\\]|\\.)*+\)|[^"<(,;:=]+|.'
)
_YEARS = range(1900, 3000)


class Headers:
    """The headers of a message or part, unfolded, with 8-bit bytes decoded but encoded words left as they are."""

    def __init__(self, fields: list[bytes]) -> None:
        """Each field is a header's lines as they were sent, from its name on."""
        self._raw = [_unfolded(field) for field in fields]
        self.items = [(name, self._decode(value).strip()) for name, value in self._raw]
        self._values: dict[str, list[str]] = {}
        for name, value in self.items:
            self._values.setdefault(name.lower(), []).append(value)

    @cached_property
    def _content_type(self) -> bytes:
        return next((value for name, value in self._raw if name.lower() == "content-type"), b"")

    @cached_property
    def _charset(self) -> str:
        named = re.search(rb'charset="?(?!utf)([\w-]+)', self._content_type, re.I)
        return named[1].decode() if named else ""

    def _decode(self, value: bytes) -> str:
        try:
            return decode_text(value) if b"\x1b" in value else value.decode().replace("\0", "")
        except UnicodeError:
            return decode_text(value, self._charset)

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def first(self, name: str) -> str:
        return self._values[name][0] if name in self._values else ""

    def boundary(self) -> bytes:
        """As bytes and undecoded, even if it looks like an encoded word, since the body repeats it so."""
        found = re.search(
            rb'[;\s]boundary\s*+=\s*+(?:"([^"]*+)"|"?([^;]*?)(?=;|$|\s[\w-]++=|\s\())', self._content_type, re.I
        )
        return (found[1] or found[2] or b"").rstrip() if found else self.parameter("content-type", "boundary").encode()

    def addresses(self, name: str) -> tuple[Address, ...]:
        return tuple(address for value in self.all(name) for address in _addresses(value))

    def ids(self, name: str) -> tuple[str, ...]:
        value = self.first(name)
        found = re.findall(r"<([^<>]+)>", value) or [word for word in value.split() if "@" in word]
        return tuple("".join(one_line(word).split()) for word in found if word.strip())

    def parameter(self, header: str, name: str) -> str:
        """A parameter's value, be it quoted, bare with spaces, continued (RFC 2231) or an encoded word."""
        if name not in (line := self.first(header)).lower():
            return ""
        found = [match for match in _PARAMETER.finditer(line) if match[1].lower() == name]
        sections = {int(match[2] or 0): match for match in found if match[2] or match[3]}
        data, charset = b"", ""
        for index, match in enumerate([sections[number] for number in sorted(sections)] or found[:1]):
            value = _bare_value(match[5]) if match[4] is None else re.sub(r'\\(["\\])', r"\1", match[4])
            if match[3] and index == 0 and value.count("'") >= 2:
                charset, _, value = value.split("'", 2)
            data += unquote_to_bytes(value) if match[3] else value.encode()
        return decode_words(decode_text(data, charset, trusted=True))


def _unfolded(field: bytes) -> tuple[str, bytes]:
    name, _, value = field.partition(b":")
    if b"\n" in value:
        value = _LOST_INDENT.sub(b" ", value)
    return name.rstrip().decode("ascii"), value.translate(None, b"\r\n")


def _bare_value(value: str) -> str:
    value = value.strip()
    return value[1:].removesuffix('"') if value.startswith('"') else value


def decode_words(value: str) -> str:
    """The value on one line, with its encoded words (RFC 2047) decoded."""
    if "=?" in value:
        value = _ENCODED_RUN.sub(_decode_run, value)
    return (value if value.isprintable() else _CONTROL.sub(" ", value)).strip()


def _decode_run(run: re.Match[str]) -> str:
    # One character may be split over two words, so neighbours in a charset are decoded together.
    groups = groupby(_ENCODED_WORD.findall(run[0]), key=lambda word: word[0].lower())
    try:
        return "".join(decode_text(b"".join(map(_word_bytes, words)), charset) for charset, words in groups)
    except binascii.Error:
        return run[0]


def _word_bytes(word: tuple[str, str, str]) -> bytes:
    _, encoding, text = word
    if encoding in "bB":
        return binascii.a2b_base64(text.encode() + b"==")
    return binascii.a2b_qp(text.encode(), header=True)


def parse_date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError, IndexError, TypeError):
        return None
    return date.replace(tzinfo=date.tzinfo or UTC) if date.year in _YEARS else None


def _addresses(value: str) -> Iterator[Address]:
    pieces: list[str] = []
    for piece in _ADDRESS_PIECE.findall(value):
        if piece not in (",", ";", ":"):
            pieces.append(piece)
        elif pieces and any("@" in part or part[0] == "<" for part in pieces[-8:]):
            if piece != ":":
                yield from _mailbox(pieces)
                pieces = []
        elif piece == "," and any(part.strip() for part in pieces[-2:]):
            # The comma is inside an unquoted name: `Smith, Ann <ann@example.com>`.
            pieces.append(piece)
        else:
            pieces = []
    yield from _mailbox(pieces)


def _mailbox(pieces: list[str]) -> Iterator[Address]:
    bracketed = [piece for piece in pieces if piece[0] == "<" and len(piece) > 1]
    comments = [piece for piece in pieces if piece[0] == "(" and len(piece) > 1]
    if bracketed:
        email = re.sub(r"\([^()]*\)", "", bracketed[-1][1:-1]).rpartition(":")[2]
        name = "".join(_unquoted(piece) for piece in pieces[: pieces.index(bracketed[-1])])
    else:
        aside = set(comments)
        email = "".join(piece for piece in pieces if piece not in aside)
        name = " ".join(comment[1:-1] for comment in comments)
        if "@" not in email and (" " in email.strip() or "=?" in email):
            email, name = "", "".join(map(_unquoted, pieces))
    address = Address(one_line(email), one_line(decode_words(name)))
    if address.display:
        yield address


def _unquoted(piece: str) -> str:
    return re.sub(r"\\(.)", r"\1", piece[1:-1]) if piece[0] == '"' and len(piece) > 1 else piece
