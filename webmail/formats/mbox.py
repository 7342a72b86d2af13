"""Reading and writing mbox, a message at a time, with the escaping of mboxrd."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import BinaryIO

from pydantic import AwareDatetime, BaseModel, ValidationError

from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.formats.headers import parse_date
from webmail.formats.items import ROLES, UNDATED, Item, Skipped, folder_of
from webmail.formats.letter import Letter
from webmail.formats.mime import ReadBlob, build_eml

BOM = b"\xef\xbb\xbf"

_STATE = b"X-Mailyard-State: "
_DATED = re.compile(rb"From .{0,300}? (\w{3} +\w{3} +\d\d? +\d\d?:\d\d.{0,20}\d{4}.*)")
_BARE = re.compile(rb"From \S*\s*")
_HEADER = re.compile(rb"[!-9;-~]+:")
_USUAL_HEADER = re.compile(rb"(from|to|date|subject|message-id|received|mime-version|x-mailyard-state):", re.I)
_LOOKAHEAD = 500
_MOZILLA_READ, _MOZILLA_STARRED, _MOZILLA_DELETED = 0x1, 0x4, 0x8

_MARK_NAMES = {
    "unread": "unread, non lus, non lu, ungelesen, no leídos, da leggere, não lidas",
    "opened": "opened, ouvert, ouverts, geöffnet, abiertos, abierto, aperti, abertas",
    "starred": "starred, messages suivis, suivis, markiert, destacados, speciali, com estrela",
    "important": "important, importants, wichtig, importante, importantes, importanti",
}
_MARKS = {name: mark for mark, names in _MARK_NAMES.items() for name in names.split(", ")}
_PRECEDENCE = ("Trash", "Junk", "Drafts", "Inbox", "Sent")


class _State(BaseModel):
    """What the writer puts in a header of its own, which the reader takes off again to give the original bytes."""

    received: AwareDatetime
    folder: tuple[str, ...]
    labels: tuple[str, ...]
    read: bool
    starred: bool
    important: bool


def is_mbox(start: bytes) -> bool:
    return start.removeprefix(BOM).lstrip(b"\r\n").startswith(b"From ")


def read_mbox(stream: BinaryIO) -> Iterator[Item | Skipped]:
    for count, (line, separator, data) in enumerate(_split(stream), 1):
        where = f"message {count}, line {line}"
        try:
            yield _item(separator, data, where)
        except Refused as error:
            yield Skipped(where, str(error))


def write_mbox(items: Iterable[Item], read_blob: ReadBlob) -> Iterator[bytes]:
    """The file's bytes, a message at a time."""
    for item in items:
        state = _State(**{name: getattr(item, name) for name in _State.model_fields})
        data = build_eml(item.letter, read_blob)
        yield entry(_STATE + _ascii_json(state) + b"\n" + data, item.letter.author.email, item.received)


def entry(data: bytes, sender: str, received: datetime) -> bytes:
    """One message as a file holds it."""
    sender = sender if re.fullmatch("[!-~]{1,254}", sender) else "MAILER-DAEMON"
    escaped = re.sub(rb"(?m)^(>*From )", rb">\1", data)
    return f"From {sender} {received.astimezone(UTC).ctime()}\n".encode() + escaped + b"\n" * (2 - data.endswith(b"\n"))


def _ascii_json(state: _State) -> bytes:
    return json.dumps(state.model_dump(mode="json")).encode()


def _split(stream: BinaryIO) -> Iterator[tuple[int, bytes, bytes]]:
    """Each message's line number, separator and bytes."""
    source, ahead = iter(stream), deque[bytes]()
    lines: list[bytes] = []
    separator, start, number = b"", 0, 0
    while line := ahead.popleft() if ahead else next(source, b""):
        number += 1
        if not separator:
            if line.removeprefix(BOM).strip() and not is_mbox(line):
                raise Refused('This is not an mbox file: it does not begin with a "From " line.')
            separator, start = line.removeprefix(BOM) if is_mbox(line) else b"", number
        elif line.startswith(b"From ") and _separates(line, lines, ahead, source):
            yield start, separator, _joined(lines)
            lines, separator, start = [], line, number
        else:
            lines.append(line)
    if separator:
        yield start, separator, _joined(lines)


def _separates(line: bytes, before: list[bytes], ahead: deque[bytes], source: Iterator[bytes]) -> bool:
    """Some writers escape nothing and others give no date, so the lines that follow have to settle it."""
    dated = _DATED.match(line)
    if not dated and not (_BARE.fullmatch(line) and (not before or not before[-1].strip())):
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


def _joined(lines: list[bytes]) -> bytes:
    if lines and lines[-1] in (b"\n", b"\r\n"):
        lines.pop()
    return re.sub(rb"(?m)^>(>*From )", rb"\1", b"".join(lines))


def _item(separator: bytes, data: bytes, where: str) -> Item | Skipped:
    state = None
    if data.startswith(_STATE):
        first, _, data = data.partition(b"\n")
        try:
            state = _State.model_validate_json(first.removeprefix(_STATE))
        except ValidationError:
            raise Refused("Its X-Mailyard-State header is damaged.") from None
    dated = _DATED.match(separator)
    letter, payloads = parse_eml(data, (dated and _separator_date(dated[1].decode("latin-1"))) or UNDATED)
    received = parse_date(letter.header("Received").rpartition(";")[2]) or letter.date
    item = Item(letter, received, tuple(payloads), thread=letter.header("X-GM-THRID"), where=where)
    if state:
        return replace(item, **dict(state))
    if _mozilla_status(letter) & _MOZILLA_DELETED:
        return Skipped(where, "Thunderbird has marked it as deleted.")
    return _from_takeout(item) if letter.header("X-Gmail-Labels") else _from_status(item)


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


def _from_takeout(item: Item) -> Item:
    listed = item.letter.header("X-Gmail-Labels")[: csv.field_size_limit() - 1]
    names = [name.strip() for name in next(csv.reader([listed], skipinitialspace=True)) if name.strip()]
    roles, marks = ({table.get(name.lower()) for name in names} for table in (ROLES, _MARKS))
    return replace(
        item,
        folder=(next((role for role in _PRECEDENCE if role in roles), "Archive"),),
        labels=tuple(dict.fromkeys(name for name in names if name.lower() not in ROLES.keys() | _MARKS.keys())),
        read="unread" not in marks,
        starred="starred" in marks,
        important="important" in marks,
    )
