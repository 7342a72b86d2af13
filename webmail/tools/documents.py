"""The tools that read files and attachments as text."""

import csv
import io
from typing import Annotated

from pydantic import Field

from webmail.apps.files.pdfs import MAX_PDF, pdf_view
from webmail.errors import Missing, Refused
from webmail.formats import sheets
from webmail.mail.access import find_messages
from webmail.mail.files import MAX_TEXT, Entry, get_entry, text_of
from webmail.mail.reading import open_attachment
from webmail.mail.state import file_json
from webmail.models import Episode, File
from webmail.store.perform import perform
from webmail.store.registry import Arguments, Id
from webmail.store.shared import read_blob
from webmail.tools.reader import MCP, Json, Offset, as_agent, next_offset, reader

PAGE = 40_000
_TOO_LARGE = "This file is too large to read."


class OneFile(Arguments):
    path: str
    offset: Offset = 0


class OneAttachment(Arguments):
    message: Id
    index: Annotated[int, Field(strict=True, ge=0, description="Its `index` in read_message.")]
    offset: Offset = 0


@reader()
def list_files(episode: Episode, args: Arguments) -> Json:
    """Everything in the user's Files. A file's `hash` is the `blob` by which `send` attaches it."""
    return {"files": [file_json(file, episode) for file in sorted(File.of(episode), key=lambda file: file.path)]}


@reader()
def read_file(episode: Episode, args: OneFile) -> Json:
    """The text of a file in Files: plain text, a PDF, or a workbook as CSV. Otherwise `problem` says why not."""
    entry = get_entry(episode, args.path)
    if entry.file is None or entry.file.blob_id is None:
        raise Refused(f'"{entry.path}" is a folder, not a file.')
    return _document(entry.name, entry.file.blob_id, entry.file.size, args.offset)


@reader(recorded=True)
def read_attachment(episode: Episode, args: OneAttachment) -> Json:
    """Open an attachment, and read it as read_file would. Its `blob` is what `send` attaches it by."""
    attachments = find_messages(as_agent(episode), [args.message])[0].content.letter.attachments
    if args.index >= len(attachments):
        raise Missing(f"Message {args.message} has no attachment {args.index}.")
    file = attachments[args.index]
    document = _document(file.name, file.blob, file.size, args.offset)
    if not episode.finished:
        perform(episode, open_attachment, {"message": args.message, "index": args.index}, by=MCP)
    return document


def _document(name: str, blob: str, size: int, offset: int) -> Json:
    about = {"name": name, "size": size, "blob": blob}
    try:
        text = _text(Entry(name), blob, size)
    except (Refused, sheets.UnreadableSheet) as error:
        return about | {"text": None, "problem": str(error)}
    end = offset + PAGE
    return about | {"text": text[offset:end], "next_offset": next_offset(end, len(text))}


def _text(entry: Entry, blob: str, size: int) -> str:
    is_sheet = entry.suffix in sheets.SUFFIXES
    if size > (MAX_PDF if entry.suffix == "pdf" else sheets.MAX_BYTES if is_sheet else MAX_TEXT):
        raise Refused(_TOO_LARGE)
    if entry.suffix == "pdf":
        return _pdf_text(blob)
    if entry.is_text and (text := text_of(read_blob(blob))) is not None:
        return text
    if is_sheet:
        return _workbook_text(sheets.read_sheets(read_blob(blob), entry.suffix))
    raise Refused("This kind of file can't be read as text.")


def _pdf_text(blob: str) -> str:
    view = pdf_view(blob)
    if "problem" in view:
        raise Refused(view["problem"])
    parts = [f"[Page {number}]\n{page.text}" for number, page in enumerate(view["pages"], 1)]
    if view["cut_short"]:
        parts.append(f"[Only the first {len(parts)} of {view['page_count']} pages can be read.]")
    return "\n\n".join(parts)


def _workbook_text(workbook: list[sheets.Sheet]) -> str:
    text = io.StringIO()
    for sheet in workbook:
        text.write(f"[Sheet {sheet.name}]\n")
        csv.writer(text, lineterminator="\n").writerows([cell.text for cell in row] for row in sheet.rows)
    return text.getvalue()
