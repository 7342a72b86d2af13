import re
from pathlib import Path

from playwright.sync_api import Locator

from ..base import Part
from ..files import SaveDialog, attachment_names
from ..senders import SenderDialogs


class ConversationView(Part):
    """An open conversation. `index` counts its messages from the oldest, and is the newest unless given."""

    @property
    def region(self) -> Locator:
        return self.page.get_by_role("region", name="Conversation", exact=True)

    @property
    def messages(self) -> Locator:
        return self.region.get_by_role("article")

    def subject(self) -> str:
        return self.region.get_by_role("heading", level=2).first.inner_text()

    def labels(self) -> list[str]:
        buttons = self.region.get_by_role("button", name=re.compile("^Remove label ")).all()
        names = [button.get_attribute("aria-label") or "" for button in buttons]
        return [name.removeprefix("Remove label ").removesuffix(" from this conversation") for name in names]

    def expand_all(self) -> None:
        button = self._button(self.region, "Expand all")
        if button.count():
            button.click()

    def message(self, index: int = -1) -> Locator:
        """The message, unfolded."""
        self.region.wait_for()
        if index != -1:
            self.expand_all()
        return self.messages.nth(index)

    def text(self, index: int = -1) -> str:
        """All that the message shows: its sender, date, body and attachments."""
        return self.message(index).inner_text()

    def show_trimmed(self, index: int = -1) -> None:
        self._button(self.message(index), "Show trimmed content").click()

    def details(self, index: int = -1) -> dict[str, str]:
        """The rows under "Show details", such as `from`, `reply-to` and `date`."""
        message = self.message(index)
        self._button(message, "Show details").click()
        popup = message.get_by_role("dialog", name="Message details")
        names = [name.removesuffix(":") for name in popup.get_by_role("rowheader").all_inner_texts()]
        values = [" ".join(value.split()) for value in popup.get_by_role("cell").all_inner_texts()]
        self.page.keyboard.press("Escape")
        return dict(zip(names, values, strict=True))

    def star(self, index: int = -1, starred: bool = True) -> None:
        star = self.message(index).get_by_role("checkbox", name="Starred")
        if star.is_checked() != starred:
            self.click(star)

    def mark_important(self, important: bool = True) -> None:
        marker = self.region.get_by_role("switch", name="Important")
        if marker.is_checked() != important:
            self.click(marker)

    def remove_label(self, name: str) -> None:
        self.click(self._button(self.region, f"Remove label {name} from this conversation"))

    def choose(self, item: str, index: int = -1) -> None:
        """Choose from a message's More menu."""
        message = self.message(index)
        self._button(message, "More message options").click()
        self.click(message.get_by_role("menuitem", name=item, exact=True))

    def report_phishing(self, index: int = -1) -> None:
        self.choose("Report phishing", index)
        self.click(self.page.get_by_role("button", name="Report Phishing Message"))

    def unsubscribe(self, index: int = -1) -> None:
        self.click(self._button(self.message(index), "Unsubscribe"))
        SenderDialogs(self.page).confirm("Unsubscribe")

    def block_sender(self, index: int = -1) -> None:
        message = self.message(index)
        self._button(message, "More message options").click()
        self.click(message.get_by_role("menuitem", name=re.compile('^Block "')))
        SenderDialogs(self.page).confirm("Block")

    def original(self, index: int = -1) -> str:
        """The message's source. The conversation is open again afterwards."""
        self.choose("Show original", index)
        source = self.page.get_by_role("region", name="Message source").inner_text()
        self.back_to_mail()
        return source

    def follow_link(self, name: str, index: int = -1) -> None:
        self.click(self.message(index).get_by_role("link", name=name))

    def back_to_mail(self) -> None:
        """Leave the page of a link or an original."""
        with self.page.expect_event("load"):
            self.page.get_by_role("link", name="Back to mail").click()
        self.settle()

    def download(self, name: str, index: int = -1) -> bytes:
        with self.page.expect_download() as download:
            self.message(index).get_by_role("button", name=f"Download attachment {name},").click()
        return Path(download.value.path()).read_bytes()

    def sent(self, index: int = -1) -> str:
        return self.details(index)["date"]

    def attachments(self, index: int = -1) -> list[str]:
        return attachment_names(self.message(index))

    def save_attachment(self, name: str, path: str, index: int = -1) -> None:
        self.click(self._button(self.message(index), f"Save {name} to Files"))
        SaveDialog(self.page).save(path)

    def reply(self) -> None:
        self._answer("Reply")

    def reply_all(self) -> None:
        self._answer("Reply all")

    def forward(self) -> None:
        self._answer("Forward")

    def newer(self) -> None:
        self.click(self._button(self.page.get_by_role("main"), "Newer"))

    def older(self) -> None:
        self.click(self._button(self.page.get_by_role("main"), "Older"))

    def back(self) -> None:
        self.click(self.page.get_by_role("main").get_by_role("link", name=re.compile("^Back to ")).first)

    def _answer(self, name: str) -> None:
        self.click(self._button(self.region.get_by_role("group", name="Answer this conversation"), name))

    @staticmethod
    def _button(within: Locator, name: str) -> Locator:
        return within.get_by_role("button", name=name, exact=True)
