import re

from playwright.sync_api import Locator

from .base import Part


class Later(Part):
    """Snooze, scheduled send, undo send, templates and shortcuts, in either skin."""

    def snooze(self, preset: str) -> None:
        """Snooze the selection until, say, `Tomorrow`."""
        self.click(self._button("Snooze").first)
        self._choose(re.escape(preset))

    def snooze_until(self, date: str, time: str) -> None:
        self.click(self._button("Snooze").first)
        self._pick(date, time)

    def unsnooze(self) -> None:
        self.snooze("Unsnooze")

    def schedule(self, preset: str) -> None:
        """Schedule the message that is being written for, say, `Tomorrow morning`."""
        self.click(self._button("More send options").last)
        self._choose(re.escape(preset))

    def schedule_for(self, date: str, time: str) -> None:
        self.click(self._button("More send options").last)
        self._pick(date, time)

    def cancel_send(self) -> None:
        self.click(self._button("Cancel send").last)

    def undo_send(self) -> None:
        self.click(self.page.get_by_role("status").get_by_role("button", name="Undo"))

    def enable_templates(self) -> None:
        """Gmail only."""
        self._enable("Advanced", "Enable")

    def enable_shortcuts(self) -> None:
        """Gmail only."""
        self._enable("General", "Keyboard shortcuts on")

    def save_template(self, name: str) -> None:
        self._open_templates()
        self.page.get_by_label("Template name").fill(name)
        self.click(self._button("Save draft as template"))
        self.press("Escape")

    def insert_template(self, name: str) -> None:
        self._open_templates()
        self.click(self._button(f"Insert {name}"))

    def delete_template(self, name: str) -> None:
        self._open_templates()
        self.click(self._button(f"Delete {name}"))
        self.click(self.page.get_by_role("dialog", name="Delete template").get_by_role("button", name="Delete"))
        self.press("Escape")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def _button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def _choose(self, pattern: str) -> None:
        self.click(self.page.get_by_role("menuitem", name=re.compile(f"^(?:{pattern})")))

    def _pick(self, date: str, time: str) -> None:
        self._choose("Pick date|Choose a date|Custom time")
        self.page.get_by_role("textbox", name="Date", exact=True).fill(date)
        self.page.get_by_role("textbox", name="Time", exact=True).fill(time)
        self.press("Enter")

    def _open_templates(self) -> None:
        self.click(self._button("Templates").last)

    def _enable(self, tab: str, choice: str) -> None:
        self.click(self.page.get_by_role("link", name="Settings", exact=True))
        self.click(self.page.get_by_role("main").get_by_text(tab, exact=True))
        self.page.get_by_role("radio", name=choice, exact=True).check()
        self.click(self._button("Save Changes"))
