"""Writing mail in the Gmail skin, in a docked window or in the reply box under a conversation."""

import re

from playwright.sync_api import Locator

from ..editor import Editor


class Composer(Editor):
    """Acts on the newest window, or if there is none, on the last reply box."""

    ATTACH = "Attach files"

    @property
    def form(self) -> Locator:
        windows = self.page.get_by_role("dialog", name=re.compile("^Compose: "))
        return windows.or_(self.page.get_by_role("region", name="Response", exact=True)).last

    def recipients(self, field: str = "To") -> Locator:
        return self.form.get_by_role("combobox", name=f"{field} recipients", exact=True)

    def reveal(self, field: str) -> None:
        self.click(self.button(f"Add {field} recipients"))

    def open(self) -> None:
        self.click(self.page.get_by_role("button", name="Compose", exact=True))

    def change_response(self, choice: str) -> None:
        """Choose Reply, Reply to all, Forward, Edit subject or Pop out reply."""
        self.button("Type of response").click()
        self.click(self.form.get_by_role("menuitem", name=choice, exact=True))

    def save_and_close(self) -> None:
        self.click(self.button("Save & close"))

    def discard(self) -> None:
        self.click(self.button("Discard draft"))

    def dismiss_error(self) -> str:
        """Close the dialog of a refused send, and return its sentence."""
        dialog = self.page.get_by_role("alertdialog", name="Error")
        sentence = dialog.get_by_role("paragraph").inner_text()
        self.click(dialog.get_by_role("button", name="OK"))
        return sentence
