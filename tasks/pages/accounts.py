"""Accounts and identities. The dialogs are the same in every skin; the way to them is not."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from playwright.sync_api import Locator

from .base import Part


class Accounts(Part, ABC):
    @abstractmethod
    def open(self) -> None:
        """Show the settings that list the accounts."""

    @property
    def form(self) -> Locator:
        return self.page.get_by_role("dialog", name="Add a mail account")

    def describe(self, fields: Mapping[str, str]) -> None:
        """Fill in "Add a mail account" by its labels, opening it if need be."""
        if not self.form.is_visible():
            self.open()
            self.click(self.page.get_by_role("button", name="Add a mail account"))
        for label, text in fields.items():
            if label.endswith("security"):
                self.form.get_by_role("combobox", name=label).click()
                self.form.get_by_role("option", name=text, exact=True).click()
            else:
                self.form.get_by_label(label).fill(text)

    def test(self) -> str:
        """What the connection test says."""
        self.click(self.form.get_by_role("button", name="Test connection"))
        return "".join(self.form.get_by_role("alert").or_(self.form.get_by_role("status")).all_inner_texts())

    def add(self) -> None:
        self.click(self.form.get_by_role("button", name="Add account"))

    def add_identity(self, account: str, email: str, name: str, signature: str = "") -> None:
        self.open()
        self.click(self.page.get_by_role("button", name=f"Add another email address to {account}"))
        dialog = self.page.get_by_role("dialog", name="Add another email address")
        for label, text in {"Name": name, "Email address": email, "Signature": signature}.items():
            dialog.get_by_role("textbox", name=label, exact=True).fill(text)
        self.click(dialog.get_by_role("button", name="Save"))


class GmailAccounts(Accounts):
    def open(self) -> None:
        if "/settings/accounts" not in self.page.url:
            self.click(self.page.get_by_role("link", name="Settings", exact=True))
            self.click(self.page.get_by_role("link", name="Accounts and Import"))

    def switch(self, email: str) -> None:
        """Go to the Inbox of another account, or of a mailbox that the user is a delegate of."""
        self.page.get_by_role("button", name="Account: ").click()
        with self.page.expect_navigation():
            self.page.get_by_role("list", name="Switch account").get_by_role("link", name=email).click()
        self.settle()


class OutlookAccounts(Accounts):
    def open(self) -> None:
        if "/owa/settings" not in self.page.url:
            self.click(self.page.get_by_label("Settings", exact=True))
        if "/settings/accounts" not in self.page.url:
            self.click(self.page.get_by_role("link", name="Account", exact=True))
