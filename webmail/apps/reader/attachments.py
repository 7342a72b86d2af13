"""Describing attachments, and serving bytes from mail so that they can never act as a page of ours."""

import math
import re
from dataclasses import dataclass

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from webmail.formats.addresses import one_line
from webmail.formats.letter import Attachment
from webmail.models import Message

_MAX_NAME = 255
_KINDS = {
    ("pdf", "file-text"): "pdf",
    ("sheet", "file-spreadsheet"): "csv tsv xls xlsx xlsm ods",
    ("text", "file-text"): "doc docx md odt rtf txt",
    ("slides", "presentation"): "key odp ppt pptx",
    ("image", "image"): "bmp gif heic jpeg jpg png svg tif tiff webp",
    ("other", "file-archive"): "7z gz rar tar zip",
    ("other", "mail"): "eml msg",
    ("other", "calendar"): "ics",
}
_BY_EXTENSION = {extension: kind for kind, extensions in _KINDS.items() for extension in extensions.split()}
# SVG is left out, since it can hold script.
_IMAGES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
    "image/bmp": rb"BM",
}


@dataclass(frozen=True)
class Card:
    name: str
    size: str
    kind: str
    icon: str
    url: str
    """Posting here downloads the file. `/preview` and `/save` lie under it."""


def kind_of(name: str) -> tuple[str, str]:
    """A file's kind and its icon."""
    return _BY_EXTENSION.get(name.rpartition(".")[2].lower(), ("other", "file"))


def card_of(message: Message, index: int, file: Attachment) -> Card:
    kind, icon = kind_of(file.name)
    return Card(file.name, size_text(file.size), kind, icon, f"messages/{message.number}/attachments/{index}")


def size_text(size: int) -> str:
    kilobytes = math.ceil(size / 1024)
    return f"{kilobytes} KB" if kilobytes < 1024 else f"{size / 1024**2:.1f}".removesuffix(".0") + " MB"


def image_type(data: bytes) -> str | None:
    """The type that the bytes themselves show, whatever the sender claimed."""
    return next((kind for kind, start in _IMAGES.items() if re.match(start, data)), None)


def inert_response(data: bytes, content_type: str) -> HttpResponse:
    headers = {"Content-Security-Policy": "default-src 'none'; sandbox", "X-Content-Type-Options": "nosniff"}
    return HttpResponse(data, content_type=content_type, headers=headers)


def download_response(data: bytes, name: str) -> HttpResponse:
    response = inert_response(data, "application/octet-stream")
    name = re.sub(r"[/\\]", "_", one_line(name))[-_MAX_NAME:] or "noname"
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response
