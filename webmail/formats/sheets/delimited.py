"""Reading CSV, whatever its charset and delimiter."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from webmail.formats.charsets import decode_text, wide_charset
from webmail.formats.sheets.cells import Cell, read_columns
from webmail.formats.sheets.grid import (
    MAX_ROWS,
    Sheet,
    UnreadableSheet,
    check_size,
    make_sheet,
)


def read_csv(data: bytes) -> Sheet:
    text = decode_text(data, wide_charset(data)).rstrip("\x1a")
    named = re.match(r"sep=([,;\t|])\r?\n", text)
    text = text[named.end() :] if named else text
    try:
        delimiter = named[1] if named else max(",;\t|", key=lambda each: _fit(text[:50_000], each))
        rows = list(islice(_split(text, delimiter), MAX_ROWS + 1))
    except csv.Error as error:
        raise UnreadableSheet(f"This file can't be read as CSV: {error}.") from None
    check_size(len(rows), max(map(len, rows), default=0))
    return make_sheet(
        "Sheet1", read_columns([[Cell(field.strip()) for field in row] for row in rows], delimiter == ";")
    )


def _split(text: str, delimiter: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows agree on a number of columns. `csv.Sniffer` is misled by titles and decimal commas."""
    widths = Counter(len(row) for row in _split(sample, delimiter) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
