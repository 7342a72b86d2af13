"""Writing mail in the Outlook skin's reading pane."""

from playwright.sync_api import Locator

from ..editor import Editor


class Composer(Editor):
    ATTACH = "Attach file"

    @property
    def form(self) -> Locator:
        return self.page.get_by_role("region", name="Compose", exact=True)

    def recipients(self, field: str = "To") -> Locator:
        return self.form.get_by_role("combobox", name=field, exact=True)

    def reveal(self, field: str) -> None:
        self.click(self.button(field))

    def open(self) -> None:
        self.click(self.page.get_by_role("button", name="New mail", exact=True))

    def choose_from(self, email: str) -> None:
        """Pick the address from the From menu, or type it if it is not offered."""
        if not self.button("From").is_visible():
            self.button("Options").click()
            self.form.get_by_role("menuitemcheckbox", name="Show From").click()
        self.button("From").click()
        offered = self.form.get_by_role("menuitem", name=email, exact=True)
        if offered.count():
            offered.click()
        else:
            self.form.get_by_role("menuitem", name="Other email address…").click()
            self.page.keyboard.insert_text(email)
        self.settle()

    def author(self) -> str:
        return self.form.get_by_label("From address").input_value()

    def set_importance(self, level: str) -> None:
        """Switch `high` or `low` on or off."""
        self.click(self.button(f"{level.title()} importance"))

    def discard(self) -> None:
        self.click(self.button("Discard"))

    def error(self) -> str:
        """The sentence of a refused send."""
        return self.form.get_by_role("alert").inner_text()
