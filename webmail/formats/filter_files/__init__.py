"""Files of filters, told apart by their content: Gmail's XML and Thunderbird's msgFilterRules.dat."""

import re

from webmail.errors import Refused
from webmail.formats.charsets import decode_text, wide_charset
from webmail.formats.filter_files.gmail import GmailFilter, read_gmail
from webmail.formats.filter_files.thunderbird import ThunderbirdFilter, read_thunderbird
from webmail.limits import MAX_FILTER_FILE_BYTES, size_text

# What stands ahead of the root may be cut off with the head, so a declaration or a comment is enough.
_XML = re.compile(r"\s*<(\?xml|!--|!doctype\s+feed|(\w+:)?feed\b)", re.IGNORECASE)
_THUNDERBIRD = re.compile(r'\s*(version|logging|name)\s*=\s*"', re.IGNORECASE)


def is_filter_file(head: bytes) -> bool:
    """Whether a file that starts with these bytes is for `read_filters`, and not mail."""
    text = _text(head[:4096])
    return bool(_XML.match(text) or _THUNDERBIRD.match(text))


def read_filters(data: bytes) -> list[GmailFilter] | list[ThunderbirdFilter]:
    """Every filter as it is written, whether or not it makes sense. Raises `Refused` for the file as a whole."""
    require_filter_file_size(len(data))
    text = _text(data)
    if not text.strip():
        raise Refused("The file is empty.")
    if _XML.match(text):
        return read_gmail(text)
    if _THUNDERBIRD.match(text):
        return read_thunderbird(text)
    raise Refused("This file is neither Gmail's filter XML nor Thunderbird's msgFilterRules.dat.")


def _text(data: bytes) -> str:
    # An editor that saves a file in another encoding leaves its declaration as it was, so "UTF-8" there proves nothing.
    declared = re.match(rb"""\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)""", data, re.IGNORECASE)
    charset = declared[1].decode() if declared else ""
    return re.sub(r"\r{1,2}\n|\r", "\n", decode_text(data, wide_charset(data) or charset)).rstrip("\x1a")


def require_filter_file_size(size: int) -> None:
    if size > MAX_FILTER_FILE_BYTES:
        raise Refused(f"A file of filters can be at most {size_text(MAX_FILTER_FILE_BYTES)}.")
