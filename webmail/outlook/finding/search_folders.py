"""The dialogs of search folders. A GET draws one, and a POST carries it out."""

from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Refused
from webmail.mail.rules.spec import Criteria
from webmail.mail.search_folders import delete_search_folder, get_search_folder, save_search_folder
from webmail.models import Mailbox, SearchFolder
from webmail.outlook.folders.pane import in_pane_order
from webmail.outlook.folders.views import dialog_view
from webmail.outlook.listing.places import path_name
from webmail.outlook.rules.clauses import Clause, condition_clauses, exception_clauses, read_criteria
from webmail.outlook.rules.rows import Group
from webmail.web.dates import write_date
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, notify

_OLD_AFTER = timedelta(days=90)


@dialog_view
def new(request: EpisodeRequest) -> HttpResponse:
    """`type` is a ready-made kind, which fills in the name and the first condition."""
    if request.method == "POST":
        done = act(request, save_search_folder, **_posted(request))
        notify(request, "Search folder created.", done)
        return show(request, f"owa/found/{done.result['search_folder']}")
    ready, kind, typed = _ready_made(request), request.GET.get("type", ""), request.GET.get("name", "")
    return _editor(
        request,
        request.mailbox,
        name=typed if typed and typed not in ready else kind * (kind in ready),
        folders=request.GET.getlist("folders") if request.GET.get("where") == "chosen" else [],
        conditions=Group("condition", request.mailbox, [ready[kind]] if kind in ready else []),
        exceptions=Group("exception", request.mailbox),
        types=[("", "Custom search folder"), *((name, name) for name in ready)],
        type=kind,
    )


@dialog_view
def edit(request: EpisodeRequest, number: int) -> HttpResponse:
    found = get_search_folder(request.episode, number)
    if request.method == "POST":
        return _change(request, found, "Search folder saved.", **_posted(request))
    criteria = Criteria.model_validate(found.criteria)
    return _editor(
        request,
        found.mailbox,
        name=found.name,
        folders=found.folders,
        conditions=Group("condition", found.mailbox, condition_clauses(criteria)),
        exceptions=Group("exception", found.mailbox, exception_clauses(criteria)),
    )


@dialog_view
def rename(request: EpisodeRequest, number: int) -> HttpResponse:
    found = get_search_folder(request.episode, number)
    if request.method == "POST":
        return _change(request, found, "Search folder renamed.", name=request.POST.get("name", ""))
    return render(request, "outlook/folders/name.html", {"title": "Rename search folder", "folder": found})


@dialog_view
def delete(request: EpisodeRequest, number: int) -> HttpResponse:
    found = get_search_folder(request.episode, number)
    if request.method == "POST":
        notify(request, "Search folder deleted.", act(request, delete_search_folder, search_folder=number))
        return show(request)
    question = f'Delete the search folder "{found.name}"? The messages that it shows will stay in their own folders.'
    context = {"title": "Delete search folder", "question": question, "verb": "Delete"}
    return render(request, "outlook/confirm.html", context)


def _ready_made(request: EpisodeRequest) -> dict[str, Clause]:
    old = write_date(request.episode.local_now.date() - _OLD_AFTER, "mdy")
    return {
        "Unread mail": Clause("unread"),
        "Mail flagged for follow up": Clause("flagged"),
        "Important mail": Clause("importance", ("high",)),
        "Mail from specific people": Clause("from"),
        "Mail sent directly to me": Clause("sent_to_me"),
        "Categorized mail": Clause("category"),
        "Large mail": Clause("size_at_least", ("100",)),
        "Old mail": Clause("received_before", (old,)),
        "Mail with attachments": Clause("has_attachment"),
        "Mail with specific words": Clause("subject_or_body_contains"),
    }


def _editor(request: EpisodeRequest, mailbox: Mailbox, **context: Any) -> HttpResponse:
    places = [(folder.path, path_name(folder.path)) for folder in in_pane_order(mailbox)]
    return render(request, "outlook/search/folder_editor.html", context | {"mailbox": mailbox, "places": places})


def _posted(request: EpisodeRequest) -> dict[str, Any]:
    chosen = request.POST.get("where") == "chosen"
    folders = request.POST.getlist("folders") if chosen else []
    if chosen and not folders:
        raise Refused("Choose at least one folder to search in.")
    return {"name": request.POST.get("name", ""), "criteria": read_criteria(request), "folders": folders}


def _change(request: EpisodeRequest, found: SearchFolder, notice: str, **values: Any) -> HttpResponse:
    notify(request, notice, act(request, save_search_folder, search_folder=found.number, **values))
    return show(request)
