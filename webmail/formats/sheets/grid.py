"""A sheet, whichever file it came from, and the limits on its size."""

from dataclasses import dataclass

from webmail.formats.sheets.cells import Cell

MAX_BYTES, MAX_UNPACKED = 10 << 20, 40 << 20
MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 20_000, 200, 200_000
TOO_LARGE = (
    f"This spreadsheet is too large to preview: the limits are {MAX_BYTES >> 20} MB, {MAX_ROWS:,} rows, "
    f"{MAX_COLUMNS} columns and {MAX_CELLS:,} cells."
)


class UnreadableSheet(Exception):
    """Its text is a sentence for the user."""


@dataclass(frozen=True)
class Sheet:
    """All rows are of one length. `header` is the index of the row that names the columns, below any title."""

    name: str
    rows: list[list[Cell]]
    header: int


def check_size(rows: int, columns: int, cells: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or max(cells, rows * columns) > MAX_CELLS:
        raise UnreadableSheet(TOO_LARGE)


def trimmed(row: list[Cell]) -> list[Cell]:
    while row and not row[-1].text:
        row.pop()
    return row


def make_sheet(name: str, rows: list[list[Cell]]) -> Sheet:
    rows = list(map(trimmed, rows))
    while rows and not rows[-1]:
        rows.pop()
    filled = [sum(bool(cell.text) for cell in row) for row in rows[:20]]
    header = next((index for index, count in enumerate(filled) if 2 * count > max(filled)), 0)
    width = max(map(len, rows), default=0)
    return Sheet(name, [row + [Cell()] * (width - len(row)) for row in rows], header)
