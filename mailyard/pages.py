"""Playwright page objects for both skins: the ones that the reference solutions use.

Their files are in `tasks/pages/`, but a user may have a `tasks` package too. So this module lends them its own name,
and `mailyard.pages.gmail.list` is `tasks/pages/gmail/list.py`.
"""

from pathlib import Path
from typing import TYPE_CHECKING

__path__ = [str(Path(__file__).resolve().parent.parent / "tasks" / "pages")]

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage
else:
    from mailyard.pages.gmail.page import GmailPage
    from mailyard.pages.outlook.page import OutlookPage

__all__ = ["GmailPage", "OutlookPage"]
