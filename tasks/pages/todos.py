"""What Gmail's Tasks and Outlook's To Do have in common. Both are `mail.todos`."""

from abc import ABC, abstractmethod
from datetime import date

from playwright.sync_api import Locator

from .base import Part


class Todos(Part, ABC):
    """A list is given by its name, and must exist. The empty name is the default list."""

    @abstractmethod
    def go(self, todo_list: str = "") -> None:
        """Show a list, opening the app if need be."""

    @abstractmethod
    def close(self) -> None:
        """Go back to the mail alone."""

    @abstractmethod
    def add(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        """Add a to-do with no link. Its list stays on show."""

    @abstractmethod
    def add_from_message(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        """Add a to-do that links to the open message, which stays open."""

    @abstractmethod
    def create_list(self, name: str) -> None:
        """Create a list, and show it."""

    def titles(self) -> list[str]:
        """The open to-dos of the list on show."""
        boxes = self.page.get_by_role("list", name="Open tasks").get_by_role("checkbox").all()
        return [(box.get_attribute("aria-label") or "").removeprefix("Completed: ") for box in boxes]

    def complete(self, title: str) -> None:
        self.click(self._check(title))

    def edit(self, old: str, title: str = "", *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        """Change what is given."""
        self._open(old)
        self._save(self._details, title, due, todo_list, notes)

    def delete(self, title: str) -> None:
        self._open(title)
        self.click(self._details.get_by_role("button", name="Delete task"))

    @property
    def _details(self) -> Locator:
        return self.page.get_by_label("Task details", exact=True)

    def _check(self, title: str) -> Locator:
        return self.page.get_by_label(f"Completed: {title}", exact=True)

    def _row(self, title: str) -> Locator:
        return self.page.get_by_role("listitem").filter(has=self._check(title)).first

    def _open(self, title: str) -> None:
        self.click(self._row(title).get_by_text(title, exact=True).first)

    def _save(self, form: Locator, title: str, due: date | None, todo_list: str, notes: str) -> None:
        if title:
            form.get_by_role("textbox", name="Title").fill(title)
        if due:
            form.get_by_role("textbox", name="Due date").fill(due.isoformat())
        if notes:
            form.get_by_label("Details", exact=True).or_(form.get_by_label("Note", exact=True)).fill(notes)
        if todo_list:
            form.get_by_role("combobox", name="List").click()
            form.get_by_role("option", name=todo_list, exact=True).click()
        self.click(form.get_by_role("button", name="Save"))

    def _name_list(self, name: str) -> None:
        dialog = self.page.get_by_role("dialog", name="Create new list")
        dialog.get_by_role("textbox").fill(name)
        self.click(dialog.get_by_role("button", name="Save"))
