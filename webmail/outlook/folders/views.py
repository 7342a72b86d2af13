"""The folder menu's commands. Where one has a dialog, a GET draws it and a POST carries it out."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Missing, Refused
from webmail.mail import folder_tree
from webmail.mail.access import readable_mailboxes
from webmail.mail.folders import BINS, Role
from webmail.mail.session import set_view
from webmail.models import Folder, Mailbox
from webmail.outlook.folders.pane import favorites_of, in_pane_order, listed, name_of
from webmail.outlook.listing.places import path_name
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

dialog_view = episode_view("GET", "HEAD", "POST", skin="outlook")
action_view = episode_view("POST", skin="outlook")


@dialog_view
def new(request: EpisodeRequest) -> HttpResponse:
    """`place` is the parent folder, or a mailbox for its top level."""
    mailbox, parent = _place(request)
    if request.method != "POST":
        title = f"Create new subfolder in {name_of(parent)}" if parent else "Create new folder"
        return _dialog(request, "folders/name", title=title, place=(parent or mailbox).number)
    name = folder_tree.tidy_name(request.POST.get("name", ""))
    path = f"{parent.path}/{name}" if parent else name
    done = act(request, folder_tree.create_folder, path=path, mailbox=mailbox.email)
    _reveal(request, parent or mailbox)
    notify(request, f'Created the folder "{name}".', done)
    return show(request)


@dialog_view
def rename(request: EpisodeRequest) -> HttpResponse:
    folder = _folder(request)
    if request.method != "POST":
        return _dialog(request, "folders/name", title="Rename folder", folder=folder)
    done = act(request, folder_tree.rename_folder, name=request.POST.get("name", ""), **_named(folder))
    notify(request, "Folder renamed.", done)
    return show(request)


@dialog_view
def move(request: EpisodeRequest) -> HttpResponse:
    folder = _folder(request)
    if request.method != "POST":
        places = [(folder.mailbox.number, folder.mailbox.email)] + [
            (other.number, path_name(other.path))
            for other in in_pane_order(folder.mailbox)
            if other.path not in folder_tree.CHILDLESS and not folder_tree.is_within(other.path, folder.path)
        ]
        return _dialog(request, "folders/move", folder=folder, places=places)
    mailbox, parent = _place(request)
    if mailbox != folder.mailbox:
        raise Refused("A folder can't be moved to another mailbox.")
    if parent and parent.path == Role.TRASH:
        return _delete(request, folder)
    done = act(request, folder_tree.move_folder, parent=parent.path if parent else "", **_named(folder))
    _reveal(request, parent or mailbox)
    notify(request, f'Moved "{folder.name}" to {name_of(parent) if parent else mailbox.email}.', done)
    return show(request)


@dialog_view
def delete(request: EpisodeRequest) -> HttpResponse:
    folder = _folder(request)
    if request.method == "POST":
        return _delete(request, folder)
    question = f'Delete the folder "{name_of(folder)}" and its subfolders? Their messages will move to Deleted Items.'
    return _dialog(request, "confirm", title="Delete folder", question=question, verb="Delete", folder=folder)


@dialog_view
def empty(request: EpisodeRequest) -> HttpResponse:
    folder = _folder(request)
    if request.method != "POST":
        name = name_of(folder)
        deed = f"permanently delete everything in {name}" if folder.path in BINS else f"delete everything in {name}"
        question = f"Are you sure you want to {deed}?"
        return _dialog(request, "confirm", title="Empty folder", question=question, verb="Delete all", folder=folder)
    notify(request, f"Emptied {name_of(folder)}.", act(request, folder_tree.empty_folder, **_named(folder)))
    return show(request)


@action_view
def mark_read(request: EpisodeRequest) -> HttpResponse:
    folder = _folder(request)
    done = act(request, folder_tree.mark_folder_read, **_named(folder))
    notify(request, f"Marked everything in {name_of(folder)} as read.", done)
    return show(request)


@action_view
def toggle_favorite(request: EpisodeRequest) -> HttpResponse:
    favorites = _toggled(favorites_of(request.mailbox), str(_folder(request).number))
    act(request, set_view, settings={"favorites": favorites})
    return show(request)


@action_view
def toggle_fold(request: EpisodeRequest) -> HttpResponse:
    key = request.POST.get("key", "")
    if key not in ("favorites", "search", "shared"):
        key = str(to_number(key, "key"))
    act(request, set_view, settings={"folded": _toggled(listed(request.mailbox, "folded"), key)})
    return show(request)


@action_view
def toggle_pane(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings={"pane_hidden": not request.mailbox.view.get("pane_hidden")})
    return show(request)


def _delete(request: EpisodeRequest, folder: Folder) -> HttpResponse:
    notify(request, f'Deleted the folder "{folder.name}".', act(request, folder_tree.delete_folder, **_named(folder)))
    return show(request)


def _dialog(request: EpisodeRequest, template: str, **context: object) -> HttpResponse:
    return render(request, f"outlook/{template}.html", context)


def _toggled(keys: list[str], key: str) -> list[str]:
    return [other for other in keys if other != key] if key in keys else [*keys, key]


def _reveal(request: EpisodeRequest, parent: Folder | Mailbox) -> None:
    folded = listed(request.mailbox, "folded")
    if str(parent.number) in folded:
        act(request, set_view, settings={"folded": _toggled(folded, str(parent.number))})


def _named(folder: Folder) -> dict[str, str]:
    return {"folder": folder.path, "mailbox": folder.mailbox.email}


def _number(request: EpisodeRequest, field: str) -> int:
    return to_number((request.POST if request.method == "POST" else request.GET).get(field), field)


def _folder(request: EpisodeRequest, field: str = "folder") -> Folder:
    number = _number(request, field)
    folder = Folder.numbered(request.episode, [number]).filter(mailbox__in=readable_mailboxes(request.episode)).first()
    if folder is None:
        raise Missing(f"There is no folder {number}.")
    return folder


def _place(request: EpisodeRequest) -> tuple[Mailbox, Folder | None]:
    # No two rows of an episode have the same number, so one field can name either.
    number = _number(request, "place")
    if mailbox := next((box for box in readable_mailboxes(request.episode) if box.number == number), None):
        return mailbox, None
    folder = _folder(request, "place")
    return folder.mailbox, folder
