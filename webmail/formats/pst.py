"""Reading Outlook's PST files through libpff, a message at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, BinaryIO

from webmail.errors import Refused
from webmail.formats.addresses import one_line
from webmail.formats.charsets import decode_text
from webmail.formats.eml import parse_eml, shown_images
from webmail.formats.exchange import AUTHOR, RECIPIENT, SENDER, Directory
from webmail.formats.html import html_to_text
from webmail.formats.items import UNDATED, Item, Skipped, folder_of
from webmail.formats.letter import Address, Attachment, Importance, Letter, Payload
from webmail.formats.mapi import Properties, Tag, recipients_of

MAX_DEPTH = 100

_MAIL = re.compile(r"$|ipm$|ipm\.(note|post|schedule\.meeting)|report\.", re.I)
_BANNER = re.compile(r"^\s*Microsoft Mail Internet Headers.*")
_BY_VALUE, _READ, _FLAGGED = 1, 1, 2
_IMPORTANCE: dict[int, Importance] = {0: "low", 2: "high"}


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
        wanted = int.from_bytes(Properties(file.message_store.record_sets).data(Tag.TOP_FOLDER)[-4:], "little")
        top = next((f for f in file.root_folder.sub_folders if f.identifier == wanted), file.root_folder)
        yield from _walk(top, [], Directory(_every_message(top)))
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


def _every_message(folder: Any, depth: int = 0) -> Iterator[Any]:
    """Those that can be read. `_walk` reports the damage."""
    with suppress(OSError):
        for index in range(folder.number_of_sub_messages):
            with suppress(OSError):
                yield folder.get_sub_message(index)
        for child in folder.sub_folders if depth < MAX_DEPTH else ():
            yield from _every_message(child, depth + 1)


def _walk(folder: Any, path: list[str], directory: Directory) -> Iterator[Item | Skipped]:
    if len(path) > MAX_DEPTH:
        raise Refused(f"The PST file is damaged: its folders are nested more than {MAX_DEPTH} deep.")
    for index in range(folder.number_of_sub_messages):
        where = f"{'/'.join(path) or 'top folder'}, item {index + 1}"
        try:
            yield from _message(folder.get_sub_message(index), folder_of(path), where, directory)
        except OSError:
            yield Skipped(where, "The item is damaged.")
    for child in folder.sub_folders:
        yield from _walk(child, [*path, one_line(Properties(child.record_sets).text(Tag.NAME)) or "Unnamed"], directory)


def _message(message: Any, folder: tuple[str, ...], where: str, directory: Directory) -> list[Item | Skipped]:
    found = Properties(message.record_sets)
    if not _MAIL.match(kind := found.text(Tag.CLASS)) or not hasattr(message, "attachments"):
        return [Skipped(where, f"It is not mail but {one_line(kind)}.")]
    letter, lost = _letter(message, found, directory), []
    if not letter.text and not letter.html and found.data(Tag.RTF):
        try:
            letter = replace(letter, text=_rtf_text(message.rtf_body or b""))
        except (OSError, ValueError, LookupError):
            lost.append(Skipped(where, "Its body is in RTF that can't be read, and is left out."))
    attachments, payloads = [], []
    for attached in message.attachments:
        about = Properties(attached.record_sets)
        name = one_line(about.text(Tag.FILE_NAME) or about.text(Tag.SHORT_FILE_NAME) or about.text(Tag.NAME))
        if about.number(Tag.ATTACH_METHOD, _BY_VALUE) != _BY_VALUE:
            lost.append(Skipped(where, f'Its attachment "{name}" is an Outlook item or a link, and is left out.'))
            continue
        payload = Payload(attached.read_buffer(attached.size) if attached.size else b"")
        media_type = about.text(Tag.MEDIA_TYPE).lower()
        media_type = media_type if re.fullmatch(r"[\w.+-]+/[\w.+-]+", media_type, re.A) else "application/octet-stream"
        content_id = one_line(about.text(Tag.CONTENT_ID)).strip("<>")
        inline = bool(content_id) and content_id in shown_images(letter.html)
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


def _rtf_text(rtf: bytes) -> str:
    # Part of the same extra as libpff.
    from striprtf.striprtf import rtf_to_text

    text: str = rtf_to_text(decode_text(rtf), errors="replace")
    # RTF writes a character beyond 16 bits as two surrogates.
    return decode_text(text.encode("utf-16", "surrogatepass"))


def _letter(message: Any, found: Properties, directory: Directory) -> Letter:
    """The properties, and where they are silent the headers that the message arrived with."""
    arrived = Letter(Address(""), UNDATED)
    with suppress(Refused):
        block = _BANNER.sub("", found.text(Tag.HEADERS)).replace("\r\n", "\n").strip().partition("\n\n")[0]
        arrived = parse_eml(f"{block}\n\n".encode(), UNDATED)[0]
    sender = directory.address(found, SENDER)
    author = directory.address(found, AUTHOR, arrived.author.email)
    if author.email.lower() == arrived.author.email.lower():
        author = replace(author, name=author.name or arrived.author.name)
    if not author.email and author.name in ("", sender.name):
        author = sender if sender.display else author
    rows = recipients_of(message)

    def recipients(kind: int) -> tuple[Address, ...]:
        chosen = (row for row in rows if row.number(Tag.RECIPIENT_TYPE) & 0xF == kind)
        return tuple(directory.address(row, RECIPIENT) for row in chosen)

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
