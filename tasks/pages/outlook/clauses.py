import re
from collections.abc import Sequence
from datetime import datetime

from playwright.sync_api import Locator

from ..base import Part
from .formats import date_text, time_text

Row = str | Sequence[str]
"""A row's kind as the menu words it, then its values: `("Subject includes", "[Jira]", "[CI]")` or `"Mark as read"`.

"Message header includes" takes the header's name first. "Before" and "After" take an ISO date or date-time.
"Move to", "Copy to" and "Categorize" create their folder (a path) or category if it is new.
"""

_PICKERS = {"Move to": "Folder", "Copy to": "Folder", "Categorize": "Category", "Category": "Category"}
_SELECTS = {"Importance": "Importance", "Mark with importance": "Importance", "Flag for follow-up": "Flag"}


class Clauses(Part):
    """The rows of conditions, exceptions and actions in any editor."""

    def fill(self, form: Locator, noun: str, rows: Sequence[Row]) -> None:
        """Make these the form's only rows of one group. `noun` is condition, exception or action."""
        drawn = form.get_by_role("group", name=f"{noun.capitalize()} row")
        blank = drawn.count() == 1 and drawn.get_by_text(re.compile(f"^Select an? {noun}$")).count() == 1
        for _ in range(0 if blank else drawn.count()):
            drawn.last.get_by_role("button", name=f"Remove {noun}", exact=True).click()
        for index, row in enumerate(rows):
            if index or not blank:
                self.click(form.get_by_role("button", name=re.compile(f"^Add an(other)? {noun}$")))
            kind, *values = [row] if isinstance(row, str) else row
            self.pick_option(drawn.last, noun.capitalize(), kind)
            self._give(drawn.last, kind, values)

    def _give(self, row: Locator, kind: str, values: list[str]) -> None:
        if not values:
            return
        if kind in _PICKERS:
            self._pick_or_create(row, _PICKERS[kind], values[0])
        elif kind in _SELECTS:
            self.pick_option(row, _SELECTS[kind], values[0].replace("_", " ").capitalize())
        elif kind in ("Before", "After"):
            at = datetime.fromisoformat(values[0])
            row.get_by_role("textbox", name="Date").fill(date_text(at))
            if at.hour or at.minute:
                self.pick_option(row, "Time", time_text(at))
        elif kind in ("At least", "At most"):
            row.get_by_role("textbox").fill(values[0])
        else:
            if kind == "Message header includes":
                row.get_by_role("textbox", name="Header name").fill(values.pop(0))
            box = row.get_by_role("textbox", name=kind, exact=True)
            for value in values:
                box.fill(value)
                box.press("Enter")

    def _pick_or_create(self, row: Locator, select: str, name: str) -> None:
        known = row.get_by_role("option", name=name, exact=True, include_hidden=True).count()
        self.pick_option(row, select, name if known else f"New {select.lower()}…")
        if not known:
            row.get_by_role("textbox").fill(name)
            self.click(row.get_by_role("button", name="Create"))
