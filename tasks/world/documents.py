"""Small, valid files whose bytes depend on their arguments alone."""

import struct
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from webmail.formats.letter import Payload

MEGABYTE = 1024 * 1024
PDF_LINES_A_PAGE = 44
PDF_LINE_POINTS = 468
ICS_LINE_BYTES = 74


def pdf(title: str, lines: Sequence[str] = (), *, size: int = 0) -> Payload:
    """A PDF of a title and lines of Western European text, wrapped over pages and padded to `size` bytes at no cost."""
    heading = _wrapped(title, 18)
    lines = [part for line in lines for piece in line.splitlines() or [""] for part in _wrapped(piece, 11)]
    pages = [lines[start : start + PDF_LINES_A_PAGE] for start in range(0, len(lines), PDF_LINES_A_PAGE)] or [[]]
    kids = b" ".join(b"%d 0 R" % (4 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [%s] /Count %d >>" % (kids, len(pages)),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages:
        text = b"BT /F1 18 Tf 72 740 Td 22 TL %s Tj 15 TL T* /F1 11 Tf " % b" Tj T* ".join(map(_pdf_string, heading))
        text += b"".join(b"T* %s Tj " % _pdf_string(line) for line in page) + b"ET"
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> "
            b"/Contents %d 0 R >>" % (len(objects) + 2)
        )
        objects.append(b"<< /Length %d >>\nstream\n%s\nendstream" % (len(text), text))

    body, table = b"%PDF-1.4\n", b"\nxref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    # The table's offset has a fixed width, so that the padding before it can be worked out first.
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n" % (len(objects) + 1)
    end = b"%010d\n%%%%EOF\n"
    gap = max(0, size - len(body + table + trailer + end % 0))
    return Payload(body + table + trailer + end % (len(body) + gap + 1), len(body) if gap else 0, gap)


def _wrapped(text: str, points: int) -> list[str]:
    """Break a line at spaces, or inside a word that is longer than a line."""
    lines = []
    start, width = 0, 0.0
    for index, character in enumerate(text):
        width += _width(character) * points
        if width > PDF_LINE_POINTS:
            space = text.rfind(" ", start + 1, index + 1)
            lines.append(text[start : index if space < 0 else space])
            start = index if space < 0 else space + 1
            width = sum(map(_width, text[start : index + 1])) * points
    return [*lines, text[start:]]


def _width(character: str) -> float:
    """About the most that a character takes in Helvetica, in ems."""
    if character in " .,:;!'()-/ijlftrI":
        return 0.33
    if character in "mwMW@%—…æœÆŒ":
        return 1.0
    return 0.78 if character.isupper() else 0.58


def _pdf_string(text: str) -> bytes:
    escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
    return b"(%s)" % escaped.encode("cp1252", "replace")


def png(color: tuple[int, int, int], width: int = 48, height: int = 48) -> Payload:
    """A rectangle of one colour."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    # One bit a pixel, stored: what compression gives differs between builds of zlib.
    pixels = bytes(1 + (width + 7) // 8) * height
    blocks = [pixels[start : start + 0xFFFF] for start in range(0, len(pixels), 0xFFFF)]
    stored = b"".join(
        struct.pack("<?HH", index == len(blocks), len(block), len(block) ^ 0xFFFF) + block
        for index, block in enumerate(blocks, 1)
    )
    return Payload(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 3, 0, 0, 0))
        + chunk(b"PLTE", bytes(color))
        + chunk(b"IDAT", b"\x78\x01" + stored + struct.pack(">I", zlib.adler32(pixels)))
        + chunk(b"IEND", b"")
    )


def ics(summary: str, start: datetime, *, uid: str, minutes: int = 30) -> Payload:
    """A calendar with one event."""

    def stamp(moment: datetime) -> str:
        return moment.astimezone(UTC).strftime("%Y%m%dT%H%M%SZ")

    escaped = summary.translate({ord("\\"): "\\\\", ord(";"): "\\;", ord(","): "\\,", ord("\n"): "\\n"})
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Mailyard//EN", "BEGIN:VEVENT", f"UID:{uid}"),
        f"DTSTAMP:{stamp(start - timedelta(days=7))}",
        f"DTSTART:{stamp(start)}",
        f"DTEND:{stamp(start + timedelta(minutes=minutes))}",
        *(f"SUMMARY:{escaped}", "END:VEVENT", "END:VCALENDAR"),
    ]
    return Payload("".join(_folded(line) + "\r\n" for line in lines).encode())


def _folded(line: str) -> str:
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > ICS_LINE_BYTES:
            parts.append("")
        parts[-1] += character
    return "\r\n ".join(parts)
