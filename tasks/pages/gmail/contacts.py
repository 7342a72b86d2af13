from ..base import Part

_FIELDS = {
    "name": "Name",
    "email": "Email",
    "phone": "Phone",
    "company": "Company",
    "title": "Job title",
    "notes": "Notes",
}


class Contacts(Part):
    """Details are given by field: `name`, `email`, `phone`, `company`, `title` and `notes`."""

    def go(self) -> None:
        self.click(self.page.get_by_role("navigation", name="Side panel").get_by_role("link", name="Contacts"))

    def search(self, text: str) -> None:
        box = self.page.get_by_role("textbox", name="Search contacts")
        self.enter(box, text)

    def rows(self) -> list[str]:
        return self.page.get_by_role("table", name="Contacts").get_by_role("row").all_inner_texts()[1:]

    def open(self, name: str) -> None:
        self.click(self.page.get_by_role("table", name="Contacts").get_by_role("link", name=name, exact=True))

    def create(self, **details: str) -> None:
        self._fill("Create contact", details)

    def edit(self, **details: str) -> None:
        """Change the open contact."""
        self._fill("Edit", details)

    def delete(self) -> None:
        self.click(self.page.get_by_role("button", name="Delete contact"))
        self.click(self.page.get_by_role("dialog", name="Delete contact").get_by_role("button", name="Delete"))

    def _fill(self, button: str, details: dict[str, str]) -> None:
        self.click(self.page.get_by_role("main").get_by_role("button", name=button, exact=True))
        dialog = self.page.get_by_role("dialog", name=button)
        for field, text in details.items():
            dialog.get_by_role("textbox", name=_FIELDS[field], exact=True).fill(text)
        self.click(dialog.get_by_role("button", name="Save"))
