"""The properties of an Outlook item, as libpff hands them over."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Any

from webmail.formats.charsets import decode_text

_UNICODE = 0x1F
_FILETIME_START = datetime(1601, 1, 1, tzinfo=UTC)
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
    RECEIVER_ADDRESS = 0x0076
    HEADERS = 0x007D
    RECIPIENT_TYPE = 0x0C15
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DELIVERED = 0x0E06
    FLAGS = 0x0E07
    SENDING_ACCOUNT = 0x0E28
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
    RECEIVER_SMTP = 0x5D07


_TAGS = frozenset(Tag)


class Properties:
    def __init__(self, records: Any, wanted: frozenset[Tag] = _TAGS) -> None:
        entries = (entry for record in records for entry in record.entries if entry.entry_type in wanted)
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


def recipients_of(message: Any) -> list[Properties]:
    table = getattr(message, "recipients", None)
    return [Properties([record]) for record in table.record_sets] if table else []
