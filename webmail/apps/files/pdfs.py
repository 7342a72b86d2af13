"""A stored PDF as the viewer shows it. Blobs never change, so what is read of one is kept by its hash."""

from functools import lru_cache
from typing import Any

from webmail.errors import Missing, Refused
from webmail.formats.pdf import PdfPage, UnreadablePdf, draw_page, read_pages
from webmail.store.shared import read_blob

MAX_PDF = 50 << 20
MAX_PAGES = 200


def pdf_view(blob: str) -> dict[str, Any]:
    try:
        pages, count = _pages(blob)
    except UnreadablePdf as error:
        return {"problem": str(error)}
    return {"pages": pages, "page_count": count, "cut_short": count > len(pages)}


@lru_cache(maxsize=32)
def page_picture(blob: str, number: int) -> bytes:
    try:
        if not 1 <= number <= len(_pages(blob)[0]):
            raise Missing(f"There is no page {number} to show in this PDF.")
        return draw_page(read_blob(blob), number - 1)
    except UnreadablePdf as error:
        raise Refused(str(error)) from None


@lru_cache(maxsize=32)
def _pages(blob: str) -> tuple[list[PdfPage], int]:
    return read_pages(read_blob(blob), MAX_PAGES)
