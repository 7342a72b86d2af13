from collections.abc import Sequence

from playwright.sync_api import Locator

from .clauses import Clauses, Row


class SearchFolders(Clauses):
    """The Search Folders part of the folder pane.

    `create("Receipts", [("Subject includes", "receipt", "invoice"), ("After", "2026-01-01")])`
    """

    @property
    def pane(self) -> Locator:
        return self.page.get_by_role("region", name="Search Folders")

    def create(self, name: str, conditions: Sequence[Row], folders: Sequence[str] = ()) -> None:
        """It opens once it is made. `folders` go by the names shown; with none it looks in all mail but the bins."""
        self.click(self.pane.get_by_role("button", name="New search folder"))
        dialog = self.page.get_by_role("dialog", name="New search folder")
        dialog.get_by_role("textbox", name="Name", exact=True).fill(name)
        self.fill(dialog, "condition", conditions)
        if folders:
            dialog.get_by_role("radio", name="Selected folders").check()
        for folder in folders:
            dialog.get_by_role("checkbox", name=folder, exact=True).check()
        self.click(dialog.get_by_role("button", name="Create", exact=True))

    def open(self, name: str) -> None:
        self.click(self.pane.get_by_role("link").get_by_text(name, exact=True))

    def choose(self, name: str, command: str) -> None:
        """Choose from a search folder's context menu."""
        self.pane.get_by_role("link").get_by_text(name, exact=True).click(button="right")
        self.click(self.pane.get_by_role("menuitem", name=command, exact=True))
