"""Reading a PDF: its pages' text, and each page as a picture."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pypdfium2 as pdfium

PIXELS = 1400
"""The longer side of a page's picture, whatever size the file claims for the page."""

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()


class UnreadablePdf(ValueError):
    """Its message is a sentence for the user."""


@dataclass(frozen=True)
class PdfPage:
    text: str
    width: int
    height: int


def read_pages(data: bytes, limit: int) -> tuple[list[PdfPage], int]:
    """The first `limit` pages, and how many there are in all."""
    with _opened(data) as document:
        pages = []
        for index in range(min(limit, len(document))):
            page = document[index]
            text = "\n".join(page.get_textpage().get_text_bounded().splitlines())
            width, height = (max(1, round(side * _scale(page))) for side in page.get_size())
            pages.append(PdfPage(text.replace("\x00", ""), width, height))
        return pages, len(document)


def draw_page(data: bytes, index: int) -> bytes:
    """A page as a PNG."""
    with _opened(data) as document:
        page = document[index]
        bitmap = page.render(scale=_scale(page))
        picture = bitmap.to_pil().copy()
        bitmap.close()
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _scale(page: pdfium.PdfPage) -> float:
    return PIXELS / max(*page.get_size(), 1)


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """Closing a document closes its pages, so the garbage collector never calls PDFium outside the lock."""
    with _PDFIUM:
        try:
            with pdfium.PdfDocument(data) as document:
                yield document
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise UnreadablePdf("This PDF is protected by a password, so it can't be shown.") from None
            raise UnreadablePdf("This PDF is damaged, so it can't be shown.") from None
