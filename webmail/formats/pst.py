"""Reading Outlook's PST files through libpff, a message at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Any, BinaryIO

from webmail.errors import Refused
from webmail.formats.addresses import one_line
from webmail.formats.charsets import decode_text
from webmail.formats.eml import parse_eml
from webmail.formats.html import html_to_text
from webmail.formats.items import UNDATED, Item, Skipped, folder_of
from webmail.formats.letter import Address, Attachment, Importance, Letter, Payload

MAX_DEPTH = 100

_MAIL = re.compile(r"$|ipm$|ipm\.(note|post|schedule\.meeting)|report\.", re.I)
_UNICODE, _BY_VALUE, _READ, _FLAGGED = 0x1F, 1, 1, 2
_FILETIME_START = datetime(1601, 1, 1, tzinfo=UTC)
_IMPORTANCE: dict[int, Importance] = {0: "low", 2: "high"}
_CHARSETS = {20127: "", 20866: "koi8-r", 50220: "iso-2022-jp", 51932: "euc-jp", 65001: "utf-8"}
_CHARSETS |= {28590 + part: f"iso-8859-{part}" for part in range(1, 16)}


class Tag(IntEnum):
    """MAPI's property ids."""

    IMPORTANCE = 0x0017
    CLASS = 0x001A
    SUBJECT = 0x0037
    SUBMITTED = 0x0039
    AUTHOR_NAME = 0x0042
    AUTHOR_ADDRESS = 0x0065
    HEADERS = 0x007D
    RECIPIENT_TYPE = 0x0C15
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DELIVERED = 0x0E06
    FLAGS = 0x0E07
    TEXT = 0x1000
    RTF = 0x1009
    HTML = 0x1013
    MESSAGE_ID = 0x1035
    REFERENCES = 0x1039
    IN_REPLY_TO = 0x1042
    FLAG_STATUS = 0x1090
    NAME = 0x3001
    ADDRESS = 0x3003
    CREATED = 0x3007
    TOP_FOLDER = 0x35E0
    SHORT_FILE_NAME = 0x3704
    ATTACH_METHOD = 0x3705
    FILE_NAME = 0x3707
    MEDIA_TYPE = 0x370E
    CONTENT_ID = 0x3712
    SMTP_ADDRESS = 0x39FE
    INTERNET_CODE_PAGE = 0x3FDE
    CODE_PAGE = 0x3FFD
    SENDER_SMTP = 0x5D01
    AUTHOR_SMTP = 0x5D02


_TAGS = frozenset(Tag)


class _Properties:
    def __init__(self, records: Any) -> None:
        entries = (entry for record in records for entry in record.entries if entry.entry_type in _TAGS)
        self.values = {entry.entry_type: (entry.value_type, entry.data or b"") for entry in entries}

    def data(self, tag: Tag) -> bytes:
        return self.values.get(tag, (0, b""))[1]

    def number(self, tag: Tag, default: int = 0) -> int:
        return int.from_bytes(self.data(tag)[:8], "little") if self.data(tag) else default

    def text(self, tag: Tag, code_page: Tag = Tag.CODE_PAGE) -> str:
        if self.values.get(tag, (0, b""))[0] == _UNICODE:
            return self.data(tag).decode("utf-16-le", "replace").replace("\0", "")
        page = self.number(code_page)
        return decode_text(self.data(tag), _CHARSETS.get(page, f"cp{page}"))

    def time(self, tag: Tag) -> datetime | None:
        with suppress(OverflowError):
            moment = _FILETIME_START + timedelta(seconds=self.number(tag) // 10**7)
            return moment if 1900 <= moment.year < 3000 else None
        return None

    def address(self, name: Tag, *addresses: Tag) -> Address:
        """An Exchange address is an X.500 path, which nothing can be sent to."""
        usable = (text for text in map(self.text, addresses) if "@" in text and not text.startswith("/"))
        email, shown = one_line(next(usable, "")), one_line(self.text(name)).strip("'")
        return Address(email, "" if shown == email else shown)


def is_pst(start: bytes) -> bool:
    return start.startswith(b"!BDN")


def read_pst(stream: BinaryIO) -> Iterator[Item | Skipped]:
    """`stream` must be seekable. Damage to the folders is refused, and a damaged message is skipped."""
    try:
        import pypff
    except ImportError:
        raise Refused("Reading PST files needs an extra on the server: pip install 'mailyard[pst]'.") from None
    _require_whole(stream)
    file = pypff.file()
    try:
        file.open_file_object(stream)
        if file.root_folder is None or file.message_store is None:
            raise OSError
        # Beside the top folder lie search folders and Outlook's own bookkeeping.
        wanted = int.from_bytes(_Properties(file.message_store.record_sets).data(Tag.TOP_FOLDER)[-4:], "little")
        top = next((f for f in file.root_folder.sub_folders if f.identifier == wanted), file.root_folder)
        yield from _walk(top, [])
    except (OSError, UnicodeError):
        raise Refused("The PST file is damaged: its folders can't be read.") from None
    finally:
        with suppress(OSError):
            file.close()


def _require_whole(stream: BinaryIO) -> None:
    stream.seek(0)
    header = stream.read(192)
    is_unicode = int.from_bytes(header[10:12], "little") >= 21
    stated = int.from_bytes(header[184:192] if is_unicode else header[168:172], "little")
    if stream.seek(0, os.SEEK_END) < max(stated, 512):
        raise Refused("The PST file is damaged: it is shorter than its header says, so it may have been cut off.")
    stream.seek(0)


def _walk(folder: Any, path: list[str]) -> Iterator[Item | Skipped]:
    if len(path) > MAX_DEPTH:
        raise Refused(f"The PST file is damaged: its folders are nested more than {MAX_DEPTH} deep.")
    for index in range(folder.number_of_sub_messages):
        where = f"{'/'.join(path) or 'top folder'}, item {index + 1}"
        try:
            yield from _message(folder.get_sub_message(index), folder_of(path), where)
        except OSError:
            yield Skipped(where, "The item is damaged.")
    for child in folder.sub_folders:
        yield from _walk(child, [*path, one_line(_Properties(child.record_sets).text(Tag.NAME)) or "Unnamed"])


def _message(message: Any, folder: tuple[str, ...], where: str) -> list[Item | Skipped]:
    found = _Properties(message.record_sets)
    if not _MAIL.match(kind := found.text(Tag.CLASS)) or not hasattr(message, "attachments"):
        return [Skipped(where, f"It is not mail but {one_line(kind)}.")]
    letter, lost = _letter(message, found), []
    if not letter.text and found.data(Tag.RTF):
        lost.append(Skipped(where, "Its body is only in RTF, and is left out."))
    attachments, payloads = [], []
    for attached in message.attachments:
        about = _Properties(attached.record_sets)
        name = one_line(about.text(Tag.FILE_NAME) or about.text(Tag.SHORT_FILE_NAME) or about.text(Tag.NAME))
        if about.number(Tag.ATTACH_METHOD, _BY_VALUE) != _BY_VALUE:
            lost.append(Skipped(where, f'Its attachment "{name}" is an Outlook item or a link, and is left out.'))
            continue
        payload = Payload(attached.read_buffer(attached.size) if attached.size else b"")
        media_type = about.text(Tag.MEDIA_TYPE).lower()
        media_type = media_type if re.fullmatch(r"[\w.+-]+/[\w.+-]+", media_type, re.A) else "application/octet-stream"
        content_id = one_line(about.text(Tag.CONTENT_ID)).strip("<>")
        inline = bool(content_id) and f"cid:{content_id}" in letter.html
        attachments.append(Attachment(name or "noname", media_type, payload.size, payload.hash, content_id, inline))
        payloads.append(payload)
    item = Item(
        replace(letter, attachments=tuple(attachments)),
        found.time(Tag.DELIVERED) or letter.date,
        tuple(payloads),
        folder,
        read=bool(found.number(Tag.FLAGS) & _READ),
        starred=found.number(Tag.FLAG_STATUS) == _FLAGGED,
        where=where,
    )
    return [item, *lost]


def _letter(message: Any, found: _Properties) -> Letter:
    """The properties, and where they are silent the headers that the message arrived with."""
    arrived = Letter(Address(""), UNDATED)
    with suppress(Refused):
        block = found.text(Tag.HEADERS).replace("\r\n", "\n").strip().partition("\n\n")[0]
        arrived = parse_eml(f"{block}\n\n".encode(), UNDATED)[0]
    sender = found.address(Tag.SENDER_NAME, Tag.SENDER_SMTP, Tag.SENDER_ADDRESS)
    author = found.address(Tag.AUTHOR_NAME, Tag.AUTHOR_SMTP, Tag.AUTHOR_ADDRESS)
    authors = (author, arrived.author, *([sender] if author.name in ("", sender.name) else []))
    author = next((one for one in authors if one.email), author if author.name else sender)
    rows = [_Properties([record]) for record in message.recipients.record_sets] if message.recipients else []

    def recipients(kind: int) -> tuple[Address, ...]:
        chosen = (row for row in rows if row.number(Tag.RECIPIENT_TYPE) & 0xF == kind)
        return tuple(row.address(Tag.NAME, Tag.SMTP_ADDRESS, Tag.ADDRESS) for row in chosen)

    def ids(tag: Tag) -> tuple[str, ...]:
        return tuple(re.findall(r"[^<>\s,]+", one_line(found.text(tag))))

    html = found.text(Tag.HTML, Tag.INTERNET_CODE_PAGE)
    dates = map(found.time, (Tag.SUBMITTED, Tag.DELIVERED, Tag.CREATED))
    return Letter(
        author=author,
        sender=sender if sender.email and sender.email.lower() != author.email.lower() else None,
        date=next(filter(None, dates), arrived.date),
        # Two control characters ahead of a subject give the length of its "Re: ".
        subject=one_line(re.sub("(?s)^\x01.", "", found.text(Tag.SUBJECT))),
        text=re.sub(r"\r\n?", "\n", found.text(Tag.TEXT)) or html_to_text(html),
        html=html,
        to=recipients(1) or arrived.to,
        cc=recipients(2) or arrived.cc,
        bcc=recipients(3),
        reply_to=arrived.reply_to,
        message_id=next(iter(ids(Tag.MESSAGE_ID)), arrived.message_id),
        in_reply_to=next(iter(ids(Tag.IN_REPLY_TO)), arrived.in_reply_to),
        references=ids(Tag.REFERENCES) or arrived.references,
        importance=_IMPORTANCE.get(found.number(Tag.IMPORTANCE, 1), "normal"),
        headers=arrived.headers,
    )
