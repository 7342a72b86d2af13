"""The dialogs that open, import and close data files."""

from django.http import HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from webmail.errors import Missing, Refused
from webmail.limits import MAX_DATA_FILE_BYTES, size_text
from webmail.mail.access import usable_mailboxes
from webmail.mail.data_files import operations
from webmail.mail.folder_tree import CHILDLESS
from webmail.models import File, Mailbox
from webmail.outlook.folders.pane import filled_folders, in_pane_order, listed
from webmail.outlook.folders.views import action_view, dialog_view
from webmail.outlook.listing.places import path_name
from webmail.store.shared import store_bytes
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify
from webmail.web.uploads import posted_files

SUFFIXES = (".pst", ".ost", ".mbox", ".mbx")


@episode_view("GET", "HEAD", "POST", skin="outlook", uploads=True)
def open_file(request: EpisodeRequest) -> HttpResponse:
    if request.method != "POST":
        paths = File.of(request.episode).exclude(blob=None).values_list("path", flat=True)
        files = [(path, path) for path in sorted(paths, key=lambda path: (not path.lower().endswith(SUFFIXES), path))]
        return render(request, "outlook/folders/open_data_file.html", {"files": files, "limit": MAX_DATA_FILE_BYTES})
    if uploads := posted_files(request, _require_small_enough):
        upload = uploads[-1]
        done = act(request, operations.open_data_file, path=upload.name, blob=store_bytes(upload.read()))
    elif path := request.POST.get("path"):
        done = act(request, operations.open_data_file, path=path)
    else:
        raise Refused("Choose a data file to open.")
    file = operations.get_data_file(request.episode, done.result["name"])
    text = f"Opened {file.name}, with {_count(done.result['messages'], 'message')}."
    if skipped := done.result["skipped"]:
        text += f" {_count(len(skipped), 'item')} could not be read: see Properties in its menu."
    notify(request, text)
    first = file.messages.order_by("folder").first()
    return show(request, f"owa/mail/{first.folder.number}" if first else "owa/mail")


@dialog_view
def import_file(request: EpisodeRequest) -> HttpResponse:
    file, places = _file(request), _places(request)
    if request.method != "POST":
        sources = [("", "The whole data file"), *((one.path, path_name(one.path)) for one in filled_folders(file))]
        options = [(number, label) for number, (label, _) in places.items()]
        return render(request, "outlook/folders/import.html", {"file": file, "sources": sources, "places": options})
    if (place := request.POST.get("place", "")) not in places:
        raise Missing("There is no such folder to import into.")
    source, duplicates = request.POST.get("source", ""), request.POST.get("duplicates") == "allow"
    args = {"name": file.email, "source": source, "duplicates": duplicates, **places[place][1]}
    done = act(request, operations.import_data_file, **args)
    text = f"Imported {_count(done.result['imported'], 'message')}."
    left_out = done.result["duplicates"]
    notify(request, f"{text} Left out {_count(left_out, 'duplicate')}." if left_out else text, done)
    return show(request, f"owa/mail/{place}" if places[place][1]["folder"] else "owa/mail")


@dialog_view
def properties(request: EpisodeRequest) -> HttpResponse:
    file = _file(request)
    context = {"file": file, "count": _count(file.messages.count(), "message"), "skipped": listed(file, "skipped")}
    return render(request, "outlook/folders/data_file.html", context)


@action_view
def close(request: EpisodeRequest) -> HttpResponse:
    file = _file(request)
    act(request, operations.close_data_file, name=file.email)
    notify(request, f"Closed {file.name}.")
    return show(request, "owa/mail")


def _require_small_enough(size: int) -> None:
    if size > MAX_DATA_FILE_BYTES:
        raise Refused(f"An uploaded data file can be at most {size_text(MAX_DATA_FILE_BYTES)}.")


def _file(request: EpisodeRequest) -> Mailbox:
    fields = request.POST if request.method == "POST" else request.GET
    return operations.get_data_file(request.episode, fields.get("name", ""))


def _places(request: EpisodeRequest) -> dict[str, tuple[str, dict[str, str]]]:
    """Each destination by number, with its words and the arguments that name it."""
    places = {}
    for box in usable_mailboxes(request.episode).exclude(kind=Mailbox.Kind.SHARED):
        places[str(box.number)] = (f"The same folders in {box.email}", {"account": box.email, "folder": ""})
        owner = "" if box == request.mailbox else f" ({box.email})"
        for folder in in_pane_order(box):
            if folder.path not in CHILDLESS:
                args = {"account": box.email, "folder": folder.path}
                places[str(folder.number)] = (path_name(folder.path) + owner, args)
    return places


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{pluralize(number)}"
