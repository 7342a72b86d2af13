from collections.abc import Sequence
from typing import Literal

from playwright.sync_api import Locator

from .clauses import Clauses, Row

_SWEEPS = ("all", "all_and_future", "keep_latest", "older")


class Rules(Clauses):
    """Settings > Mail > Rules, and Sweep. A method opens the settings if need be; `close()` returns to the mail.

    `create("Builds", [("Subject includes", "[CI]")], [("Move to", "Automated"), "Mark as read"], run=True)`
    """

    @property
    def settings(self) -> Locator:
        return self.page.get_by_role("dialog", name="Settings")

    @property
    def editor(self) -> Locator:
        return self.settings.get_by_role("form", name="Rule editor")

    def open(self, account: str | None = None) -> None:
        if "/owa/settings" not in self.page.url:
            self.click(self.page.get_by_label("Settings", exact=True))
        if not self.settings.get_by_role("button", name="Add new rule").is_visible():
            self.click(self.settings.get_by_role("link", name="Mail", exact=True))
        if account:
            self.pick_option(self.settings, "Account", account)

    def close(self) -> None:
        self.click(self.settings.get_by_role("button", name="Close", exact=True))

    def create(
        self,
        name: str,
        conditions: Sequence[Row],
        actions: Sequence[Row],
        exceptions: Sequence[Row] = (),
        *,
        stop: bool = True,
        run: bool = False,
    ) -> None:
        """With `run`, the rule also runs on the Inbox as it is saved."""
        self.open()
        self.click(self.settings.get_by_role("button", name="Add new rule"))
        self.editor.get_by_role("textbox", name="Name your rule").fill(name)
        self._finish({"condition": conditions, "action": actions, "exception": exceptions or None}, stop, run)

    def edit(
        self,
        name: str,
        *,
        conditions: Sequence[Row] | None = None,
        actions: Sequence[Row] | None = None,
        exceptions: Sequence[Row] | None = None,
        stop: bool | None = None,
        run: bool = False,
    ) -> None:
        """What is given replaces what the rule had, and the rest stays."""
        self._press(name, "Edit rule")
        self._finish({"condition": conditions, "action": actions, "exception": exceptions}, stop, run)

    def names(self) -> list[str]:
        self.open()
        return self.settings.get_by_role("list", name="Rules").get_by_role("heading").all_inner_texts()

    def run(self, name: str, folder: str | None = None) -> None:
        self._run_on(folder)
        self._press(name, "Run rule now")

    def run_all(self, folder: str | None = None) -> None:
        self._run_on(folder)
        self.click(self.settings.get_by_role("button", name="Run all rules"))

    def move(self, name: str, direction: Literal["up", "down"]) -> None:
        self._press(name, f"Move {direction}")

    def enable(self, name: str, on: bool = True) -> None:
        self.open()
        switch = self.settings.get_by_role("switch", name=name, exact=True)
        if switch.is_checked() != on:
            self.click(switch)

    def delete(self, name: str) -> None:
        self._press(name, "Delete rule")
        self.click(self.page.get_by_role("alertdialog").get_by_role("button", name="OK"))

    def sweep(self, choice: str = "all", to: str | None = None) -> None:
        """Sweep the sender of the selected message. `choice` is as the operation's."""
        self.click(self.page.get_by_role("button", name="Sweep", exact=True))
        dialog = self.page.get_by_role("dialog", name="Sweep")
        dialog.get_by_role("radio").nth(_SWEEPS.index(choice)).check()
        if to:
            self.pick_option(dialog, "Move to", to)
        self.click(dialog.get_by_role("button", name="OK"))

    def _finish(self, groups: dict[str, Sequence[Row] | None], stop: bool | None, run: bool) -> None:
        for noun, rows in groups.items():
            if rows is not None:
                self.fill(self.editor, noun, rows)
        if stop is not None:
            self.editor.get_by_role("checkbox", name="Stop processing more rules").set_checked(stop)
        if run:
            self.editor.get_by_role("checkbox", name="Run rule now").check()
        self.click(self.editor.get_by_role("button", name="Save"))

    def _run_on(self, folder: str | None) -> None:
        self.open()
        if folder:
            self.pick_option(self.settings, "Run on", folder)

    def _press(self, name: str, button: str) -> None:
        self.open()
        self.click(self.settings.get_by_role("listitem", name=name, exact=True).get_by_role("button", name=button))
