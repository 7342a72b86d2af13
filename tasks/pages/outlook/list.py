"""Outlook's message list and Home ribbon."""

import re
from collections.abc import Iterator

from playwright.sync_api import Locator

from ..base import Part
from .folders import FolderPane
from .formats import folder_name
from .rows import Row, parse_row


class ListView(Part):
    """Methods that take subjects select those messages first. With none, they act on what is selected or open."""

    @property
    def toolbar(self) -> Locator:
        return self.page.get_by_role("toolbar", name="Mail actions")

    @property
    def region(self) -> Locator:
        return self._shown("Messages")

    @property
    def items(self) -> Locator:
        return self._form.get_by_role("listitem")

    def go(self, name: str) -> None:
        """Show a folder of the user's own by its path: `Inbox`, `Deleted Items` or `Trash`, `Alerts/Prod`."""
        FolderPane(self.page).open(name)

    def search(self, query: str, scope: str = "") -> None:
        """`scope` is a folder's name, or `All folders`."""
        search = self.page.get_by_role("search")
        if scope:
            search.get_by_role("combobox", name="Search scope").click()
            self.click(search.get_by_role("option", name=scope, exact=True))
        box = search.get_by_role("searchbox").or_(search.get_by_role("textbox")).first
        self.enter(box, query)

    def tab(self, name: str) -> None:
        """Show `Focused` or `Other`."""
        self.click(self.region.get_by_label("Focused Inbox").get_by_role("link", name=name))

    def filter(self, name: str) -> None:
        self._arrange(re.compile("^Filter"), name)

    def sort(self, name: str) -> None:
        """Choose what to sort by, or an order such as `Oldest on top`."""
        self._arrange(re.compile("^Sorted"), name)

    def total(self) -> int:
        """How many messages the list says that it has."""
        counter = self.region.get_by_text(re.compile(r"^[\d,]+ items?$")).first
        return int(counter.inner_text().split()[0].replace(",", ""))

    def rows(self) -> list[Row]:
        """The rows that are loaded."""
        return [parse_row(text) for text in self._form.get_by_role("link").all_inner_texts()]

    def all_rows(self) -> list[Row]:
        for _ in self.pages():
            pass
        return self.rows()

    def pages(self) -> Iterator[None]:
        """Load the list a batch at a time."""
        yield
        more = self._form.get_by_text("Load more messages", exact=True)
        while more.count():
            more.press("Enter")
            self.settle()
            yield

    def row(self, subject: str) -> Locator:
        """The loaded rows that have exactly this subject."""
        return self.items.filter(has=self.page.get_by_text(subject, exact=True))

    def find(self, subject: str) -> Locator:
        """The rows with this subject, loading more until there is one."""
        self._indexes(subject)
        return self.row(subject)

    def open(self, subject: str, index: int = 0) -> None:
        """Open a message; `index` counts from the top among those of one subject."""
        self.open_row(self._indexes(subject, index + 1)[index])

    def open_row(self, index: int) -> None:
        """Open one of `rows()`."""
        self.click(self.items.nth(index).get_by_role("link"))

    def select(self, *subjects: str) -> None:
        """Select only the messages with these subjects, wherever they are in the list."""
        shown = [row.subject for row in self.all_rows()]
        wanted = [" ".join(subject.split()) for subject in subjects]
        if missing := [subject for subject in wanted if subject not in shown]:
            raise LookupError(f'The list has no message "{missing[0]}".')
        self.select_rows(*(index for index, subject in enumerate(shown) if subject in wanted))

    def select_rows(self, *indexes: int) -> None:
        """Select only these of `rows()`."""
        self.clear_selection()
        boxes = self._form.get_by_label("Select", exact=True)
        for index in indexes:
            boxes.nth(index).check()
        self.settle()

    def select_all(self) -> None:
        """Select every message of the list, loaded or not."""
        self._all.check()

    def clear_selection(self) -> None:
        self._all.press("Escape")

    def archive(self, *subjects: str) -> None:
        self._press(subjects, "Archive")

    def delete(self, *subjects: str) -> None:
        self._press(subjects, "Delete")
        self._confirm("OK")

    def delete_permanently(self, *subjects: str) -> None:
        self._choose(subjects)
        self._all.press("Shift+Delete")
        self.settle()
        self._confirm("OK")

    def restore(self, *subjects: str) -> None:
        self._press(subjects, "Restore")

    def purge(self, *subjects: str) -> None:
        """Delete recoverable items for good."""
        self._press(subjects, "Purge")
        self._confirm("OK")

    def empty_folder(self) -> None:
        """Empty Deleted Items or Junk Email, whichever is shown."""
        self.click(self.region.get_by_text("Empty folder", exact=True))
        self._confirm("OK")

    def report_spam(self, *subjects: str) -> None:
        self._menu(subjects, "Report", "Report junk")

    def not_spam(self, *subjects: str) -> None:
        self._menu(subjects, "Report", "Not junk")

    def report_phishing(self, *subjects: str) -> None:
        self._menu(subjects, "Report", "Report phishing")
        self._confirm("Report")

    def mark_read(self, *subjects: str) -> None:
        self._toggle(subjects, "Read / Unread", "marked as read")

    def mark_unread(self, *subjects: str) -> None:
        self._toggle(subjects, "Read / Unread", "marked as unread")

    def pin(self, *subjects: str) -> None:
        self._toggle(subjects, "Pin / Unpin", " pinned")

    def unpin(self, *subjects: str) -> None:
        self._toggle(subjects, "Pin / Unpin", " unpinned")

    def star(self, *subjects: str) -> None:
        self.flag("Today", *subjects)

    def unstar(self, *subjects: str) -> None:
        self.flag("Clear flag", *subjects)

    def flag(self, due: str, *subjects: str) -> None:
        """`due` is an item of the flag menu, such as `Tomorrow` or `Mark complete`, or a date such as `3/14/2026`."""
        self._menu(subjects, "Flag options", "Custom" if due[0].isdigit() else due)
        if due[0].isdigit():
            self._dialog.get_by_role("textbox", name="Due date").fill(due)
            self._confirm("Save")

    def set_importance(self, importance: str, *subjects: str) -> None:
        self._menu(subjects, "Importance", f"{importance.title()} importance")

    def label(self, name: str, *subjects: str) -> None:
        """Put a category on messages, creating it if need be."""
        item = self._pick(subjects, "Categorize", name).get_by_role("menuitemcheckbox", name=name, exact=True)
        if not item.count():
            self._create("New category")
        elif item.get_attribute("aria-checked") == "true":
            self.page.keyboard.press("Escape")
        else:
            self.click(item)

    def unlabel(self, name: str, *subjects: str) -> None:
        # A category that only some of the messages have goes onto all of them before it can come off.
        self.label(name, *subjects)
        self.click(self._pick((), "Categorize", name).get_by_role("menuitemcheckbox", name=name, exact=True))

    def move_to(self, name: str, *subjects: str) -> None:
        """Move messages to the folder with this path, creating it if need be."""
        name = folder_name(name)
        item = self._pick(subjects, "Move to", name).get_by_role("menuitem", name=name, exact=True)
        if item.count():
            self.click(item)
        else:
            self._create("Create new folder")

    def mute(self, subject: str) -> None:
        """Ignore a conversation."""
        self._from_row_menu(subject, "Ignore")
        self._confirm("OK")

    def unmute(self, subject: str) -> None:
        self._from_row_menu(subject, "Stop ignoring")

    def conversation_view(self, on: bool) -> None:
        self.page.get_by_role("tab", name="View").click()
        if (switch := self.page.get_by_role("button", name="Group by conversation", pressed=not on)).count():
            self.click(switch)
        self.page.get_by_role("tab", name="Home").click()

    def refresh(self) -> None:
        self._press((), "Refresh")

    def undo(self) -> None:
        self._press((), "Undo")

    @property
    def _form(self) -> Locator:
        return self._shown("Message list")

    @property
    def _all(self) -> Locator:
        return self._shown("Select all messages")

    @property
    def _dialog(self) -> Locator:
        return self.page.get_by_role("dialog")

    def _shown(self, label: str) -> Locator:
        """A part of the list, which an open message covers while the reading pane is hidden."""
        if (close := self.page.get_by_label("Close and return to ")).is_visible():
            self.click(close)
        return self.page.get_by_label(label, exact=True)

    def _indexes(self, subject: str, wanted: int = 1) -> list[int]:
        for _ in self.pages():
            found = [index for index, row in enumerate(self.rows()) if row.subject == " ".join(subject.split())]
            if len(found) >= wanted:
                return found
        raise LookupError(f'The list has no message "{subject}".')

    def _from_row_menu(self, subject: str, choice: str) -> None:
        self.find(subject).first.click(button="right")
        menu = self.page.get_by_role("menu", name="Message options")
        self.click(menu.get_by_role("menuitem", name=choice, exact=True))

    def _arrange(self, button: re.Pattern[str], choice: str) -> None:
        self.region.get_by_role("button", name=button).click()
        self.click(self.region.get_by_role("menuitemradio", name=choice, exact=True))

    def _choose(self, subjects: tuple[str, ...]) -> None:
        if subjects:
            self.select(*subjects)

    def _press(self, subjects: tuple[str, ...], button: str) -> None:
        self._choose(subjects)
        self.click(self.toolbar.get_by_role("button", name=button, exact=True))

    def _toggle(self, subjects: tuple[str, ...], button: str, outcome: str) -> None:
        self._press(subjects, button)
        if not self.page.get_by_role("status").filter(has_text=re.compile(outcome)).count():
            self._press((), button)

    def _menu(self, subjects: tuple[str, ...], button: str, choice: str) -> None:
        self._press(subjects, button)
        self.click(self.toolbar.get_by_role("menuitem", name=choice, exact=True))

    def _pick(self, subjects: tuple[str, ...], button: str, name: str) -> Locator:
        self._press(subjects, button)
        picker = self.toolbar.get_by_role("dialog", name=button)
        picker.get_by_role("textbox").fill(name)
        return picker

    def _create(self, choice: str) -> None:
        self.click(self.toolbar.get_by_role("menuitem", name=choice, exact=True))
        self._confirm("Save")

    def _confirm(self, button: str) -> None:
        if (target := self._dialog.get_by_role("button", name=button, exact=True)).count():
            self.click(target)
