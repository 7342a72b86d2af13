"""What the panel and the page show of one file or folder."""

from typing import Any
from urllib.parse import quote

from webmail.apps.files.previews import Document, preview_of
from webmail.errors import Missing
from webmail.mail.files import Entry, children, get_entry
from webmail.models import Episode, Mailbox


def view_of(episode: Episode, entry: Entry, editing: bool = False) -> dict[str, Any]:
    """The context of `apps/files/content.html`. Editing a folder is writing a new file in it."""
    view = _folder(episode, entry) if entry.file is None else preview_of(document_of(entry))
    return view | {"entry": entry, "editing": editing and view.get("writable", False)}


def _folder(episode: Episode, entry: Entry) -> dict[str, Any]:
    return {"children": children(episode, entry), "writable": True}


def document_of(entry: Entry) -> Document:
    if entry.file is None:
        raise Missing("A folder has no preview.")
    url = f"files/{quote(entry.path)}"
    return Document(entry.name, str(entry.file.blob_id), entry.file.size, url, entry.parents[-1].path)


def last_entry(episode: Episode, mailbox: Mailbox) -> Entry:
    """Where the panel was left, or the root if that is gone."""
    try:
        return get_entry(episode, str(mailbox.view.get("files_path", "")))
    except Missing:
        return Entry("")


def panel_view(episode: Episode, mailbox: Mailbox) -> dict[str, Any]:
    """The panel as it was left. A closed one still holds its editor, so that closing it loses no text."""
    is_open, editing = bool(mailbox.view.get("files_open")), bool(mailbox.view.get("files_editing"))
    if not is_open and not editing:
        return {}
    return view_of(episode, last_entry(episode, mailbox), editing) | {"open": is_open}
