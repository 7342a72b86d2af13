"""Changing Files. A GET asks in a dialog, and a POST does it and draws the page again."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Refused
from webmail.formats.folding import fold
from webmail.limits import MAX_ATTACHED_BYTES, MAX_FILE_BYTES
from webmail.mail import file_tree
from webmail.mail.files import Entry, get_entry
from webmail.models import File
from webmail.store.perform import Performed
from webmail.store.shared import store_bytes
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify
from webmail.web.uploads import posted_files


@episode_view("GET", "POST")
def new_folder(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return _ask(request, "name", title="New folder", verb="Create")
    name = typed(request, "name")
    done = act(request, file_tree.create_file_folder, folder=_entry(request).path, name=name)
    return _told(request, f'Folder "{name}" created.', done)


@episode_view("GET", "POST")
def rename(request: EpisodeRequest) -> HttpResponse:
    entry = _entry(request)
    if request.method == "GET":
        return _ask(request, "name", title="Rename", verb="Rename", name=entry.name)
    name = typed(request, "name")
    done = act(request, file_tree.move_file, path=entry.path, name=name)
    return _told(request, f'"{entry.name}" renamed to "{name}".', done)


@episode_view("GET", "POST")
def move(request: EpisodeRequest) -> HttpResponse:
    entry = _entry(request)
    if request.method == "GET":
        folders = [f for f in file_tree.all_folders(request.episode) if not f"{f.path}/".startswith(f"{entry.path}/")]
        home = entry.path.rpartition("/")[0]
        return _ask(request, "move", title=f'Move "{entry.name}"', verb="Move", folders=folders, chosen=home)
    done = act(request, file_tree.move_file, path=entry.path, **destination(request))
    return _told(request, f'"{entry.name}" moved to {place_of(done)}.', done)


@episode_view("POST")
def delete(request: EpisodeRequest) -> HttpResponse:
    entry = _entry(request)
    return _told(request, f'"{entry.name}" deleted.', act(request, file_tree.delete_file, path=entry.path))


@episode_view("GET", "POST", uploads=True)
def upload(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return _ask(request, "upload", title="Upload files", verb="Upload", limit=MAX_FILE_BYTES >> 20)
    uploads = posted_files(request, file_tree.require_uploadable)
    folder = _entry(request)
    if not uploads:
        raise Refused("Choose a file to upload.")
    files = [{"name": file.name, "blob": store_bytes(file.read())} for file in uploads]
    done = act(request, file_tree.upload_files, folder=folder.path, files=files)
    return _told(
        request, f'"{uploads[0].name}" uploaded.' if len(files) == 1 else f"{len(files)} files uploaded.", done
    )


@episode_view()
def pick(request: EpisodeRequest) -> HttpResponse:
    """The dialog of "Attach from Files". The editor's script takes what is ticked."""
    rows = File.of(request.episode).exclude(blob=None).order_by("pk")
    files = [{"folder": row.path.rpartition("/")[0], "row": row} for row in sorted(rows, key=_by_folder)]
    context = {"title": "Attach from Files", "verb": "Attach", "files": files, "limit": MAX_ATTACHED_BYTES >> 20}
    return render(request, "apps/files/dialogs/pick.html", context)


def typed(request: EpisodeRequest, field: str) -> str:
    return request.POST.get(field, "").strip()


def destination(request: EpisodeRequest) -> dict[str, str]:
    """What was chosen in `dialogs/folders.html`."""
    return {"folder": request.POST.get("folder", ""), "new_folder": typed(request, "new_folder")}


def place_of(done: Performed) -> str:
    return Entry(done.result["path"]).parents[-1].path or "My files"


def _by_folder(row: File) -> tuple[list[str], str]:
    return fold(row.path).split("/")[:-1], fold(row.name)


def _entry(request: EpisodeRequest) -> Entry:
    return get_entry(request.episode, (request.POST if request.method == "POST" else request.GET).get("path", ""))


def _ask(request: EpisodeRequest, dialog: str, **context: Any) -> HttpResponse:
    return render(request, f"apps/files/dialogs/{dialog}.html", context | {"entry": _entry(request)})


def _told(request: EpisodeRequest, text: str, done: Performed) -> HttpResponse:
    notify(request, text, done)
    return show(request)
