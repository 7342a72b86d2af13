"""The files that the clients send and receive, a piece at a time."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from mailyard.errors import MailyardError
from mailyard.files import replacing

FilePath = str | os.PathLike[str]
Progress = Callable[[int, int], object]
"""Told the bytes done and the bytes in all."""

_PIECE = 1 << 18


@dataclass(frozen=True)
class Upload:
    stream: BinaryIO
    name: str
    size: int

    def pieces(self, progress: Progress | None) -> Iterator[bytes]:
        """The file as long as it was at the start, even if a mail program adds to it meanwhile."""
        done = 0
        while done < self.size:
            if not (piece := self.stream.read(min(_PIECE, self.size - done))):
                raise MailyardError(f"{self.name} got shorter while it was being read.")
            yield piece
            done += len(piece)
            if progress:
                progress(done, self.size)


@contextmanager
def reading(file: FilePath | bytes) -> Iterator[Upload]:
    if isinstance(file, bytes):
        yield Upload(BytesIO(file), "", len(file))
        return
    if not isinstance(file, str | os.PathLike):
        raise MailyardError(f"Give the file as a path or as bytes, not as a {type(file).__name__}.")
    path = Path(file)
    try:
        if path.exists() and not path.is_file():
            raise MailyardError(f"{path} is a folder or a pipe, not a file.")
        stream = path.open("rb")
    except OSError as error:
        raise MailyardError(f"{str(path)[:300]} can't be read: {error.strerror}.") from None
    with stream:
        yield Upload(stream, os.fsencode(path.name).decode(errors="replace"), os.fstat(stream.fileno()).st_size)


@contextmanager
def writing(file: FilePath) -> Iterator[BinaryIO]:
    """The file appears only once it is whole, since an mbox that was cut off looks like a smaller one."""
    path = Path(file).resolve()
    if path.exists() and not path.is_file():
        raise MailyardError(f"{file} is a folder or a device, not a file.")
    try:
        with replacing(path) as stream:
            yield stream
    except OSError as error:
        raise MailyardError(f"{file} can't be written: {error.strerror}.") from None
