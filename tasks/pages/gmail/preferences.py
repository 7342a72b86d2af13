from ..base import Part


class Preferences(Part):
    """The Inbox's tabs, conversation view and blocked addresses, in Settings."""

    def show_tabs(self, *names: str) -> None:
        """Have exactly these tabs beside Primary."""
        self._open("Inbox")
        for name in ("Promotions", "Social", "Updates", "Forums"):
            self.page.get_by_role("checkbox", name=name).set_checked(name in names)
        self._save()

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
