"""The mail editor, as far as it is the same in every skin."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import FilePayload, Locator

from .base import Part


class Editor(Part, ABC):
    ATTACH: ClassVar[str]
    """The name of the button that opens the file chooser."""

    @property
    @abstractmethod
    def form(self) -> Locator: ...

    @abstractmethod
    def recipients(self, field: str = "To") -> Locator: ...

    @abstractmethod
    def reveal(self, field: str) -> None:
        """Show the row of Cc or Bcc."""

    @property
    def body(self) -> Locator:
        return self.form.get_by_role("textbox", name="Message Body")

    @property
    def subject(self) -> Locator:
        return self.form.get_by_role("textbox", name="Subject", exact=True)

    def button(self, name: str) -> Locator:
        return self.form.get_by_role("button", name=name, exact=True)

    def chips(self) -> list[str]:
        return [chip.get_attribute("aria-label") or "" for chip in self.form.get_by_role("group").all()]

    def address(self, *emails: str, field: str = "To") -> None:
        """Add recipients to To, Cc or Bcc."""
        if emails and not self.recipients(field).is_visible():
            self.reveal(field)
        for email in emails:
            self.recipients(field).fill(email)
            self.recipients(field).press(",")
        self.settle()

    def pick(self, typed: str, person: str) -> None:
        """Type the start of a name in To, and choose a suggestion."""
        self.recipients().fill(typed)
        self.click(self.form.get_by_role("option", name=person))

    def remove_recipient(self, name: str) -> None:
        self.click(self.button(f"Remove {name}"))

    def write(self, text: str) -> None:
        """Type at the caret, which starts above the signature and the quote."""
        self.body.focus()
        self.page.keyboard.insert_text(text)
        self.settle()

    def append(self, text: str) -> None:
        """Type a new line at the very end."""
        self.body.press("Control+End")
        self.body.press("Enter")
        self.page.keyboard.insert_text(text)
        self.settle()

    def fill(
        self, to: Sequence[str] = (), subject: str = "", text: str = "", cc: Sequence[str] = (), bcc: Sequence[str] = ()
    ) -> None:
        for field, emails in (("To", to), ("Cc", cc), ("Bcc", bcc)):
            self.address(*emails, field=field)
        if subject:
            self.subject.fill(subject)
        if text:
            self.write(text)
        self.settle()

    def attach(self, file: Path | FilePayload) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.button(self.ATTACH).click()
        chooser.value.set_files(file)
        self.settle()

    def send(self) -> None:
        self.click(self.button("Send"))
