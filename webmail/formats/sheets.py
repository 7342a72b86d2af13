"""CSV and xlsx files as grids of values. Nothing in a file is ever calculated: an xlsx shows its saved results."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import islice, zip_longest
from typing import Any

from webmail.formats.charsets import decode_text, wide_charset

SUFFIXES = ("csv", "tsv", "xlsx", "xlsm")
MAX_BYTES, MAX_UNPACKED = 10 << 20, 40 << 20
MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 20_000, 200, 200_000
TOO_LARGE = (
    f"This spreadsheet is too large to preview: the limits are {MAX_BYTES >> 20} MB, {MAX_ROWS:,} rows, "
    f"{MAX_COLUMNS} columns and {MAX_CELLS:,} cells."
)
_DAY_ZERO = datetime.combine(date(1899, 12, 30), time())
_POINT = r"(?:0|[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{0,14})(?:\.\d+)?|\.\d+"
_NUMBER = re.compile(rf"([-+]?)[$€£]? ?(-?)((?:{_POINT})(?:[eE][-+]\d\d?)?) ?([%€]?)", re.ASCII)
_DECIMAL_COMMA = re.compile(r"[-+(]?[$€£]? ?\d[\d. \xa0\u202f'’]*,(?:\d\d?|\d{4,})(?: ?[%€])?[-)]?", re.ASCII)
_DECIMAL_POINT = re.compile(r"-?[$€£]?\d[\d,]*\.(?:\d\d?|\d{4,})%?", re.ASCII)
_SLASHED = re.compile(r"(\d\d?)/(\d\d?)/\d{4}", re.ASCII)
_SPELLED = re.compile(r"(?:\d\d?\.\d\d?\.|\d\d?[ -][A-Za-z]{3,9}[ -]|[A-Za-z]{3,9} \d\d?, )\d{4}", re.ASCII)
_DATE = re.compile(r"\d{4}([-/])\d\d\1\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?", re.ASCII)
_NARROW = str.maketrans("０１２３４５６７８９．，－％−", "0123456789.,-%-")
_NO_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


class UnreadableSheet(Exception):
    """Its text is a sentence for the user."""


@dataclass(frozen=True, slots=True)
class Cell:
    """`number` is what formulas see of a number or a date; without one, the cell is text."""

    text: str = ""
    number: float | None = None
    is_date: bool = False


@dataclass(frozen=True)
class Sheet:
    """All rows are of one length. `header` is the index of the row that names the columns, below any title."""

    name: str
    rows: list[list[Cell]]
    header: int


def read_sheets(data: bytes, suffix: str) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise UnreadableSheet(TOO_LARGE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableSheet("This workbook has a password or is in the old .xls format, so it can't be previewed.")
    return _read_xlsx(data) if suffix in ("xlsx", "xlsm") or data.startswith(b"PK\3\4") else [_read_csv(data)]


def read_cell(text: str, decimal_comma: bool = False) -> Cell:
    """Ids with leading zeros stay text, and so do dates such as 01/02/2026, which can be read in two ways."""
    text = text.strip()
    if _DATE.fullmatch(text):
        try:
            return Cell(text, _serial(datetime.fromisoformat(text.replace("/", "-"))), True)
        except ValueError:
            return Cell(text)
    if _SPELLED.fullmatch(text):
        return _dated(text, "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")
    plain = _narrow(text).translate(str.maketrans(",.", ".,") if decimal_comma else {})
    # Plain spaces also part a telephone number, so they count only ahead of decimals.
    plain = plain.replace(" ", "\xa0") if re.fullmatch(r"-?\d{1,3}( \d{3})+\.\d+", plain) else plain
    plain = re.sub(r"(?<=\d)[\xa0\u202f'’](?=\d{3})", ",", plain)
    if found := _NUMBER.fullmatch(re.sub(r"^\((.+)\)$|^(.*\.\d+)-$", r"-\1\2", plain)):
        number = float(found[3].replace(",", "")) / (100 if found[4] == "%" else 1)
        return Cell(text, -number if "-" in found[1] + found[2] else number)
    return Cell(text)


def _narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)


def _read_csv(data: bytes) -> Sheet:
    text = decode_text(data, wide_charset(data)).rstrip("\x1a")
    named = re.match(r"sep=([,;\t|])\r?\n", text)
    text = text[named.end() :] if named else text
    try:
        delimiter = named[1] if named else max(",;\t|", key=lambda each: _fit(text[:50_000], each))
        rows = list(islice(_split(text, delimiter), MAX_ROWS + 1))
    except csv.Error as error:
        raise UnreadableSheet(f"This file can't be read as CSV: {error}.") from None
    _check_size(len(rows), max(map(len, rows), default=0))
    return _sheet("Sheet1", _read_columns([[Cell(field.strip()) for field in row] for row in rows], delimiter == ";"))


def _read_columns(rows: list[list[Cell]], alike: bool) -> list[list[Cell]]:
    """Find the numbers and dates among text.

    One value such as 12,5 settles how its column writes numbers, and with `alike` every column that has no 12.5.
    """
    columns = list(zip_longest(*rows, fillvalue=Cell()))
    commas = [any(c.number is None and _DECIMAL_COMMA.fullmatch(_narrow(c.text)) for c in each) for each in columns]
    if alike and any(commas):
        points = [any(c.number is None and _DECIMAL_POINT.fullmatch(c.text) for c in each) for each in columns]
        commas = [comma or not point for comma, point in zip(commas, points, strict=True)]
    read = [_column(column, comma) for column, comma in zip(columns, commas, strict=True)]
    return [list(row) for row in zip(*read, strict=True)]


def _column(column: Iterable[Cell], decimal_comma: bool) -> list[Cell]:
    """Dates with slashes are read only if one of them, such as 23/10/2026, shows which part is the day."""
    cells = [read_cell(c.text, decimal_comma) if c.text and c.number is None else c for c in column]
    slashed = [found for cell in cells if (found := _SLASHED.fullmatch(cell.text))]
    day_first, month_first = (any(int(found[part]) > 12 for found in slashed) for part in (1, 2))
    if day_first == month_first:
        return cells
    order = "%d/%m/%Y" if day_first else "%m/%d/%Y"
    return [_dated(cell.text, order) if _SLASHED.fullmatch(cell.text) else cell for cell in cells]


def _dated(text: str, *spellings: str) -> Cell:
    for spelling in spellings:
        with suppress(ValueError):
            return Cell(text, _serial(datetime.strptime(text, spelling)), True)  # noqa: DTZ007
    return Cell(text)


def _split(text: str, delimiter: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows agree on a number of columns. `csv.Sniffer` is misled by titles and decimal commas."""
    widths = Counter(len(row) for row in _split(sample, delimiter) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _read_xlsx(data: bytes) -> list[Sheet]:
    # It is slow to import, and most episodes never open a workbook.
    import openpyxl

    if not data:
        raise UnreadableSheet("This file is empty.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise UnreadableSheet(TOO_LARGE)
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            unsaved = any(_NO_RESULT.search(archive.read(name)) for name in archive.namelist() if "sheet" in name)
            written = openpyxl.load_workbook(io.BytesIO(data), read_only=True) if unsaved else None
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = [_worksheet(sheet, written[sheet.title] if written else None) for sheet in visible]
    except UnreadableSheet:
        raise
    except Exception:
        # openpyxl passes on whatever its zip and XML parsers raise.
        raise UnreadableSheet("This file is damaged or is not an Excel workbook, so it can't be opened.") from None
    if not sheets:
        raise UnreadableSheet("This workbook has no visible sheet.")
    _check_size(1, 1, sum(len(row) for sheet in sheets for row in sheet.rows))
    return sheets


def _worksheet(sheet: Any, written: Any) -> Sheet:
    """A script saves formulas without results. Such a cell shows its formula, from `written`, and not a blank."""
    rows = _rows(sheet)
    if written:
        pairs = zip_longest(rows, _rows(written), fillvalue=list[Cell]())
        rows = [[a if a.text else b for a, b in zip_longest(*pair, fillvalue=Cell())] for pair in pairs]
    return _sheet(sheet.title, _read_columns(rows, alike=True))


def _rows(sheet: Any) -> list[list[Cell]]:
    # The size that a file states is often wrong.
    sheet.reset_dimensions()
    rows: list[list[Cell]] = []
    width = 0
    for cells in sheet.iter_rows():
        rows.append(_trimmed([_typed(cell.value, cell.number_format or "") for cell in cells]))
        width = max(width, len(rows[-1]))
        _check_size(len(rows), width)
    return rows


def _typed(value: object, style: str) -> Cell:
    if isinstance(value, datetime):
        return Cell(value.isoformat(" ", "seconds").removesuffix(" 00:00:00"), _serial(value), True)
    if isinstance(value, date):
        return read_cell(value.isoformat())
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, int | float):
        places = len(found[1]) if (found := re.search(r"0\.(0+)", style)) else 0
        if re.fullmatch("00+", style):
            return Cell(f"{value:0{len(style)}.0f}", value)
        if style.endswith("%"):
            return Cell(f"{value:.{places}%}", value)
        grouping = "," if "#,#" in style else ""
        return Cell(f"{value:{grouping}.{places}f}" if places or grouping else f"{value:.15g}", value)
    return Cell() if value is None else Cell(str(value).strip())


def _serial(moment: datetime) -> float:
    return (moment - _DAY_ZERO) / timedelta(days=1)


def _check_size(rows: int, columns: int, cells: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or max(cells, rows * columns) > MAX_CELLS:
        raise UnreadableSheet(TOO_LARGE)


def _trimmed(row: list[Cell]) -> list[Cell]:
    while row and not row[-1].text:
        row.pop()
    return row


def _sheet(name: str, rows: list[list[Cell]]) -> Sheet:
    rows = list(map(_trimmed, rows))
    while rows and not rows[-1]:
        rows.pop()
    filled = [sum(bool(cell.text) for cell in row) for row in rows[:20]]
    header = next((index for index, count in enumerate(filled) if 2 * count > max(filled)), 0)
    width = max(map(len, rows), default=0)
    return Sheet(name, [row + [Cell()] * (width - len(row)) for row in rows], header)
