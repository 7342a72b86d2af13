"""Previewing an attachment, and saving it to Files. Both count as opening it."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.apps.files.actions import destination, place_of, typed
from webmail.apps.files.previews import Document, picture_of, preview_of
from webmail.apps.reader.views import get_attachment
from webmail.errors import Missing
from webmail.mail.file_tree import all_folders, save_attachment
from webmail.mail.reading import open_attachment
from webmail.models import Entry, Event
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


def opened_attachment(request: EpisodeRequest, number: int, index: int) -> Document:
    """The attachment, for the requests that a preview makes. A GET records nothing, so it must be open already."""
    file = get_attachment(request, number, index)
    events = Event.of(request.episode).filter(kind=Event.Kind.ATTACHMENT, message=number, detail=file.name)
    if not (request.episode.finished or events.exists()):
        raise Missing(f'Open "{file.name}" from its message first.')
    return Document(file.name, file.blob, file.size, f"messages/{number}/attachments/{index}/preview")


@episode_view("GET", "HEAD", "POST")
def preview(request: EpisodeRequest, number: int, index: int) -> HttpResponse:
    if request.method != "POST":
        return picture_of(opened_attachment(request, number, index), request.GET)
    if not request.episode.finished:
        act(request, open_attachment, message=number, index=index)
    context = preview_of(opened_attachment(request, number, index))
    return render(request, "apps/files/dialogs/preview.html", context | {"number": number, "index": index})


@episode_view("GET", "POST")
def save(request: EpisodeRequest, number: int, index: int) -> HttpResponse:
    file = get_attachment(request, number, index)
    if request.method == "GET":
        context = {"title": "Save to Files", "verb": "Save", "name": file.name}
        return render(request, "apps/files/dialogs/save.html", context | _folder_choice(request))
    name = typed(request, "name")
    done = act(request, save_attachment, message=number, index=index, name=name, **destination(request))
    notify(request, f'"{name}" saved to {place_of(done)}.', done)
    return show(request)


def _folder_choice(request: EpisodeRequest) -> dict[str, object]:
    """As in any Save As dialog, the folder that was used last is chosen."""
    folders = all_folders(request.episode)
    last = Entry.of(request.episode).filter(op="save_attachment").order_by("pk").last()
    used = "/".join(filter(None, (last.args.get("folder"), last.args.get("new_folder")))) if last else ""
    return {"folders": folders, "chosen": used if used in [folder.path for folder in folders] else ""}
