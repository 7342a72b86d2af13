"""CSV and xlsx files as grids of values. Nothing in a file is ever calculated: an xlsx shows its saved results."""

from webmail.formats.sheets.cells import Cell, read_cell
from webmail.formats.sheets.delimited import read_csv
from webmail.formats.sheets.grid import MAX_BYTES, MAX_ROWS, TOO_LARGE, Sheet, UnreadableSheet
from webmail.formats.sheets.xlsx import read_xlsx

__all__ = ["MAX_BYTES", "MAX_ROWS", "SUFFIXES", "Cell", "Sheet", "UnreadableSheet", "read_cell", "read_sheets"]

SUFFIXES = ("csv", "tsv", "xlsx", "xlsm")


def read_sheets(data: bytes, suffix: str) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise UnreadableSheet(TOO_LARGE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableSheet("This workbook has a password or is in the old .xls format, so it can't be previewed.")
    return read_xlsx(data) if suffix in ("xlsx", "xlsm") or data.startswith(b"PK\3\4") else [read_csv(data)]
