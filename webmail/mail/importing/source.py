"""The bytes of a file that is being imported, which may still be on their way over the network."""

import io
from typing import Any, Protocol

from webmail.errors import Refused, TooLarge
from webmail.formats.archives import HEAD
from webmail.limits import MAX_IMPORT_BYTES, size_text


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Source(io.RawIOBase):
    """A stream whose `head` can be looked at before it is read.

    One that ends short of `size` is refused at that point, or its last message would be taken in without its end.
    """

    def __init__(self, stream: Readable, size: int | None) -> None:
        self._stream, self._size, self._taken = stream, size, 0
        require_within_limit(size or 0)
        self.head = b""
        while len(self.head) < HEAD and (more := self._take(HEAD - len(self.head))):
            self.head += more
        self._unread = self.head

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._unread[: len(buffer)] or self._take(len(buffer))
        self._unread = self._unread[len(data) :]
        buffer[: len(data)] = data
        return len(data)

    def _take(self, size: int) -> bytes:
        try:
            data = self._stream.read(size)
        except OSError as error:
            raise Refused(f"Reading it failed after {self._taken:,} bytes: {error}.") from None
        self._taken += len(data)
        require_within_limit(self._taken)
        if not data and self._taken < (self._size or 0):
            raise Refused(f"Only {self._taken:,} of its {self._size:,} bytes arrived.")
        return data


def require_within_limit(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise TooLarge(f"A file can be at most {size_text(MAX_IMPORT_BYTES)}.")
