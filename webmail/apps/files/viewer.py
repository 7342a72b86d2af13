"""What the panel and the page show of one file or folder."""

from typing import Any

from webmail.apps.files.markdown import render_markdown
from webmail.apps.files.pdfs import MAX_PDF, pdf_view
from webmail.errors import Missing
from webmail.mail.files import MARKDOWN, MAX_TEXT, Entry, children, get_entry, read_text
from webmail.models import Episode, File, Mailbox

MAX_PREVIEW = MAX_TEXT


def view_of(episode: Episode, entry: Entry, editing: bool = False) -> dict[str, Any]:
    """The context of `apps/files/content.html`. Editing a folder is writing a new file in it."""
    view = _folder(episode, entry) if entry.file is None else _file(entry, entry.file)
    return view | {"entry": entry, "editing": editing and view.get("writable", False)}


def _folder(episode: Episode, entry: Entry) -> dict[str, Any]:
    return {"children": children(episode, entry), "writable": True}


def _file(entry: Entry, file: File) -> dict[str, Any]:
    if file.size > (MAX_PDF if entry.suffix == "pdf" else MAX_PREVIEW):
        return {"problem": "This file is too large to preview."}
    if entry.suffix == "pdf":
        return pdf_view(str(file.blob_id))
    text = read_text(file) if entry.is_text else None
    if text is None:
        return {"problem": "No preview available."}
    html = render_markdown(text, entry.parents[-1].path) if entry.suffix in MARKDOWN else ""
    return {"text": text, "html": html, "writable": True}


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
