"""What the panel and the page show of one file or folder."""

from typing import Any

from webmail.apps.files.markdown import render_markdown
from webmail.errors import Missing
from webmail.mail.files import Entry, children, get_entry, read_text
from webmail.models import Episode, Mailbox

MARKDOWN = frozenset({"md", "markdown"})
TEXT = frozenset({"", "txt", "text", "log", "csv", "tsv", "json", "xml", "yaml", "yml", "ini", "ics", "vcf", "py"})
MAX_PREVIEW = 1 << 20


def view_of(episode: Episode, entry: Entry) -> dict[str, Any]:
    """The context of `apps/files/content.html`."""
    if entry.file is None:
        return {"entry": entry, "children": children(episode, entry)}
    too_large = entry.file.size > MAX_PREVIEW
    text = read_text(entry.file) if entry.suffix in MARKDOWN | TEXT and not too_large else None
    if text is not None and entry.suffix in MARKDOWN:
        return {"entry": entry, "html": render_markdown(text, entry.parents[-1].path), "readable": True}
    return {"entry": entry, "text": text, "readable": text is not None, "too_large": too_large}


def last_entry(episode: Episode, mailbox: Mailbox) -> Entry:
    """Where the panel was left, or the root if that is gone."""
    try:
        return get_entry(episode, str(mailbox.view.get("files_path", "")))
    except Missing:
        return Entry("")
