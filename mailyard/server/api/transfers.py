"""The routes that take a file of mail in and give one out. Both stream, so a file may be larger than the memory."""

from django.http import HttpRequest, StreamingHttpResponse
from ninja import Router

from webmail.formats.items import Imported
from webmail.mail.access import named_mailbox
from webmail.mail.importing import import_file
from webmail.mail.rules.exporting import Exported, export_filters
from webmail.store.expiry import find_episode
from webmail.store.work import WORLD
from webmail.web.transfers import mbox_download
from webmail.web.uploads import stated_length

router = Router()

_BYTES = {"schema": {"type": "string", "format": "binary"}}
_FILE_IN = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}
_FILE_OUT = {"responses": {200: {"description": "An mbox file", "content": {"application/mbox": _BYTES}}}}


@router.post("/episodes/{id}/import", response=Imported, openapi_extra=_FILE_IN)
def import_mail(request: HttpRequest, id: int, name: str = "", mailbox: str | None = None) -> Imported:
    """An .eml, mbox, PST or filter file, told by its content. It becomes part of the baseline, and no rule runs."""
    return import_file(find_episode(id), request, name, by=WORLD, mailbox=mailbox, size=stated_length(request))


@router.get("/episodes/{id}/export/filters", response=Exported)
def export_rules(request: HttpRequest, id: int, mailbox: str | None = None) -> Exported:
    """The rules of the primary mailbox, or of `mailbox`, as Gmail's filter XML, with those that it can't hold."""
    episode = find_episode(id)
    return export_filters(episode, named_mailbox(episode, mailbox))


@router.get("/episodes/{id}/export", openapi_extra=_FILE_OUT)
def export_mail(request: HttpRequest, id: int, mailbox: str | None = None) -> StreamingHttpResponse:
    """The primary mailbox, or `mailbox`, as mbox. Importing it gives the same mail."""
    return mbox_download(named_mailbox(find_episode(id), mailbox))
