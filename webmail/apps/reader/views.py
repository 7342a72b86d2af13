from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from webmail.apps.reader.attachments import download_response, image_type, inert_response
from webmail.apps.reader.body import links_of
from webmail.apps.reader.original import authentication_of, eml_response, source_of
from webmail.errors import Missing
from webmail.formats.letter import Attachment
from webmail.formats.mailto import read_mailto
from webmail.mail import reading
from webmail.mail.access import get_message
from webmail.store.shared import read_blob
from webmail.web.navigation import current_url, render_url
from webmail.web.request import EpisodeRequest, act, episode_view

_EDITORS = {"gmail": "mail/compose/new", "outlook": "owa/compose/new"}


@episode_view("GET", "HEAD", "POST")
def link(request: EpisodeRequest, number: int) -> HttpResponse:
    """Stands in for the page that a link leads to. It posts to itself as it loads, so a new tab counts too.

    A `mailto:` link opens the editor instead.
    """
    url = request.GET.get("url", "")
    if url not in links_of(get_message(request.episode, number).content.letter):
        raise Missing(f"Message {number} has no such link.")
    if (fields := read_mailto(url)) is not None:
        return render_url(request, f"{_EDITORS[request.episode.skin]}?{urlencode(fields)}")
    if request.method != "POST":
        return render(request, "apps/reader/link.html", {"url": url, "back": _back(request)})
    act(request, reading.open_link, message=number, url=url)
    return HttpResponse(status=204)


@episode_view("POST")
def attachment(request: EpisodeRequest, number: int, index: int) -> HttpResponse:
    file = get_attachment(request, number, index)
    data = read_blob(file.blob)
    if not request.episode.finished:
        act(request, reading.open_attachment, message=number, index=index)
    return download_response(data, file.name)


@episode_view()
def image(request: EpisodeRequest, number: int, index: int) -> HttpResponse:
    """An image of the body. Other attachments are reached only by the download that is recorded."""
    file = get_attachment(request, number, index)
    data = read_blob(file.blob) if file.content_id else b""
    kind = image_type(data)
    if kind is None:
        raise Missing(f"Attachment {index} of message {number} is not an image of its body.")
    return inert_response(data, kind)


@episode_view()
def original(request: EpisodeRequest, number: int) -> HttpResponse:
    letter = get_message(request.episode, number).content.letter
    context = {"source": source_of(letter), "authentication": authentication_of(letter), "back": _back(request)}
    return render(request, "apps/reader/original.html", context | {"letter": letter, "number": number})


@episode_view()
def eml(request: EpisodeRequest, number: int) -> HttpResponse:
    return eml_response(get_message(request.episode, number).content.letter)


def get_attachment(request: EpisodeRequest, number: int, index: int) -> Attachment:
    attachments = get_message(request.episode, number).content.letter.attachments
    if index >= len(attachments):
        raise Missing(f"Message {number} has no attachment {index}.")
    return attachments[index]


def _back(request: EpisodeRequest) -> str:
    came_from = current_url(request)
    return request.episode.path + ("" if came_from.startswith("messages/") else came_from)
