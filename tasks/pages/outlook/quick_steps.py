from collections.abc import Sequence

from playwright.sync_api import Locator

from .clauses import Clauses, Row


class QuickSteps(Clauses):
    """The ribbon's Quick steps menu and its settings. Each method starts and ends at the mail.

    `create("Done", ["Mark as read", ("Categorize", "Handled"), ("Move to", "Archive/2026")])`
    """

    @property
    def settings(self) -> Locator:
        return self.page.get_by_role("dialog", name="Settings")

    def create(self, name: str, actions: Sequence[Row], *, description: str = "", shortcut: int | None = None) -> None:
        self._choose("New quick step")
        editor = self.settings.get_by_role("form", name="Quick step editor")
        editor.get_by_label("Name your quick step").fill(name)
        self.fill(editor, "action", actions)
        if description:
            editor.get_by_label("Description").fill(description)
        if shortcut:
            self.pick_option(editor, "Shortcut", f"Ctrl+Shift+{shortcut}")
        self.click(editor.get_by_role("button", name="Save"))
        self.click(self.settings.get_by_role("button", name="Close", exact=True))

    def run(self, name: str) -> None:
        """Run it on what is selected."""
        self._choose(name)

    def _choose(self, item: str) -> None:
        self.page.get_by_label("Quick steps", exact=True).first.click()
        self.click(self.page.get_by_label("Quick steps", exact=True).get_by_role("menuitem", name=item, exact=True))
