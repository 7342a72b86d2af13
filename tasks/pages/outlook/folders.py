import re

from playwright.sync_api import Locator

from ..base import Part
from .formats import folder_name


class FolderPane(Part):
    """Folders go by their paths, in the first account unless `mailbox` gives another's address."""

    def link(self, path: str, mailbox: str | None = None) -> Locator:
        """A folder's link, which is also where mail is dropped."""
        # Favorites is the first group, and each account has one after it.
        pane = self.page.get_by_role("navigation", name="Folders", exact=True)
        found = pane.get_by_role("group", name=mailbox, exact=True) if mailbox else pane.get_by_role("group").nth(1)
        for name in folder_name(path).split("/"):
            text = re.compile(rf"^{re.escape(name)}$")
            own = self.page.locator(":scope > div > a > span").filter(has_text=text)
            found = found.locator(":scope > ul > li").filter(has=own)
        return found.get_by_role("link").first

    def open(self, path: str, mailbox: str | None = None) -> None:
        self.click(self.link(path, mailbox))

    def create(self, path: str, mailbox: str | None = None) -> None:
        """Create a folder, and any of its parents that are missing. One that exists is left as it is."""
        if self.link(path, mailbox).count():
            return
        parent, _, name = path.rpartition("/")
        if parent:
            self.create(parent, mailbox)
            self.choose(parent, "Create new subfolder", mailbox)
        else:
            self._choose_for_mailbox("Create new folder", mailbox)
        self._submit("Save", {"Folder name": name})

    def rename(self, path: str, name: str, mailbox: str | None = None) -> None:
        self.choose(path, "Rename", mailbox)
        self._submit("Save", {"Folder name": name})

    def delete(self, path: str, mailbox: str | None = None) -> None:
        self.choose(path, "Delete", mailbox)
        self._submit("Delete", {})

    def empty(self, path: str, mailbox: str | None = None) -> None:
        self.choose(path, "Empty", mailbox)
        self._submit("Delete all", {})

    def add_shared(self, address: str) -> None:
        """Add a shared mailbox, which also opens its Inbox."""
        self._choose_for_mailbox("Add shared folder or mailbox", None)
        self._submit("Add", {"Name or email address": address})

    def choose(self, path: str, command: str, mailbox: str | None = None) -> None:
        """Choose from a folder's context menu."""
        self.link(path, mailbox).click(button="right")
        self.click(self.page.get_by_role("menuitem", name=command, exact=True))

    def _choose_for_mailbox(self, command: str, mailbox: str | None) -> None:
        name = f"More options for {mailbox}" if mailbox else re.compile("^More options for .*@")
        self.page.get_by_role("navigation", name="Folders", exact=True).get_by_label(name).first.click()
        self.click(self.page.get_by_role("menuitem", name=command, exact=True))

    def _submit(self, button: str, fields: dict[str, str]) -> None:
        dialog = self.page.get_by_role("dialog")
        for label, text in fields.items():
            dialog.get_by_label(label).fill(text)
        self.click(dialog.get_by_role("button", name=button, exact=True))
