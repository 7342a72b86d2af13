"""A mailbox as someone's regression test handles it. The pytest plugin hands these out."""

import itertools
import mimetypes
from collections.abc import Mapping, Sequence
from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP
from functools import cached_property
from typing import TYPE_CHECKING, TypedDict, Unpack

from mailyard.calls import RawMail
from mailyard.client import Episode
from mailyard.errors import MailyardError
from mailyard.types import Mail, Message

if TYPE_CHECKING:
    from playwright.sync_api import Page

    from mailyard.pages import GmailPage, OutlookPage

STRANGER = "Alex Doe <alex@example.test>"


class Fields(TypedDict, total=False):
    """A message, for those who would rather not write RFC 5322. Addresses are written as in a header."""

    subject: str
    text: str
    html: str
    sender: str
    to: str
    cc: str
    headers: Mapping[str, str]
    attachments: Mapping[str, bytes]


class Mailbox:
    """One episode's mail. `episode` has the rest of the client: the clock, operations, the journal."""

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.url = episode.url
        self.skin = episode.skin
        self._written = itertools.count(1)

    @cached_property
    def address(self) -> str:
        """The owner's."""
        return self.episode.state().accounts[0]["email"]

    def open(self, page: "Page") -> "GmailPage | OutlookPage":
        """Show the Inbox in a Playwright page, and give the page objects of this mailbox's skin."""
        # Playwright is slow to import, and the plugin is loaded by every run of pytest.
        from mailyard.pages import GmailPage, OutlookPage

        mail = GmailPage(page) if self.skin == "gmail" else OutlookPage(page)
        page.goto(self.url)
        mail.settle()
        return mail

    def deliver(self, message: RawMail | None = None, **fields: Unpack[Fields]) -> list[int]:
        """New mail, on which rules and automatic replies run. Returns its id in each mailbox that got it."""
        return self.episode.deliver(self._message(message, fields))

    def place(
        self,
        message: RawMail | None = None,
        *,
        folder: str = "Inbox",
        labels: Sequence[str] = (),
        date: datetime | None = None,
        read: bool | None = None,
        starred: bool = False,
        **fields: Unpack[Fields],
    ) -> int:
        """Mail that is simply there: no rule runs on it. Returns its id."""
        raw = self._message(message, fields, outgoing=folder.casefold() in ("sent", "drafts"))
        return self.episode.place(raw, folder=folder, labels=labels, date=date, read=read, starred=starred)

    def messages(self, folder: str | None = None) -> list[Message]:
        """Every message, or those of one folder, in the order of their ids."""
        state = self.episode.state()
        paths = {each["path"].casefold(): each["path"] for each in state.folders}
        if folder is None:
            return state.messages
        if folder.casefold() not in paths:
            raise MailyardError(f"There is no folder {folder!r}. There are: {', '.join(paths.values())}.")
        return [message for message in state.messages if message.folder.casefold() == folder.casefold()]

    def outbox(self) -> list[Mail]:
        """All that was sent, oldest first, with any send that can still be undone."""
        return self.episode.state().outbox

    def _message(self, message: RawMail | None, fields: Fields, outgoing: bool = False) -> RawMail:
        _check(fields)
        if (message is None) == (not fields):
            raise MailyardError("Give either a whole message, or fields such as `subject` and `text`.")
        if message is not None:
            return message
        sender, to = (self.address, STRANGER) if outgoing else (STRANGER, self.address)
        try:
            return _write({"sender": sender, "to": to, **fields}, f"<{next(self._written)}@mailyard.test>")
        except ValueError as error:
            raise MailyardError(f"The message can't be written: {error}") from error


def _check(fields: Fields) -> None:
    for name, value in fields.items():
        if name not in Fields.__annotations__:
            raise MailyardError(f"A message has no field {name!r}. It has: {', '.join(Fields.__annotations__)}.")
        is_text = Fields.__annotations__[name] is str
        if not isinstance(value, str if is_text else Mapping):
            raise MailyardError(f"`{name}` must be {'text' if is_text else 'a dict'}, not a {type(value).__name__}.")
    for name, data in fields.get("attachments", {}).items():
        if not isinstance(data, bytes):
            raise MailyardError(f"The attachment {name!r} must be bytes, not a {type(data).__name__}.")


def _write(fields: Fields, message_id: str) -> EmailMessage:
    message = EmailMessage(SMTP)
    named = {"From": fields["sender"], "To": fields["to"], "Cc": fields.get("cc"), "Subject": fields.get("subject")}
    for name, value in {**named, "Message-ID": message_id, **fields.get("headers", {})}.items():
        if value:
            del message[name]
            message[name] = value
    if "html" in fields and "text" not in fields:
        message.set_content(fields["html"], subtype="html")
    else:
        message.set_content(fields.get("text", ""))
        if "html" in fields:
            message.add_alternative(fields["html"], subtype="html")
    for name, data in fields.get("attachments", {}).items():
        kind, _, subtype = (mimetypes.guess_type(name)[0] or "application/octet-stream").partition("/")
        message.add_attachment(data, maintype=kind, subtype=subtype, filename=name)
    return message
