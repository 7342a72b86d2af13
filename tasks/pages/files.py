from playwright.sync_api import Locator

from .base import Part


def attachment_names(message: Locator) -> list[str]:
    labels = [card.get_attribute("aria-label") or "" for card in message.get_by_label("Preview attachment ").all()]
    return [label.removeprefix("Preview attachment ").rpartition(", ")[0] for label in labels]


class SaveDialog(Part):
    """The open dialog of "Save to Files"."""

    def save(self, path: str) -> None:
        """The last folder of the path is created if it is new."""
        folder, _, name = path.rpartition("/")
        dialog = self.page.get_by_role("dialog", name="Save to Files")
        dialog.get_by_label("Name", exact=True).fill(name)
        if not dialog.get_by_label(folder or "My files", exact=True).count():
            folder, _, new = folder.rpartition("/")
            dialog.get_by_label("New folder inside it").fill(new)
        dialog.get_by_label(folder or "My files", exact=True).check()
        self.click(dialog.get_by_role("button", name="Save", exact=True))


class FilesPanel(Part):
    """The Files side panel, which is the same in every skin."""

    @property
    def panel(self) -> Locator:
        return self.page.get_by_role("complementary", name="Files", exact=True)

    def open(self, path: str = "") -> None:
        """Show a file or a folder, such as `Documents/policy.md`."""
        if not self.panel.is_visible():
            self.click(self.page.get_by_role("button", name="Files", exact=True))
        back = self.panel.get_by_role("button", name="Back to ")
        while self.panel.get_by_role("list", name="My files", exact=True).count() == 0 and back.count():
            self.click(back.first)
        for name in filter(None, path.split("/")):
            self.click(self.panel.get_by_role("listitem").get_by_role("button", name=name, exact=True))

    def read(self, path: str) -> str:
        """The text of a file as it is shown, so without Markdown's marks, or of all a PDF's pages."""
        self.open(path)
        return self.panel.get_by_role("article").inner_text()

    def write(self, path: str, text: str) -> None:
        """Create a text file in a folder that exists, or replace its text."""
        folder, _, name = path.rpartition("/")
        self.open(folder)
        existing = self.panel.get_by_role("listitem").get_by_role("button", name=name, exact=True)
        if existing.count():
            self.click(existing)
            self.click(self.panel.get_by_role("button", name="Edit", exact=True))
        else:
            self.click(self.panel.get_by_role("button", name="New text file"))
            self.panel.get_by_label("File name").fill(name)
        self.panel.get_by_label("File contents").fill(text)
        self.click(self.panel.get_by_role("button", name="Save", exact=True))

    def preview(self, name: str) -> str:
        """The text of an attachment of the open message."""
        self.click(self.page.get_by_label(f"Preview attachment {name},"))
        dialog = self.page.get_by_role("dialog", name=f"Preview of {name}")
        text = dialog.get_by_role("article").inner_text()
        self.click(dialog.get_by_role("button", name="Close preview"))
        return text

    def attach(self, *paths: str) -> None:
        """Attach files to the message that is being written."""
        self.click(self.page.get_by_role("button", name="Attach from Files"))
        dialog = self.page.get_by_role("dialog", name="Attach from Files")
        for path in paths:
            dialog.get_by_label(path, exact=True).check()
        self.click(dialog.get_by_role("button", name="Attach", exact=True))

    def close(self) -> None:
        self.click(self.panel.get_by_role("button", name="Close Files"))
