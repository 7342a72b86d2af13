"""Reading the visible sheets of an Excel workbook."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime
from itertools import zip_longest
from typing import Any

from webmail.formats.sheets.cells import Cell, read_cell, read_columns, serial
from webmail.formats.sheets.grid import MAX_UNPACKED, TOO_LARGE, Sheet, UnreadableSheet, check_size, make_sheet, trimmed

_NO_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def read_xlsx(data: bytes) -> list[Sheet]:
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
    check_size(1, 1, sum(len(row) for sheet in sheets for row in sheet.rows))
    return sheets


def _worksheet(sheet: Any, written: Any) -> Sheet:
    """A script saves formulas without results. Such a cell shows its formula, from `written`, and not a blank."""
    rows = _rows(sheet)
    if written:
        pairs = zip_longest(rows, _rows(written), fillvalue=list[Cell]())
        rows = [[a if a.text else b for a, b in zip_longest(*pair, fillvalue=Cell())] for pair in pairs]
    return make_sheet(sheet.title, read_columns(rows, alike=True))


def _rows(sheet: Any) -> list[list[Cell]]:
    # The size that a file states is often wrong.
    sheet.reset_dimensions()
    rows: list[list[Cell]] = []
    width = 0
    for cells in sheet.iter_rows():
        rows.append(trimmed([_typed(cell.value, cell.number_format or "") for cell in cells]))
        width = max(width, len(rows[-1]))
        check_size(len(rows), width)
    return rows


def _typed(value: object, style: str) -> Cell:
    if isinstance(value, datetime):
        return Cell(value.isoformat(" ", "seconds").removesuffix(" 00:00:00"), serial(value), True)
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
