"""The grid as it is drawn. Sorting and filtering only choose and order rows, which keep their numbers."""

from typing import Any

from django.core import signing
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from ironcalc import column_name_from_number as letter_of

from webmail.apps.sheets.formulas import results, sheets_of
from webmail.apps.sheets.state import Book
from webmail.formats.folding import fold
from webmail.formats.sheets import Cell, Sheet
from webmail.models import Episode

PAGE_ROWS, FREE_ROWS, FREE_COLUMNS = 300, 20, 5
_EMPTY = Cell()


def signer(episode: Episode) -> signing.Signer:
    """Blobs are shared among episodes, so a page may act only on one that it was shown."""
    return signing.Signer(salt=episode.token)


def extent(sheet: Sheet) -> tuple[int, int]:
    """The rows and columns of the grid, with its free ones."""
    return len(sheet.rows) + FREE_ROWS, (len(sheet.rows[0]) if sheet.rows else 0) + FREE_COLUMNS


def file_cell(sheet: Sheet, row: int, column: int) -> Cell:
    return sheet.rows[row - 1][column - 1] if row <= len(sheet.rows) and column <= len(sheet.rows[0]) else _EMPTY


def grid_view(episode: Episode, blob: str, suffix: str, book: Book) -> dict[str, Any]:
    sheets = sheets_of(blob, suffix)
    sheet, tab, over = sheets[book.shown], book.tab, results(blob, suffix, book.typed)

    def cell(row: int, column: int) -> Cell:
        return over.get((book.shown, row, column)) or file_cell(sheet, row, column)

    height, width = extent(sheet)
    top = min(sheet.header + 1, len(sheet.rows))
    body = range(top + 1, len(sheet.rows) + 1)
    kept = [row for row in body if all(each.passes(cell(row, each.column)) for each in tab.filters)]
    if by := abs(tab.sort):
        kept.sort(key=lambda row: _rank(cell(row, by)), reverse=tab.sort < 0)
        kept.sort(key=lambda row: not cell(row, by).text)
    last_page = max(0, len(kept) - 1) // PAGE_ROWS
    page = min(tab.page, last_page)
    shown = kept[page * PAGE_ROWS : (page + 1) * PAGE_ROWS]
    free = range(len(sheet.rows) + 1, height + 1)
    columns = range(1, width + 1)
    rows = [
        {
            "number": row,
            "kind": "names" if row == top else "title" if row < top else "free" if row in free else "",
            "cells": _markup([(cell(row, column), tab.typed.get(row, {}).get(column, "")) for column in columns]),
        }
        for row in (*range(1, top + 1), *shown, *free)
    ]
    order = "ascending" if tab.sort > 0 else "descending"
    return {
        "key": signer(episode).sign(f"{blob}.{suffix}"),
        "grid_id": f"sheet-{blob[:12]}-{book.shown}-{page}",
        "names": [each.name for each in sheets],
        "shown": book.shown,
        "columns": [{"letter": letter_of(column), "sort": order if column == by else ""} for column in columns],
        "rows": rows,
        "sorted_by": letter_of(by) if by else "",
        "filters": [f"{cell(top or 1, f.column).text or letter_of(f.column)}: {f.condition}" for f in tab.filters],
        "kept": len(kept),
        "total": len(body),
        "page": page,
        "last_page": last_page,
    }


def _rank(cell: Cell) -> tuple[bool, float, str]:
    return cell.number is None, cell.number or 0, fold(cell.text)


def _markup(cells: list[tuple[Cell, str]]) -> SafeString:
    """A template would take several times as long over thousands of cells."""
    parts = []
    for cell, typed in cells:
        data = "" if cell.number is None else " data-date" if cell.is_date else f' data-number="{cell.number!r}"'
        data += f' data-typed="{escape(typed)}"' if typed else ' aria-readonly="true"' if cell.text else ""
        parts.append(f'<td role="gridcell"{data}>{escape(cell.text)}</td>')
    return mark_safe("".join(parts))
