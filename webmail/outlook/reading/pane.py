"""What a mail page's URL puts in the reading pane: `id` is a message, and `draft` a draft or `new`."""

from collections.abc import Mapping
from typing import Any

from webmail.apps.editor import sheets
from webmail.apps.editor.sheets import Sheet
from webmail.models import Episode, Mailbox, Message
from webmail.outlook.reading.item import Item
from webmail.web.request import EpisodeRequest


def pane_context(request: EpisodeRequest) -> dict[str, Any]:
    """The context of `outlook/reading/pane.html`. What has since been deleted or sent leaves the pane empty."""
    episode, query = request.episode, request.GET
    message = _named(episode, query.get("id"))
    draft = _named(episode, query.get("draft")) or message
    if query.get("draft") == "new":
        return sheet_context(start_sheet(request, query))
    if draft and draft.draft:
        return sheet_context(sheets.draft_sheet(episode, draft))
    return {"item": Item(message) if message else None}


def sheet_context(sheet: Sheet) -> dict[str, Any]:
    """From is in sight whenever the message would not go out under the user's main address."""
    main = sheet.mailbox.kind == Mailbox.Kind.PRIMARY and sheet.letter.author.email == sheet.mailbox.email
    return {"sheet": sheet, "show_from": not main}


def start_sheet(request: EpisodeRequest, query: Mapping[str, Any]) -> Sheet:
    """A response to `parent`, or else a new message in the user's own `account`, with any `mailto:` fields."""
    episode = request.episode
    if parent := _named(episode, query.get("parent")):
        return sheets.reply_sheet(episode, parent, sheets.to_mode(query.get("mode", "reply")))
    accounts = Mailbox.of(episode).filter(kind=Mailbox.Kind.ACCOUNT, full_access=True)
    return sheets.new_sheet(episode, accounts.filter(email=query.get("account", "")).first() or request.mailbox, query)


def _named(episode: Episode, text: str | None) -> Message | None:
    if text and text.isascii() and text.isdecimal() and len(text) < 10:
        return sheets.find_message(episode, int(text))
    return None
