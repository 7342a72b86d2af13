import re
from typing import Literal

from playwright.sync_api import Locator

from ..base import Part

Size = tuple[Literal["greater than", "less than"], float, Literal["MB", "KB", "Bytes"]]


class Filters(Part):
    """The search options, a filter's two steps, and the list of filters in Settings.

    A new filter is `describe(…)`, `proceed()`, `choose_actions(…)` and `save()`; an edit starts with `edit(…)`.
    """

    @property
    def options(self) -> Locator:
        return self.page.get_by_role("dialog", name="Search options")

    @property
    def actions(self) -> Locator:
        return self.page.get_by_role("dialog", name="Filter actions")

    def describe(
        self,
        *,
        sender: str | None = None,
        to: str | None = None,
        subject: str | None = None,
        words: str | None = None,
        without: str | None = None,
        size: Size | None = None,
        has_attachment: bool | None = None,
    ) -> None:
        """Fill in the search options, opening them if need be. A field that is not given stays as it is."""
        if not self.options.is_visible():
            self.click(self.page.get_by_role("button", name="Show search options"))
        texts = {"From": sender, "To": to, "Subject": subject, "Has the words": words, "Doesn't have": without}
        for name, text in texts.items():
            if text is not None:
                self.options.get_by_role("textbox", name=name, exact=True).fill(text)
        if size:
            self.pick_option(self.options, "Size operator", size[0])
            self.options.get_by_role("textbox", name="Size value").fill(str(size[1]))
            self.pick_option(self.options, "Size unit", size[2])
        if has_attachment is not None:
            self.options.get_by_role("checkbox", name="Has attachment").set_checked(has_attachment)

    def search(self) -> None:
        self.click(self.options.get_by_role("button", name="Search", exact=True))

    def proceed(self) -> None:
        self.click(self.options.get_by_role("button", name=re.compile("^(Create filter|Continue)$")))

    def matching(self) -> int:
        """The N of "Also apply filter to N matching conversations"."""
        return int(re.sub(r"\D", "", self.actions.get_by_text("Also apply filter to").inner_text()))

    def choose_actions(
        self,
        *,
        archive: bool | None = None,
        mark_read: bool | None = None,
        star: bool | None = None,
        label: str | None = None,
        delete: bool | None = None,
        never_spam: bool | None = None,
        always_important: bool | None = None,
        never_important: bool | None = None,
        category: str | None = None,
    ) -> None:
        """A box that is not given stays as it is. A label is created if it is new."""
        boxes = {
            "Skip the Inbox": archive,
            "Mark as read": mark_read,
            "Star it": star,
            "Delete it": delete,
            "Never send it to Spam": never_spam,
            "Always mark it as important": always_important,
            "Never mark it as important": never_important,
        }
        for name, ticked in boxes.items():
            if ticked is not None:
                self.actions.get_by_role("checkbox", name=name).set_checked(ticked)
        if label:
            self._choose_label(label)
        if category:
            self.pick_option(self.actions, "Category", category)
            self.actions.get_by_role("checkbox", name="Categorize as").check()

    def save(self, *, apply: bool = False) -> None:
        """With `apply`, the filter also acts on the matching conversations."""
        self.actions.get_by_role("checkbox", name="Also apply filter").set_checked(apply)
        self.click(self.actions.get_by_role("button", name=re.compile("^(Create|Update) filter$")))

    def open_settings(self) -> None:
        self.click(self.page.get_by_role("link", name="Settings", exact=True))
        self.click(self.page.get_by_role("link", name="Filters and Blocked Addresses"))

    def listed(self) -> list[str]:
        """Each filter's "Matches: …" and "Do this: …" lines in Settings."""
        return self.page.get_by_role("table", name="Filters").get_by_role("cell", name="Matches:").all_inner_texts()

    def edit(self, text: str) -> None:
        """In Settings, open the one filter whose row has this text."""
        self.click(self._row(text).get_by_role("button", name="edit"))

    def delete(self, text: str) -> None:
        self.click(self._row(text).get_by_role("button", name="delete"))
        self.click(self.page.get_by_role("alertdialog").get_by_role("button", name="OK"))

    def _row(self, text: str) -> Locator:
        return self.page.get_by_role("table", name="Filters").get_by_role("row").filter(has_text=text)

    def _choose_label(self, name: str) -> None:
        known = self.actions.get_by_role("option", name=name, exact=True, include_hidden=True).count()
        self.pick_option(self.actions, "Label", name if known else "New label…")
        if not known:
            dialog = self.page.get_by_role("dialog", name="New label")
            dialog.get_by_role("textbox").fill(name)
            self.click(dialog.get_by_role("button", name="Create"))
