import re

from .base import Part


class SenderDialogs(Part):
    """The dialogs that both skins open from a message."""

    def confirm(self, verb: str) -> None:
        dialog = self.page.get_by_role("dialog", name=re.compile(f"^{verb}"))
        self.click(dialog.get_by_role("button", name=verb, exact=True))
