"""What the user has done to a workbook. It is kept among the mailbox's view settings, so it is never graded."""

import operator
import re

from pydantic import BaseModel

from webmail.formats.folding import fold
from webmail.formats.sheets import Cell, read_cell
from webmail.models import Mailbox

_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    "<>": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


class Filter(BaseModel):
    column: int
    condition: str

    def passes(self, cell: Cell) -> bool:
        """A condition is a comparison, such as `>=10`, or else text to be contained."""
        found = re.match("|".join(_COMPARISONS), self.condition)
        if found is None:
            return fold(self.condition) in fold(cell.text)
        compare, wanted = _COMPARISONS[found[0]], read_cell(self.condition[found.end() :])
        if wanted.number is None:
            return bool(compare(fold(cell.text), fold(wanted.text)))
        return found[0] == "<>" if cell.number is None else bool(compare(cell.number, wanted.number))


class Tab(BaseModel):
    """`sort` is a column's number, negative for Z to A. `typed` goes by row and then by column."""

    sort: int = 0
    page: int = 0
    filters: list[Filter] = []
    typed: dict[int, dict[int, str]] = {}


class Book(BaseModel):
    shown: int = 0
    tabs: dict[int, Tab] = {}

    @property
    def tab(self) -> Tab:
        return self.tabs.setdefault(self.shown, Tab())

    @property
    def typed(self) -> tuple[tuple[tuple[int, int, int], str], ...]:
        return tuple(
            ((index, row, column), text)
            for index, tab in self.tabs.items()
            for row, cells in tab.typed.items()
            for column, text in cells.items()
            if text
        )


def setting_for(blob: str, suffix: str) -> str:
    return f"sheet:{blob[:16]}.{suffix}"


def load_book(mailbox: Mailbox, blob: str, suffix: str) -> Book:
    return Book.model_validate_json(str(mailbox.view.get(setting_for(blob, suffix), "{}")))
