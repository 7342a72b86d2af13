"""How a file or an attachment is previewed. `preview_of` is the one place that picks a viewer."""

import io
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.http import HttpResponse, QueryDict
from PIL import Image

from webmail.apps.files.markdown import render_markdown
from webmail.apps.files.pdfs import MAX_PDF, page_picture, pdf_view
from webmail.apps.reader.attachments import image_type, inert_response
from webmail.errors import Missing
from webmail.formats.sheets import SUFFIXES as SHEETS
from webmail.mail.files import MARKDOWN, MAX_TEXT, Entry, text_of
from webmail.store.shared import read_blob
from webmail.web.request import to_number

IMAGES = frozenset({"bmp", "gif", "jpeg", "jpg", "png", "webp"})
MAX_IMAGE = 25 << 20
TOO_LARGE = {"problem": "This file is too large to preview."}


@dataclass(frozen=True)
class Document:
    """A file or an attachment. A GET of `url` with `?page=` or `?image` is answered by `picture_of`."""

    name: str
    blob: str
    size: int
    url: str
    folder: str = ""
    """Where its relative links start."""

    @property
    def suffix(self) -> str:
        return Entry(self.name).suffix


def preview_of(document: Document) -> dict[str, Any]:
    """The context of `apps/files/preview.html`: a `viewer` template with what it needs, or else a `problem`."""
    if document.suffix == "pdf":
        view = _pdf(document)
    elif document.suffix in SHEETS:
        view = _sheet(document)
    elif document.suffix in IMAGES:
        view = _image(document)
    elif document.suffix in ("mbox", "pst"):
        view = {"problem": "This is a data file of mail. In Outlook, choose File > Open data file."}
    else:
        view = _text(document)
    return view | {"document": document}


def picture_of(document: Document, query: QueryDict) -> HttpResponse:
    """A page of a PDF, or an image itself."""
    if "page" in query:
        number = to_number(query.get("page"), "page")
        if document.suffix != "pdf" or document.size > MAX_PDF:
            raise Missing("Only a PDF that can be previewed has pages.")
        response = inert_response(page_picture(document.blob, number), "image/png")
    else:
        data = read_blob(document.blob) if document.size <= MAX_IMAGE else b""
        kind = image_type(data)
        if kind is None:
            raise Missing(f'"{document.name}" is not an image that can be previewed.')
        response = inert_response(data, kind)
    # The picture's URL holds the file's hash.
    response["Cache-Control"] = "private, max-age=86400, immutable"
    return response


def _pdf(document: Document) -> dict[str, Any]:
    return TOO_LARGE if document.size > MAX_PDF else pdf_view(document.blob) | {"viewer": "apps/files/pdf.html"}


def _sheet(document: Document) -> dict[str, Any]:
    """A CSV can still be edited as text."""
    return _text(document) | {"viewer": "apps/sheets/preview.html", "problem": ""}


def _image(document: Document) -> dict[str, Any]:
    if document.size > MAX_IMAGE:
        return TOO_LARGE
    return _measured(document.blob) | {"viewer": "apps/files/image.html"}


@lru_cache(maxsize=32)
def _measured(blob: str) -> dict[str, Any]:
    data = read_blob(blob)
    damaged = {"problem": "This image is damaged, so it can't be shown."}
    if image_type(data) is None:
        return damaged
    try:
        with Image.open(io.BytesIO(data)) as image:
            image.load()
            return {"width": image.width, "height": image.height}
    except Image.DecompressionBombError:
        return TOO_LARGE
    except (OSError, SyntaxError, ValueError):
        return damaged


def _text(document: Document) -> dict[str, Any]:
    if document.size > MAX_TEXT:
        return TOO_LARGE
    text = text_of(read_blob(document.blob)) if Entry(document.name).is_text else None
    if text is None:
        return {"problem": "No preview available."}
    html = render_markdown(text, document.folder) if document.suffix in MARKDOWN else ""
    return {"viewer": "apps/files/text.html", "text": text, "html": html, "writable": True}
