"""Writing mail in the Gmail skin, in a docked window or in the reply box under a conversation."""

import re
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import FilePayload, Locator

from tasks.pages.base import Part


class Composer(Part):
    """Acts on the newest window, or if there is none, on the last reply box."""

    @property
    def form(self) -> Locator:
        windows = self.page.get_by_role("dialog", name=re.compile("^Compose: "))
        return windows.or_(self.page.get_by_role("region", name="Response", exact=True)).last

    @property
    def body(self) -> Locator:
        return self.form.get_by_role("textbox", name="Message Body")

    @property
    def subject(self) -> Locator:
        return self.form.get_by_role("textbox", name="Subject", exact=True)

    def button(self, name: str) -> Locator:
        return self.form.get_by_role("button", name=name, exact=True)

    def recipients(self, field: str = "To") -> Locator:
        return self.form.get_by_role("combobox", name=f"{field} recipients", exact=True)

    def chips(self) -> list[str]:
        return [chip.get_attribute("aria-label") or "" for chip in self.form.get_by_role("group").all()]

    def open(self) -> None:
        self.click(self.page.get_by_role("button", name="Compose", exact=True))

    def address(self, *emails: str, field: str = "To") -> None:
        """Add recipients to To, Cc or Bcc."""
        if emails and not self.recipients(field).is_visible():
            self.click(self.button(f"Add {field} recipients"))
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
            self.button("Attach files").click()
        chooser.value.set_files(file)
        self.settle()

    def change_response(self, choice: str) -> None:
        """Choose Reply, Reply to all, Forward, Edit subject or Pop out reply."""
        self.button("Type of response").click()
        self.click(self.form.get_by_role("menuitem", name=choice, exact=True))

    def send(self) -> None:
        self.click(self.button("Send"))

    def save_and_close(self) -> None:
        self.click(self.button("Save & close"))

    def discard(self) -> None:
        self.click(self.button("Discard draft"))

    def dismiss_error(self) -> str:
        """Close the dialog of a refused send, and return its sentence."""
        dialog = self.page.get_by_role("alertdialog", name="Error")
        sentence = dialog.get_by_role("paragraph").inner_text()
        self.click(dialog.get_by_role("button", name="OK"))
        return sentence
