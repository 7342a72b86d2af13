from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from webmail.apps.files.viewer import last_entry, view_of
from webmail.errors import Refused
from webmail.mail.files import Entry, get_entry, read_bytes
from webmail.mail.session import set_view
from webmail.web.request import EpisodeRequest, act, episode_view


@episode_view()
def page(request: EpisodeRequest, path: str = "") -> HttpResponse:
    entry = get_entry(request.episode, path)
    if "download" in request.GET:
        return _download(entry)
    return render(request, "apps/files/page.html", view_of(request.episode, entry))


@episode_view("POST")
def open_panel(request: EpisodeRequest) -> HttpResponse:
    path = request.POST.get("path")
    entry = last_entry(request.episode, request.mailbox) if path is None else get_entry(request.episode, path)
    _remember(request, files_open=True, files_path=entry.path)
    return render(request, "apps/files/swap.html", view_of(request.episode, entry))


@episode_view("POST")
def close_panel(request: EpisodeRequest) -> HttpResponse:
    _remember(request, files_open=False)
    return render(request, "apps/files/swap.html")


def _remember(request: EpisodeRequest, **settings: str | bool) -> None:
    # A finished episode refuses every operation, yet its files can still be read.
    if not request.episode.finished:
        act(request, set_view, settings=settings)


def _download(entry: Entry) -> HttpResponse:
    if entry.file is None:
        raise Refused("Only a file can be downloaded, not a folder.")
    response = HttpResponse(read_bytes(entry.file), content_type="application/octet-stream")
    response["Content-Disposition"] = content_disposition_header(True, entry.name) or "attachment"
    return response
