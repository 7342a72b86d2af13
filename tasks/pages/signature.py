"""The signature in each skin's settings."""

from .base import Part


class GmailSignature(Part):
    def save(self, text: str) -> None:
        self.click(self.page.get_by_role("link", name="Settings", exact=True))
        self.page.get_by_role("textbox", name="Signature", exact=True).fill(text)
        self.click(self.page.get_by_role("button", name="Save Changes"))


class OutlookSignature(Part):
    def save(self, text: str) -> None:
        self.click(self.page.get_by_label("Settings", exact=True))
        settings = self.page.get_by_role("dialog", name="Settings", exact=True)
        for section in ("Account", "Signatures"):
            self.click(settings.get_by_role("link", name=section, exact=True))
        settings.get_by_role("textbox", name="Email signature").fill(text)
        for button in ("Save", "Close"):
            self.click(settings.get_by_role("button", name=button, exact=True))
