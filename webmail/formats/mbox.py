"""Reading and writing mbox, a message at a time, with the escaping of mboxrd."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.formats.headers import parse_date
from webmail.formats.items import UNDATED, Extras, Item, Moment, Skipped, folder_of
from webmail.formats.letter import Letter
from webmail.formats.mime import ReadBlob, build_eml
from webmail.formats.takeout import LABELS, THREAD, with_labels
from webmail.limits import MAX_MESSAGE_BYTES, MIB, size_text

BOM = b"\xef\xbb\xbf"

_STATE = b"X-Mailyard-State: "
_DATED = re.compile(rb"From .{0,300}? (\w{3} +\w{3} +\d\d? +\d\d?:\d\d.{0,20}\d{4}.*)")
_BARE = re.compile(rb"From \S*\s*")
_HEADER = re.compile(rb"[!-9;-~]+:")
_USUAL_HEADER = re.compile(rb"(from|to|date|subject|message-id|received|mime-version|x-mailyard-state):", re.I)
_LOOKAHEAD = 500
_MOZILLA_READ, _MOZILLA_STARRED, _MOZILLA_DELETED = 0x1, 0x4, 0x8


class _State(BaseModel):
    """What the writer puts in a header of its own, which the reader takes off again to give the original bytes."""

    received: Moment
    folder: tuple[str, ...]
    labels: tuple[str, ...]
    read: bool
    starred: bool
    important: bool
    thread: str = ""
    number: int = 0
    extras: Extras = Extras()
    unended: bool = False
    """The last line had no line break until the writer gave it one."""


def is_mbox(start: bytes) -> bool:
    # "From : ann@example.com" is an obsolete way to write a header.
    return bool(re.match(rb"From (?![ \t]*:)", start.removeprefix(BOM).lstrip(b"\r\n")))


def read_mbox(stream: BinaryIO) -> Iterator[Item | Skipped]:
    """`stream` is read once from where it stands, so it may be a pipe."""
    for count, (line, separator, data) in enumerate(_split(stream), 1):
        where = f"message {count}, line {line}"
        try:
            yield _item(separator, data, where)
        except Refused as error:
            yield Skipped(where, str(error))


def write_mbox(items: Iterable[Item], read_blob: ReadBlob) -> Iterator[bytes]:
    """The file's bytes, a message at a time."""
    for item in items:
        data = build_eml(item.letter, read_blob)
        held = {name: getattr(item, name) for name in _State.model_fields.keys() - {"unended"}}
        state = _State(**held, unended=not data.endswith(b"\n"))
        yield entry(_STATE + _ascii_json(state) + b"\n" + data, item.letter.author.email, item.received)


def entry(data: bytes, sender: str, received: datetime) -> bytes:
    """One message as a file holds it."""
    sender = sender if re.fullmatch("[!-~]{1,254}", sender) else "MAILER-DAEMON"
    escaped = re.sub(rb"(?m)^(>*From )", rb">\1", data)
    return f"From {sender} {received.astimezone(UTC).ctime()}\n".encode() + escaped + b"\n" * (2 - data.endswith(b"\n"))


def _ascii_json(state: _State) -> bytes:
    return json.dumps(state.model_dump(mode="json", exclude_defaults=True)).encode()


def _split(stream: BinaryIO) -> Iterator[tuple[int, bytes, bytes | None]]:
    """Each message's line number, separator and bytes, or None for those of one that is too large to hold."""
    # A longer line comes in pieces, so that no file can fill the memory.
    source, ahead = iter(partial(stream.readline, MIB), b""), deque[bytes]()
    data, last = bytearray(), b"\n"
    separator, start, number = b"", 0, 0
    while line := ahead.popleft() if ahead else next(source, b""):
        whole = last[-1:] == b"\n"
        number += whole
        if not separator:
            if line.removeprefix(BOM).strip() and not is_mbox(line):
                raise Refused('This is not an mbox file: it does not begin with a "From " line.')
            separator, start = line.removeprefix(BOM) if is_mbox(line) else b"", number
        elif whole and line.startswith(b"From ") and _separates(line, last if data else b"", ahead, source):
            yield start, separator, _unescaped(data, last)
            data, separator, start = bytearray(), line, number
        elif len(data) <= MAX_MESSAGE_BYTES:
            data += line
        last = line
    if separator:
        yield start, separator, _unescaped(data, last)


def _separates(line: bytes, before: bytes, ahead: deque[bytes], source: Iterator[bytes]) -> bool:
    """Some writers escape nothing and others give no date, so the lines that follow have to settle it."""
    dated = _DATED.match(line)
    if not dated and not (_BARE.fullmatch(line) and not before.strip()):
        return False
    block: list[bytes] = []
    while len(block) < _LOOKAHEAD:
        if len(ahead) == len(block):
            ahead.append(next(source, b""))
        if not ahead[len(block)].strip():
            break
        block.append(ahead[len(block)])
    if not (block and _HEADER.match(block[0])):
        return False
    return bool(dated) or sum(bool(_USUAL_HEADER.match(header)) for header in block) > 1


def _unescaped(data: bytearray, last: bytes) -> bytes | None:
    if len(data) > MAX_MESSAGE_BYTES:
        return None
    if last in (b"\n", b"\r\n"):
        del data[-len(last) :]
    return re.sub(rb"(?m)^>(>*From )", rb"\1", bytes(data)) if b">From " in data else bytes(data)


def _item(separator: bytes, data: bytes | None, where: str) -> Item | Skipped:
    if data is None:
        return Skipped(where, f"It is larger than {size_text(MAX_MESSAGE_BYTES)}.")
    state = None
    if data.startswith(_STATE):
        first, _, data = data.partition(b"\n")
        try:
            state = _State.model_validate_json(first.removeprefix(_STATE))
        except ValidationError:
            raise Refused("Its X-Mailyard-State header is damaged.") from None
        data = data.removesuffix(b"\n") if state.unended else data
    dated = _DATED.match(separator)
    item = read_message(data, where, (dated and _separator_date(dated[1].decode("latin-1"))) or UNDATED)
    if state:
        return replace(item, **{name: value for name, value in state if name != "unended"})
    if _mozilla_status(item.letter) & _MOZILLA_DELETED:
        return Skipped(where, "Thunderbird has marked it as deleted.")
    return item


def read_message(data: bytes, where: str, fallback_date: datetime = UNDATED) -> Item:
    """One message, with the state that mail programs leave in its headers."""
    letter, payloads = parse_eml(data, fallback_date)
    received = parse_date(letter.header("Received").rpartition(";")[2]) or letter.date
    item = Item(letter, received, tuple(payloads), thread=letter.header(THREAD), where=where)
    return with_labels(item) if letter.header(LABELS) else _from_status(item)


def _separator_date(text: str) -> datetime | None:
    # Takeout puts the zone ahead of the year.
    return parse_date(re.sub(r"([+-]\d{4}) (\d{4})", r"\2 \1", text))


def _mozilla_status(letter: Letter) -> int:
    status = letter.header("X-Mozilla-Status")
    return int(status, 16) if re.fullmatch("[0-9a-fA-F]{4}", status) else 0


def _from_status(item: Item) -> Item:
    header, bits = item.letter.header, _mozilla_status(item.letter)
    read = bool(bits & _MOZILLA_READ) if header("X-Mozilla-Status") else "R" in (header("Status") or "R")
    starred = bool(bits & _MOZILLA_STARRED) or "F" in header("X-Status")
    return replace(item, folder=folder_of(re.split(r"[/\\]", header("X-Folder"))), read=read, starred=starred)
