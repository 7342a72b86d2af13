from ..base import Part


class Preferences(Part):
    """Conversation view and blocked addresses, in Settings."""

    def conversation_view(self, on: bool) -> None:
        self._open("General")
        self.page.get_by_role("radio", name=f"Conversation view {'on' if on else 'off'}").check()
        self._save()

    def unblock(self, address: str) -> None:
        self._open("Filters and Blocked Addresses")
        self.click(self.page.get_by_role("button", name=f"unblock {address}", exact=True))

    def _open(self, tab: str) -> None:
        self.click(self.page.get_by_role("link", name="Settings", exact=True))
        self.click(self.page.get_by_role("navigation", name="Settings").get_by_role("link", name=tab, exact=True))

    def _save(self) -> None:
        self.click(self.page.get_by_role("button", name="Save Changes"))
