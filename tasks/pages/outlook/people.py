from playwright.sync_api import Locator

from ..base import Part

_LABELS = {"email": "Email address", "title": "Job title"}


class People(Part):
    @property
    def card(self) -> Locator:
        return self.page.get_by_role("region", name="Contact card")

    @property
    def rows(self) -> Locator:
        return self.page.get_by_role("region", name="Contacts", exact=True).get_by_role("link")

    def go(self) -> None:
        self.click(self.page.get_by_role("link", name="People", exact=True))

    def search(self, text: str) -> None:
        box = self.page.get_by_role("searchbox", name="Search contacts")
        self.enter(box, text)

    def open(self, text: str) -> None:
        """Show the card of the first contact with `text` in their name or address."""
        self.click(self.rows.filter(has_text=text).first)

    def create(self, **details: str) -> None:
        self._press("New contact")
        self.save(**details)

    def edit(self, **details: str) -> None:
        self._press("Edit")
        self.save(**details)

    def save(self, **details: str) -> None:
        """Fill in the open form's name, email, phone, company, title or notes, and save it."""
        for field, value in details.items():
            self.page.get_by_role("textbox", name=_LABELS.get(field, field.title()), exact=True).fill(value)
        self._press("Save")

    def delete(self) -> None:
        self._press("Delete")
        self.click(self.page.get_by_role("alertdialog").get_by_role("button", name="Delete"))

    def send_email(self) -> None:
        self._press("Send email")

    def _press(self, name: str) -> None:
        self.click(self.page.get_by_role("button", name=name, exact=True))
