"""Reading a file of mail in any format that we know, told by its content."""

from collections.abc import Iterator
from typing import BinaryIO

from webmail.errors import Refused
from webmail.formats.items import Item, Skipped
from webmail.formats.mbox import is_mbox, read_mbox, read_message
from webmail.formats.pst import is_pst, read_pst
from webmail.limits import MAX_MESSAGE_BYTES, size_text

HEAD = 4096
"""How many bytes tell a format."""

_MISTAKEN = {
    (b"PK\x03\x04", b"\x1f\x8b"): "It is a compressed archive. Unpack it, and import the mail files inside.",
    (b"\xd0\xcf\x11\xe0",): "It is an Outlook .msg or Office file. Save the message as .eml, or export a PST.",
    (b"\xff\xfe", b"\xfe\xff"): "It was saved as UTF-16, which mail never is. Use the file as it was exported.",
}


def read_archive(stream: BinaryIO) -> Iterator[Item | Skipped]:
    """A PST or mbox file. `stream` must be seekable. `Refused` may also come while iterating, at damage."""
    head = stream.read(HEAD)
    stream.seek(0)
    if head and not (is_pst(head) or is_mbox(head)):
        raise Refused("The file is neither a PST nor an mbox file, or its start is damaged.")
    return read_mail(stream, head)


def read_mail(stream: BinaryIO, head: bytes) -> Iterator[Item | Skipped]:
    """An archive or a single message, from a stream that begins with `head`. Only a PST must be seekable."""
    if not head:
        raise Refused("The file is empty.")
    if is_pst(head):
        return read_pst(stream)
    if is_mbox(head):
        if b"\n" not in head.strip() and b"\r" in head.strip():
            raise Refused("Its lines end in a carriage return alone, as on classic Mac OS. Convert them to LF.")
        return read_mbox(stream)
    if advice := next((text for signs, text in _MISTAKEN.items() if head.startswith(signs)), None):
        raise Refused(advice)
    data = stream.read(MAX_MESSAGE_BYTES + 1)
    if len(data) > MAX_MESSAGE_BYTES:
        raise Refused(f"It is not an mbox or PST file, and one message can be at most {size_text(MAX_MESSAGE_BYTES)}.")
    return iter([read_message(data, "the message")])
