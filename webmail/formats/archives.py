"""Reading a mail archive of any format that we know, told by its content."""

from collections.abc import Iterator
from typing import BinaryIO

from webmail.errors import Refused
from webmail.formats.items import Item, Skipped
from webmail.formats.mbox import is_mbox, read_mbox
from webmail.formats.pst import is_pst, read_pst


def read_archive(stream: BinaryIO) -> Iterator[Item | Skipped]:
    """`stream` must be seekable. `Refused` may also come while iterating, when damage is reached."""
    start = stream.read(1024)
    stream.seek(0)
    if is_pst(start):
        return read_pst(stream)
    if is_mbox(start):
        return read_mbox(stream)
    raise Refused(
        "The file is neither a PST nor an mbox file, or its start is damaged." if start else "The file is empty."
    )
