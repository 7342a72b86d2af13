"""Translating the editor's form into the arguments of `save_draft` and `send`."""

import json
from typing import Any

from django.core.files.uploadedfile import UploadedFile

from webmail.apps.editor.sheets import FileChip, to_mode
from webmail.errors import Conflict, Refused
from webmail.limits import MAX_REQUEST_BYTES
from webmail.mail.access import find_message, get_message
from webmail.mail.compose import require_attachable
from webmail.mail.files import get_entry
from webmail.mail.replies import quote_of
from webmail.models import Message
from webmail.store.shared import store_bytes
from webmail.web.request import EpisodeRequest, to_number
from webmail.web.uploads import posted_files


def posted_message(request: EpisodeRequest, name: str) -> Message | None:
    """The message that a field names. One that was deleted while the editor was open counts as none."""
    text = request.POST.get(name)
    return find_message(request.episode, to_number(text, name)) if text else None


def composition(request: EpisodeRequest) -> dict[str, Any]:
    """The whole form, so if its draft has been deleted meanwhile, nothing is lost: it becomes a new one."""
    uploads = posted_files(request, require_attachable, besides=MAX_REQUEST_BYTES)
    form = request.POST
    args: dict[str, Any] = {name: [text for text in form.getlist(name) if text.strip()] for name in ("to", "cc", "bcc")}
    args |= {
        "subject": form.get("subject", ""),
        "html": form.get("body", "") + form.get("quote", ""),
        "attachments": [_attached(text) for text in form.getlist("file")] + _stored(request) + _uploaded(uploads),
    }
    args |= {name: form[name] for name in ("from", "mailbox", "importance") if form.get(name, "").strip()}
    if draft := posted_message(request, "draft"):
        if not draft.draft:
            raise Conflict("This message has already been sent.")
        return args | {"draft": draft.number}
    if parent := posted_message(request, "parent"):
        return args | {"parent": parent.number, "mode": to_mode(form.get("mode"))}
    return args


def switched(request: EpisodeRequest) -> dict[str, Any]:
    """The form as another type of response: the user's words, Bcc and own files stay, and the rest starts afresh."""
    episode, mode = request.episode, to_mode(request.POST.get("mode"))
    parent = get_message(episode, to_number(request.POST.get("parent"), "parent"))
    original = parent.content.letter
    args = {name: value for name, value in composition(request).items() if name not in ("to", "cc", "subject")}
    theirs = [_attached(FileChip(file).value) for file in original.files]
    mine = [file for file in args["attachments"] if file not in theirs]
    return args | {
        "parent": parent.number,
        "mode": mode,
        "html": request.POST.get("body", "") + quote_of(original, mode, episode.tz, episode.skin),
        "attachments": theirs + mine if mode == "forward" else mine,
    }


def _attached(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refused("An attachment's description is not JSON.") from None


def _stored(request: EpisodeRequest) -> list[dict[str, str]]:
    """What is being attached from Files."""
    files = [get_entry(request.episode, path).file for path in request.POST.getlist("stored")]
    if None in files:
        raise Refused("Only a file can be attached, not a folder.")
    return [{"name": file.name, "blob": str(file.blob_id)} for file in files if file]


def _uploaded(uploads: list[UploadedFile]) -> list[dict[str, str]]:
    # The type that a browser reports depends on its host, so the operation works it out from the name.
    return [{"name": upload.name or "file", "blob": store_bytes(upload.read())} for upload in uploads]
