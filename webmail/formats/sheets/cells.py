"""Finding the numbers and dates in a spreadsheet's text, however its country writes them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import zip_longest

_DAY_ZERO = datetime.combine(date(1899, 12, 30), time())
_POINT = r"(?:0|[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{0,14})(?:\.\d+)?|\.\d+"
_NUMBER = re.compile(rf"([-+]?)[$€£]? ?(-?)((?:{_POINT})(?:[eE][-+]\d\d?)?) ?([%€]?)", re.ASCII)
_DECIMAL_COMMA = re.compile(r"[-+(]?[$€£]? ?\d[\d. \xa0\u202f'’]*,(?:\d\d?|\d{4,})(?: ?[%€])?[-)]?", re.ASCII)
_DECIMAL_POINT = re.compile(r"-?[$€£]?\d[\d,]*\.(?:\d\d?|\d{4,})%?", re.ASCII)
_SLASHED = re.compile(r"(\d\d?)/(\d\d?)/\d{4}", re.ASCII)
_SPELLED = re.compile(r"(?:\d\d?\.\d\d?\.|\d\d?[ -][A-Za-z]{3,9}[ -]|[A-Za-z]{3,9} \d\d?, )\d{4}", re.ASCII)
_DATE = re.compile(r"\d{4}([-/])\d\d\1\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?", re.ASCII)
_NARROW = str.maketrans("０１２３４５６７８９．，－％−", "0123456789.,-%-")


@dataclass(frozen=True, slots=True)
class Cell:
    """`number` is what formulas see of a number or a date; without one, the cell is text."""

    text: str = ""
    number: float | None = None
    is_date: bool = False


def read_cell(text: str, decimal_comma: bool = False) -> Cell:
    """Ids with leading zeros stay text, and so do dates such as 01/02/2026, which can be read in two ways."""
    text = text.strip()
    if _DATE.fullmatch(text):
        try:
            return Cell(text, serial(datetime.fromisoformat(text.replace("/", "-"))), True)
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


def read_columns(rows: list[list[Cell]], alike: bool) -> list[list[Cell]]:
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
            return Cell(text, serial(datetime.strptime(text, spelling)), True)  # noqa: DTZ007
    return Cell(text)


def serial(moment: datetime) -> float:
    return (moment - _DAY_ZERO) / timedelta(days=1)
