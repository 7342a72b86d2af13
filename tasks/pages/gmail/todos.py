from datetime import date

from playwright.sync_api import Locator

from ..todos import Todos


class TasksPanel(Todos):
    @property
    def panel(self) -> Locator:
        return self.page.get_by_role("complementary", name="Tasks")

    def go(self, todo_list: str = "") -> None:
        name = todo_list or "My Tasks"
        if not self.panel.get_by_label(f"Task list: {name}", exact=True).count():
            self._choose(name)

    def close(self) -> None:
        if self.panel.count():
            self.click(self.panel.get_by_role("button", name="Close Tasks"))

    def add(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        self.go(todo_list)
        self.click(self.panel.get_by_role("button", name="Add a task", exact=True))
        self._save(self._details, title, due, "", notes)

    def add_from_message(self, title: str, *, due: date | None = None, todo_list: str = "", notes: str = "") -> None:
        self.go(todo_list)
        self.click(self.page.get_by_role("button", name="Add to Tasks", exact=True))
        self._save(self._details, title, due, "", notes)

    def create_list(self, name: str) -> None:
        self._choose("Create new list")
        self._name_list(name)

    def _choose(self, name: str) -> None:
        if not self.panel.count():
            self.click(self.page.get_by_label("Side panel").get_by_role("button", name="Tasks"))
        self.panel.get_by_role("button", name="Task list:").click()
        menu = self.panel.get_by_role("menu", name="Task lists")
        self.click(menu.get_by_text(name, exact=True).last)
