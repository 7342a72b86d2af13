import re
from pathlib import Path

from playwright.sync_api import Locator

from ..base import Part
from ..files import SaveDialog, attachment_names
from ..senders import SenderDialogs


class ReadingPane(Part):
    """The open message."""

    def message(self) -> Locator:
        return self.page.get_by_role("article")

    def subject(self) -> str:
        return self.message().get_by_role("heading", level=2).first.inner_text()

    def text(self) -> str:
        """All that the message shows: its subject, bars, sender, date, attachments and body."""
        return self.message().inner_text()

    def sender(self) -> str:
        """`Name <address>`"""
        button = self.message().get_by_role("button", name=re.compile("^From: "))
        return (button.get_attribute("aria-label") or "").removeprefix("From: ")

    def notes(self) -> list[str]:
        """The bars above the sender: warnings, importance and the flag."""
        return self.message().get_by_role("note").all_inner_texts()

    def labels(self) -> list[str]:
        buttons = self.message().get_by_role("button", name=re.compile("^Remove category ")).all()
        return [(button.get_attribute("aria-label") or "").removeprefix("Remove category ") for button in buttons]

    def remove_label(self, name: str) -> None:
        self.click(self._button(f"Remove category {name}"))

    def show_trimmed(self) -> None:
        self._button("Show trimmed content").click()

    def choose(self, *items: str) -> None:
        """Choose from More actions, and then from any submenu."""
        self._button("More actions").click()
        for item in items:
            self.click(self.message().get_by_role("menuitem", name=item, exact=True))

    def report_phishing(self) -> None:
        self.choose("Report", "Report phishing")
        dialog = self.page.get_by_role("dialog", name="Report phishing")
        self.click(dialog.get_by_role("button", name="Report", exact=True))

    def unsubscribe(self) -> None:
        self.click(self._button("Unsubscribe"))
        SenderDialogs(self.page).confirm("Unsubscribe")

    def block_sender(self) -> None:
        self.choose("Block sender")
        SenderDialogs(self.page).confirm("Block")

    def original(self) -> str:
        """The message's raw headers."""
        self.choose("View", "View message details")
        dialog = self.page.get_by_role("dialog", name="Message details")
        headers = dialog.get_by_role("region", name="Message headers").inner_text()
        self.click(dialog.get_by_role("button", name="Close"))
        return headers

    def follow_link(self, name: str) -> None:
        self.click(self.message().get_by_role("link", name=name))

    def back_to_mail(self) -> None:
        """Leave the page of a link."""
        with self.page.expect_event("load"):
            self.page.get_by_role("link", name="Back to mail").click()
        self.settle()

    def download(self, name: str) -> bytes:
        with self.page.expect_download() as download:
            self._use_attachment(name, "Download")
        return Path(download.value.path()).read_bytes()

    def sent(self) -> str:
        return self.message().get_by_role("time").first.inner_text()

    def attachments(self) -> list[str]:
        return attachment_names(self.message())

    def save_attachment(self, name: str, path: str) -> None:
        self._use_attachment(name, "Save to Files")
        SaveDialog(self.page).save(path)

    def _use_attachment(self, name: str, item: str) -> None:
        self._button(f"Actions for attachment {name}").click()
        self.click(self.message().get_by_role("menuitem", name=item, exact=True))

    def reply(self) -> None:
        self.click(self._button("Reply").first)

    def reply_all(self) -> None:
        self.click(self._button("Reply all").first)

    def forward(self) -> None:
        self.click(self._button("Forward").first)

    def _button(self, name: str) -> Locator:
        return self.message().get_by_role("button", name=name, exact=True)
