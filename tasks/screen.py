"""What browser solutions share. Importing this doesn't import Playwright."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage

Client: TypeAlias = "GmailPage | OutlookPage"


def write(mail: Client, to: Sequence[str], subject: str, text: str) -> None:
    """Send a new message."""
    mail.compose.open()
    mail.compose.fill(to, subject, text)
    mail.compose.send()


def reply(mail: Client, text: str) -> None:
    """Answer the message that is open."""
    mail.conversation.reply()
    mail.compose.write(text)
    mail.compose.send()


def find(pattern: str, shown: str) -> re.Match[str]:
    """The first match in text that was read off the screen."""
    if found := re.search(pattern, shown):
        return found
    raise LookupError(f"The screen shows nothing like {pattern}.")
