"""A single message as a file."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from webmail.apps.reader.original import eml_response
from webmail.errors import Missing
from webmail.models import Message
from webmail.store.expiry import find_episode

router = Router()

_EML = {"responses": {200: {"description": "The .eml file", "content": {"application/octet-stream": {}}}}}


@router.get("/episodes/{id}/messages/{message}/eml", openapi_extra=_EML)
def download_message(request: HttpRequest, id: int, message: int) -> HttpResponse:
    """The RFC 5322 bytes of a message in any of the episode's mailboxes: the original ones, if it came as bytes."""
    found = Message.numbered(find_episode(id), [message]).select_related("content").first()
    if found is None:
        raise Missing(f"There is no message {message}.")
    return eml_response(found.content.letter)
