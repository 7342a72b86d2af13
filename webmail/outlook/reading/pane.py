"""What a mail page's URL puts in the reading pane: `id` is a message, and `draft` a draft or `new`."""

import zlib
from collections.abc import Mapping
from typing import Any

from webmail.apps.editor import sheets
from webmail.apps.editor.sheets import Sheet
from webmail.mail.access import find_message
from webmail.models import Episode, Folder, Mailbox, Message
from webmail.outlook.listing.threads import groups_mail, rest_of
from webmail.outlook.reading.item import Item
from webmail.web.request import EpisodeRequest


def pane_context(request: EpisodeRequest) -> dict[str, Any]:
    """The context of `outlook/reading/pane.html`. What has since been deleted or sent leaves the pane empty."""
    episode, query = request.episode, request.GET
    message = _named(episode, query.get("id"))
    draft = _named(episode, query.get("draft")) or message
    if query.get("draft") == "new":
        return sheet_context(start_sheet(request, request.path, query))
    if draft and draft.send_at:
        return {"scheduled": draft}
    if draft and draft.draft:
        return sheet_context(sheets.draft_sheet(episode, draft))
    rest = rest_of(message) if message and groups_mail(request.mailbox) else []
    return {"item": Item(message) if message else None, "rest": [Item(other) for other in rest]}


def sheet_context(sheet: Sheet) -> dict[str, Any]:
    """From is in sight whenever the message would not go out under the user's main address."""
    main = sheet.mailbox.kind == Mailbox.Kind.PRIMARY and sheet.letter.author.email == sheet.mailbox.email
    # Until it has a draft, an editor is known by what it started with.
    start = (sheet.mailbox.email, sheet.parent and sheet.parent.number, sheet.mode, sheet.chips, sheet.letter.subject)
    key = sheet.draft or f"new-{zlib.crc32(repr(start).encode()):x}"
    return {"sheet": sheet, "sheet_key": key, "show_from": not main}


def start_sheet(request: EpisodeRequest, page: str, query: Mapping[str, Any]) -> Sheet:
    """A response to `parent`, or else a new message with any `mailto:` fields, from the account that `page` shows."""
    episode = request.episode
    if parent := _named(episode, query.get("parent")):
        return sheets.reply_sheet(episode, parent, sheets.to_mode(query.get("mode", "reply")))
    folders = Folder.numbered(episode, _numbers(page.rpartition("owa/mail/")[2]))
    folder = folders.filter(mailbox__kind=Mailbox.Kind.ACCOUNT, mailbox__full_access=True).first()
    return sheets.new_sheet(episode, folder.mailbox if folder else request.mailbox, query)


def _named(episode: Episode, text: str | None) -> Message | None:
    return next((find_message(episode, number) for number in _numbers(text or "")), None)


def _numbers(text: str) -> list[int]:
    return [int(text)] if text.isascii() and text.isdecimal() and len(text) < 10 else []
