from playwright.sync_api import Locator

from .base import Part


class SheetViewer(Part):
    """The spreadsheet that is open, in Files or as an attachment."""

    @property
    def region(self) -> Locator:
        return self.page.get_by_role("region", name="Spreadsheet", exact=True).last

    def rows(self) -> list[dict[str, str]]:
        """The rows of data that are shown, by the names of their columns."""
        lines = [line.split("\t")[1:] for line in self.region.get_by_role("grid").inner_text().split("\n")]
        names, *rows = [cells for cells in lines if sum(map(bool, cells)) > 1][1:]
        return [{name: text for name, text in zip(names, row, strict=True) if name} for row in rows]

    def select(self, cells: str) -> None:
        """Select `B2`, `B2:C9` or `B:B`."""
        self._enter("Name box", cells)

    def summary(self) -> str:
        return self.region.get_by_label("Selection").inner_text()

    def filter(self, column: str, condition: str) -> None:
        """Keep the rows that meet a condition, such as `>10`, in the column with this letter."""
        self.select(f"{column}1")
        self._enter("Filter column", condition)

    def sort(self, column: str, descending: bool = False) -> None:
        self.select(f"{column}1")
        self.click(self.region.get_by_label(f"Sort column {'Z to A' if descending else 'A to Z'}"))

    def formula(self, cell: str, formula: str) -> str:
        """Type into a free cell, and return what it then shows."""
        self.select(cell)
        self._enter("Formula bar", formula)
        self.select(cell)
        return self.region.get_by_role("gridcell", selected=True).inner_text()

    def _enter(self, label: str, text: str) -> None:
        self.enter(self.region.get_by_label(label), text)
