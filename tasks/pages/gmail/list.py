"""Gmail's navigation, list of conversations and toolbar."""

import re
from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import Locator

from ..base import Part
from .rows import Row, parse_row


class ListView(Part):
    """Methods that take subjects select those conversations first. With none, they act on what is selected."""

    @property
    def nav(self) -> Locator:
        return self.page.get_by_role("navigation", name="Mail")

    @property
    def toolbar(self) -> Locator:
        return self.page.get_by_role("toolbar", name="Conversation actions")

    @property
    def items(self) -> Locator:
        return self.page.get_by_role("list", name="Conversations").get_by_role("listitem")

    def go(self, name: str) -> None:
        """Show a list by its name: `Inbox`, `All Mail`, `Trash`, or a label such as `Clients/Acme`."""
        link = self.nav.get_by_role("link", name=re.compile(rf"^{_escape(name)}( \d+( unread)?)?$"))
        if not link.count():
            self.nav.get_by_role("button", name="More", exact=True).click()
        exact = self.nav.get_by_role("link", name=name, exact=True)
        self.click((exact if exact.count() else link).first)

    def search(self, query: str) -> None:
        box = self.page.get_by_role("search").get_by_label("Search mail", exact=True).and_(self._text_fields)
        self.enter(box, query)

    def total(self) -> int:
        """How many conversations the list says that it has."""
        counter = self.toolbar.get_by_text(re.compile(r" of [\d,]+$"))
        return int(counter.inner_text().rpartition(" ")[2].replace(",", "")) if counter.count() else 0

    def rows(self) -> list[Row]:
        """The rows of this page."""
        # One call for the whole page. A lit star has no text, and comes just before its row's link.
        lit = self.items.get_by_role("button", name="Starred", exact=True)
        texts = lit.or_(self.items.get_by_role("link")).all_inner_texts()
        return [parse_row(text, starred=not before) for before, text in pairwise(["start", *texts]) if text]

    def all_rows(self) -> list[Row]:
        """The rows of every page. The list is left on its last."""
        return [row for _ in self.pages() for row in self.rows()]

    def pages(self) -> Iterator[None]:
        """Show each page in turn, from the first."""
        while self._turn("Newer"):
            pass
        yield
        while self._turn("Older"):
            yield

    def row(self, subject: str) -> Locator:
        """The rows of this page that have exactly this subject."""
        return self.items.filter(has=self.page.get_by_role("link").get_by_text(subject, exact=True))

    def find(self, subject: str) -> Locator:
        """The rows with this subject, turning pages if this one has none."""
        if not self.row(subject).count() and not any(self.row(subject).count() for _ in self.pages()):
            raise LookupError(f'The list has no conversation "{subject}".')
        return self.row(subject)

    def open(self, subject: str, index: int = 0) -> None:
        """Open a conversation; `index` counts from the top among those of one subject."""
        self.click(self.find(subject).nth(index).get_by_role("link"))

    def select(self, *subjects: str) -> None:
        """Select only the conversations with these subjects, which must be on one page."""
        self.find(subjects[0])
        self.clear_selection()
        for subject in subjects:
            if not (boxes := self.row(subject).get_by_role("checkbox").all()):
                raise LookupError(f'"{subject}" is not on the same page as "{subjects[0]}".')
            for box in boxes:
                box.check()

    def select_rows(self, *indexes: int) -> None:
        """Select only these of `rows()`."""
        self.clear_selection()
        for index in indexes:
            self.items.nth(index).get_by_role("checkbox").check()

    def select_all(self) -> None:
        """Select every conversation of the list, on all its pages."""
        self._select_menu("All")
        rest = self.page.get_by_role("button", name=re.compile("^Select all .*conversations"))
        if rest.count():
            rest.click()

    def clear_selection(self) -> None:
        if self.items.get_by_role("checkbox", checked=True).count():
            self._select_menu("None")

    def archive(self, *subjects: str) -> None:
        self._act(subjects, "Archive")

    def delete(self, *subjects: str) -> None:
        self._act(subjects, "Delete")

    def report_spam(self, *subjects: str) -> None:
        self._act(subjects, "Report spam")

    def not_spam(self, *subjects: str) -> None:
        self._act(subjects, "Not spam")

    def mark_read(self, *subjects: str) -> None:
        self._more(subjects, "Mark as read")

    def mark_unread(self, *subjects: str) -> None:
        self._more(subjects, "Mark as unread")

    def star(self, *subjects: str) -> None:
        self._more(subjects, "Add star")

    def unstar(self, *subjects: str) -> None:
        self._more(subjects, "Remove star")

    def mute(self, *subjects: str) -> None:
        self._more(subjects, "Mute")

    def unmute(self, *subjects: str) -> None:
        self._more(subjects, "Unmute")

    def tab(self, name: str) -> None:
        """Show one of the Inbox's tabs. `move_to` takes their names too."""
        self.click(self.page.get_by_role("navigation", name="Inbox tabs").get_by_role("link", name=name))

    def mark_important(self, *subjects: str) -> None:
        self._more(subjects, "Mark as important")

    def label(self, name: str, *subjects: str) -> None:
        """Put a label on conversations, creating it if need be."""
        for _ in self._selections(subjects):
            self._set_label(name, "true")

    def unlabel(self, name: str, *subjects: str) -> None:
        for _ in self._selections(subjects):
            self._set_label(name, "false")

    def move_to(self, name: str, *subjects: str) -> None:
        """Move conversations to a label, creating it if need be, or to `Inbox`, `Spam` or `Trash`."""
        for _ in self._selections(subjects):
            picker = self._picker("Move to", "Move to", name)
            if (item := picker.get_by_role("menuitem", name=name, exact=True)).count():
                self._finish(item)
            else:
                self._create_from(picker)

    def create_label(self, name: str, parent: str = "") -> None:
        self.click(self.nav.get_by_role("button", name="Create new label").last)
        dialog = self.page.get_by_role("dialog", name="New label")
        dialog.get_by_role("textbox").fill(name)
        if parent:
            dialog.get_by_role("combobox", name="Parent label").click()
            dialog.get_by_role("option", name=parent, exact=True).click()
        self.click(dialog.get_by_role("button", name="Create"))

    def refresh(self) -> None:
        self.click(self.toolbar.get_by_role("button", name="Refresh"))

    def rename_label(self, old: str, name: str) -> None:
        self.nav.get_by_role("link", name=re.compile(rf"^{_escape(old)}( \d+ unread)?$")).hover()
        self.nav.get_by_role("button", name=f"Options for {old}", exact=True).click()
        self.click(self.page.get_by_role("menuitem", name="Edit", exact=True))
        dialog = self.page.get_by_role("dialog", name="Edit label")
        dialog.get_by_role("textbox").fill(name)
        self.click(dialog.get_by_role("button", name="Save"))

    def undo(self) -> None:
        self.click(self.page.get_by_role("status").get_by_role("button", name="Undo"))

    @property
    def _text_fields(self) -> Locator:
        by_role = self.page.get_by_role
        return by_role("searchbox").or_(by_role("textbox")).or_(by_role("combobox"))

    def _turn(self, direction: str) -> bool:
        link = self.toolbar.get_by_role("link", name=direction, disabled=False)
        if found := bool(link.count()):
            self.click(link)
        return found

    def _select_menu(self, choice: str) -> None:
        self.toolbar.get_by_role("button", name="Select", exact=True).click()
        self.toolbar.get_by_role("menuitem", name=choice, exact=True).click()

    def _selections(self, subjects: tuple[str, ...]) -> Iterator[None]:
        """Select the subjects a page at a time, since a selection can't span pages."""
        if not subjects:
            yield
        left = list(subjects)
        while left:
            self.find(left[0])
            here = [subject for subject in left if self.row(subject).count()]
            self.select(*here)
            yield
            left = [subject for subject in left if subject not in here]

    def _act(self, subjects: tuple[str, ...], button: str) -> None:
        for _ in self._selections(subjects):
            if (target := self.toolbar.get_by_role("button", name=button, exact=True)).is_enabled():
                self._finish(target)

    def _more(self, subjects: tuple[str, ...], choice: str) -> None:
        for _ in self._selections(subjects):
            self.toolbar.get_by_role("button", name="More", exact=True).click()
            # The menu leaves out what is already so.
            if (item := self.toolbar.get_by_role("menuitem", name=choice, exact=True)).count():
                self._finish(item)
            else:
                self.page.keyboard.press("Escape")

    def _picker(self, button: str, title: str, name: str) -> Locator:
        self.toolbar.get_by_role("button", name=button, exact=True).click()
        picker = self.page.get_by_role("dialog", name=title)
        picker.get_by_role("textbox").fill(name)
        return picker

    def _set_label(self, name: str, state: str) -> None:
        picker = self._picker("Labels", "Label as", name)
        item = picker.get_by_role("menuitemcheckbox", name=name, exact=True)
        if not item.count() and state == "true":
            self._create_from(picker)
        elif item.get_attribute("aria-checked") == state:
            self.page.keyboard.press("Escape")
        else:
            while item.get_attribute("aria-checked") != state:
                item.press("Space")
            self._finish(picker.get_by_role("menuitem", name="Apply", exact=True))

    def _create_from(self, picker: Locator) -> None:
        self.click(picker.get_by_role("menuitem", name="(create new)"))
        self._finish(self.page.get_by_role("dialog", name="New label").get_by_role("button", name="Create"))

    def _finish(self, target: Locator) -> None:
        self.click(target)
        if (confirm := self.page.get_by_role("alertdialog", name="Confirm bulk action")).count():
            self.click(confirm.get_by_role("button", name="OK"))


def _escape(text: str) -> str:
    # Playwright writes a pattern between slashes.
    return re.escape(text).replace("/", r"\/")
