"""From a file's bytes to the reader of its format, and from there into the mailbox."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader, IOBase
from typing import BinaryIO, cast

from webmail.errors import Conflict, Refused
from webmail.formats.addresses import one_line
from webmail.formats.archives import read_mail
from webmail.formats.filter_files import is_filter_file
from webmail.formats.items import Imported
from webmail.formats.pst import is_pst
from webmail.limits import MAX_FILTER_FILE_BYTES, MIB
from webmail.mail.access import open_mailbox
from webmail.mail.importing.batches import Intake
from webmail.mail.importing.operation import require_importable
from webmail.mail.importing.source import Readable, Source
from webmail.mail.rules.importing import import_filters
from webmail.models import Episode
from webmail.store.work import Work


def import_file(
    episode: Episode,
    stream: Readable,
    name: str,
    *,
    by: str,
    progress: Callable[[int], object] | None = None,
    mailbox: str | None = None,
    size: int | None = None,
) -> Imported:
    """Import the messages or filters of a file, which is read once and never held whole. `name` is only for errors.

    `size` is the length that the stream should have. `progress` is told how many bytes of mail have gone in.
    If `Refused` comes part of the way through, the batches so far stay, and a second run adds the rest.
    """
    if episode.finished:
        raise Conflict("This episode is finished, so nothing in it can change.")
    box = require_importable(open_mailbox(Work(episode, by, "", {}), mailbox))
    intake = Intake(episode, box, by)
    try:
        source = Source(stream, size)
        with _opened(source, stream) as file:
            if is_filter_file(source.head):
                return import_filters(episode, file.read(MAX_FILTER_FILE_BYTES + 1), by=by, mailbox=box.email)
            for batch in intake.batches(read_mail(file, source.head)):
                intake.take(batch)
                if progress:
                    progress(intake.size)
    except Refused as error:
        shown = f'"{one_line(name)[:200]}"' if name.strip() else "The file"
        if intake.imported:
            kept = f"Messages imported so far: {intake.imported:,}. Importing it again adds only the rest."
            raise type(error)(f"{shown} was imported only in part. {error} {kept}") from None
        raise type(error)(f"{shown} can't be imported. {error}") from None
    return intake.result


@contextmanager
def _opened(source: Source, stream: Readable) -> Iterator[BinaryIO]:
    """A PST is read out of order, so one that comes through a pipe or the network waits in a temporary file."""
    if not is_pst(source.head):
        yield BufferedReader(source, MIB)
    elif isinstance(stream, IOBase) and stream.seekable():
        stream.seek(0)
        yield cast(BinaryIO, stream)
    else:
        with tempfile.TemporaryFile() as copy:
            try:
                shutil.copyfileobj(source, copy, MIB)
                copy.seek(0)
            except OSError as error:
                raise Refused(f"The server could not keep a temporary copy of it: {error.strerror}.") from None
            yield copy
