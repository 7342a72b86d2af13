from datetime import datetime

from playwright.sync_api import Locator

from ..base import Part
from .formats import date_text, time_text


class AutoReplies(Part):
    """Settings > Account > Automatic replies."""

    @property
    def settings(self) -> Locator:
        return self.page.get_by_role("dialog", name="Settings", exact=True)

    def open(self) -> None:
        if not self.settings.is_visible():
            self.click(self.page.get_by_label("Settings", exact=True))
        self.click(self.settings.get_by_role("link", name="Account", exact=True))
        self.click(self.settings.get_by_role("link", name="Automatic replies", exact=True))

    def turn_on(
        self,
        inside: str,
        outside: str | None = None,
        *,
        period: tuple[datetime, datetime] | None = None,
        contacts_only: bool = False,
    ) -> None:
        """Without `outside`, only colleagues get a reply. The period is in the mailbox's zone. Settings stay open."""
        self.open()
        form = self.settings.get_by_role("form", name="Automatic replies")
        form.get_by_role("switch").check()
        form.get_by_label("Send replies only during a time period").set_checked(period is not None)
        for name, moment in zip(("Start", "End"), period or (), strict=False):
            form.get_by_label(f"{name} date", exact=True).fill(date_text(moment))
            form.get_by_role("combobox", name=f"{name} time").click()
            form.get_by_role("option", name=time_text(moment), exact=True).click()
        form.get_by_role("textbox", name="inside your organization").fill(inside)
        form.get_by_label("Send replies outside your organization").set_checked(outside is not None)
        if outside is not None:
            form.get_by_label("Send replies only to contacts").set_checked(contacts_only)
            form.get_by_role("textbox", name="outside your organization").fill(outside)
        self.click(form.get_by_role("button", name="Save"))

    def close(self) -> None:
        self.click(self.settings.get_by_role("button", name="Close", exact=True))

    def turn_off(self) -> None:
        """By the banner that shows while replies go out."""
        self.click(self.page.get_by_role("button", name="Turn off", exact=True))
