"""Writing a letter as RFC 5322 bytes. The same letter always gives the same bytes."""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable, Iterable
from email.header import Header
from email.utils import format_datetime
from urllib.parse import quote

from webmail.formats.addresses import one_line
from webmail.formats.letter import Address, Attachment, Letter

ReadBlob = Callable[[str], bytes]

_LINE = 78
_CRLF = b"\r\n"


def build_eml(letter: Letter, read_blob: ReadBlob) -> bytes:
    """The bytes that the letter arrived as, or else its MIME form. `read_blob` gives the bytes for a hash."""
    if letter.raw:
        return read_blob(letter.raw)
    body = _text_part("plain", letter.text)
    if letter.html:
        body = _multipart(letter, "alternative", [body, _text_part("html", letter.html)])
    for kind, inline in (("related", True), ("mixed", False)):
        if files := [_file_part(file, read_blob(file.blob)) for file in letter.attachments if file.inline == inline]:
            body = _multipart(letter, kind, [body, *files])
    return build_headers(letter).encode() + body


def build_headers(letter: Letter) -> str:
    """The header lines of the letter's fields, without the cost of reading or encoding its attachments."""
    fields = [
        *((_field_name(name), _unstructured(name, value)) for name, value in letter.headers),
        ("MIME-Version", "1.0"),
        ("Date", format_datetime(letter.date)),
        ("Message-ID", _ids([letter.message_id])),
        ("In-Reply-To", _ids([letter.in_reply_to])),
        ("References", _ids(letter.references)),
        ("Subject", _unstructured("Subject", letter.subject)),
        ("From", _mailboxes([letter.author])),
        ("Sender", _mailboxes([letter.sender] if letter.sender else [])),
        ("Reply-To", _mailboxes(letter.reply_to)),
        ("To", _mailboxes(letter.to)),
        ("Cc", _mailboxes(letter.cc)),
        ("Bcc", _mailboxes(letter.bcc)),
        ("Importance", "" if letter.importance == "normal" else letter.importance),
    ]
    return "".join(f"{name}: {value}\r\n" for name, value in fields if name and value)


def _field_name(name: str) -> str:
    return re.sub("[^!-9;-~]", "", name)


def _encoded(text: str, name: str = "") -> str:
    return Header(text, "utf-8", header_name=name).encode(linesep="\r\n")


def _unstructured(name: str, value: str) -> str:
    value = value.strip() if value.isprintable() else one_line(value)
    if not value.isascii() or "=?" in value or "  " in value:
        return _encoded(value, name)
    return _folded(value.split(), _LINE - len(name) - 2)


def _folded(words: Iterable[str], room: int = _LINE - 13) -> str:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\r\n ".join(lines)


def _ids(ids: Iterable[str]) -> str:
    return _folded(f"<{_bare(value)}>" for value in ids if value)


def _bare(text: str) -> str:
    return re.sub("[<> ]", "", one_line(text))


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _mailboxes(addresses: Iterable[Address]) -> str:
    return _folded(", \n".join(_mailbox(address) for address in addresses if address.display).split(" \n"))


def _mailbox(address: Address) -> str:
    name, email = one_line(address.name), _bare(address.email)
    if not name.isascii() or "=?" in name:
        name = _encoded(name)
    elif re.search(r"[^\w '-]", name):
        name = _quoted(name)
    return f"{name} <{email}>".strip() if name or re.search('[,;:("]', email) else email


def _part(headers: list[str], body: bytes) -> bytes:
    return "".join(f"{line}\r\n" for line in headers).encode() + _CRLF + body


def _text_part(subtype: str, text: str) -> bytes:
    encoded = binascii.b2a_qp(re.sub(r"\r\n?", "\n", text).encode()).replace(b"\n", _CRLF)
    return _part(
        [f'Content-Type: text/{subtype}; charset="UTF-8"', "Content-Transfer-Encoding: quoted-printable"], encoded
    )


def _file_part(file: Attachment, data: bytes) -> bytes:
    name = one_line(file.name)
    parameter = f"={_quoted(name)}" if name.isascii() else f"*=UTF-8''{quote(name, safe='')}"
    known = re.fullmatch(r"(?!multipart/)[\w.+-]+/[\w.+-]+", file.content_type, re.A)
    # RFC 2046 allows an enclosed message no encoding.
    enclosed = file.content_type == "message/rfc822"
    headers = [
        f"Content-Type: {file.content_type if known else 'application/octet-stream'}; name{parameter}",
        f"Content-Disposition: {'inline' if file.inline else 'attachment'}; filename{parameter}",
        f"Content-Transfer-Encoding: {'8bit' if enclosed else 'base64'}",
        *([f"Content-ID: <{_bare(file.content_id)}>"] if file.content_id else []),
    ]
    return _part(headers, data if enclosed else base64.encodebytes(data).replace(b"\n", _CRLF))


def _multipart(letter: Letter, subtype: str, parts: list[bytes]) -> bytes:
    # A digest of the content can't occur inside it.
    boundary = hashlib.sha256(repr((subtype, letter.text, letter.html, letter.attachments)).encode()).hexdigest()[:28]
    body = b"".join(f"--{boundary}\r\n".encode() + part + _CRLF for part in parts)
    return _part([f'Content-Type: multipart/{subtype}; boundary="{boundary}"'], body + f"--{boundary}--\r\n".encode())
