"""The tasks in Inspect: `inspect eval mailyard/webmail`."""

from importlib.util import find_spec

from mailyard.errors import MailyardError

if not find_spec("inspect_ai"):
    raise MailyardError("The Inspect adapter needs an extra: pip install 'mailyard[inspect]'")

from mailyard.adapters.inspect.solver import mailbox_agent
from mailyard.adapters.inspect.task import grade, webmail
from mailyard.adapters.inspect.tools import browser, gmail_api

__all__ = ["browser", "gmail_api", "grade", "mailbox_agent", "webmail"]
