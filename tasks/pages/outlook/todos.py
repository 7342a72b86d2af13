from datetime import date

from playwright.sync_api import Locator

from ..todos import Todos
from .conversation import ReadingPane


class ToDo(Todos):
    def go(self, todo_list: str = "") -> None:
        """Also takes `Important`, `Planned` and `Flagged email`."""
        if not self._lists.count():
            self._switch("To Do")
        self.click(self._lists.get_by_text(todo_list or "Tasks", exact=True))

    def close(self) -> None:
        if self._lists.count():
            self._switch("Mail")

    def add(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        self.go(todo_list)
        form = self.page.get_by_role("form", name="Add a task")
        form.get_by_role("textbox", name="Add a task").fill(title)
        form.get_by_role("textbox", name="Due date").fill(due.isoformat() if due else "")
        self.click(form.get_by_role("button", name="Add", exact=True))
        if notes:
            self.edit(title, notes=notes)

    def add_from_message(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        ReadingPane(self.page).choose("Create task")
        self._save(self.page.get_by_role("dialog", name="Create task"), title, due, todo_list, notes)

    def create_list(self, name: str) -> None:
        self.go()
        self.click(self.page.get_by_role("button", name="New list"))
        self._name_list(name)

    @property
    def _lists(self) -> Locator:
        return self.page.get_by_label("Task lists", exact=True)

    def _switch(self, app: str) -> None:
        self.click(self.page.get_by_role("navigation", name="Apps").get_by_role("link", name=app))
