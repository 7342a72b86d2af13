from urllib.parse import quote

from django.http import HttpResponse
from django.shortcuts import render

from webmail.apps.files.previews import picture_of
from webmail.apps.files.viewer import document_of, panel_view, view_of
from webmail.apps.reader.attachments import download_response
from webmail.errors import Refused
from webmail.mail.files import Entry, check_name, get_entry, read_bytes, read_text, write_file
from webmail.mail.session import set_view
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view()
def page(request: EpisodeRequest, path: str = "") -> HttpResponse:
    entry = get_entry(request.episode, path)
    if "download" in request.GET:
        return _download(entry)
    if "page" in request.GET or "image" in request.GET:
        return picture_of(document_of(entry), request.GET)
    return render(request, "apps/files/page.html", view_of(request.episode, entry, "edit" in request.GET))


@episode_view("POST")
def save_page(request: EpisodeRequest) -> HttpResponse:
    path = _save(request)
    notify(request, "File saved.")
    return show(request, f"files/{quote(path)}")


@episode_view("POST")
def open_panel(request: EpisodeRequest) -> HttpResponse:
    if "path" not in request.POST:
        return _panel(request, files_open=True)
    entry = get_entry(request.episode, request.POST["path"])
    return _panel(request, files_open=True, files_path=entry.path, files_editing="edit" in request.GET)


@episode_view("POST")
def close_panel(request: EpisodeRequest) -> HttpResponse:
    return _panel(request, files_open=False)


@episode_view("POST")
def save_panel(request: EpisodeRequest) -> HttpResponse:
    return _panel(request, files_open=True, files_path=_save(request), files_editing=False)


def _save(request: EpisodeRequest) -> str:
    """Write the posted file, or a new one in the posted folder, and return its path."""
    entry = get_entry(request.episode, request.POST.get("path", ""))
    if "text" not in request.POST:
        raise Refused("The file's text is missing.")
    path, text = entry.path, request.POST["text"].replace("\r\n", "\n")
    if entry.file is None:
        name = request.POST.get("name", "").strip()
        check_name(name)
        path = f"{entry.path}/{name}".removeprefix("/")
    elif "\r\n" in (read_text(entry.file) or ""):
        # A text area forgets how lines ended.
        text = text.replace("\n", "\r\n")
    act(request, write_file, path=path, text=text, replace=entry.file is not None)
    return path


def _panel(request: EpisodeRequest, **settings: str | bool) -> HttpResponse:
    # A finished episode refuses every operation, yet its files can still be read.
    if not request.episode.finished:
        act(request, set_view, settings=settings)
    request.mailbox.view = request.mailbox.view | settings
    return render(request, "apps/files/swap.html", panel_view(request.episode, request.mailbox))


def _download(entry: Entry) -> HttpResponse:
    if entry.file is None:
        raise Refused("Only a file can be downloaded, not a folder.")
    return download_response(read_bytes(entry.file), entry.name)
