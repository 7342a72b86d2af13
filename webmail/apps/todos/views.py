"""Changing to-dos and their lists, from either skin."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.todos import panel
from webmail.errors import Missing
from webmail.mail import todos
from webmail.mail.session import set_view
from webmail.models import TodoList
from webmail.web.dates import read_date
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

TO_DO = "owa/todo"


@episode_view("POST")
def create(request: EpisodeRequest) -> HttpResponse:
    fields = _fields(request)
    if "message" in request.POST:
        fields["message"] = to_number(request.POST["message"], "message")
    done = act(request, todos.create_todo, **fields | {"due": fields["due"] or None}, starred="starred" in request.POST)
    notify(request, "Task created", done)
    return _leave_editor(request)


@episode_view("POST")
def update(request: EpisodeRequest, number: int) -> HttpResponse:
    notify(request, "Task saved", act(request, todos.update_todo, todo=number, **_fields(request)))
    return _leave_editor(request)


@episode_view("POST")
def mark(request: EpisodeRequest, number: int) -> HttpResponse:
    marks = {name: request.POST[name] for name in ("done", "starred") if name in request.POST}
    done = act(request, todos.update_todo, todo=number, **marks)
    if marks.get("done") == "true":
        notify(request, "Task completed", done)
    return show(request)


@episode_view("POST")
def delete(request: EpisodeRequest, number: int) -> HttpResponse:
    notify(request, "Task deleted", act(request, todos.delete_todos, todos=[number]))
    return _leave_editor(request)


@episode_view("GET", "POST")
def new_list(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "apps/todos/list_name.html")
    return _show_list(request, act(request, todos.create_todo_list, name=request.POST.get("name", "")).result["list"])


@episode_view("GET", "POST")
def rename_list(request: EpisodeRequest, number: int) -> HttpResponse:
    row = get_list(request, number)
    if request.method == "GET":
        return render(request, "apps/todos/list_name.html", {"list": row})
    act(request, todos.rename_todo_list, list=row.name, name=request.POST.get("name", ""))
    return show(request)


@episode_view("GET", "POST")
def delete_list(request: EpisodeRequest, number: int) -> HttpResponse:
    row = get_list(request, number)
    if request.method == "GET":
        return render(request, "apps/todos/list_delete.html", {"list": row, "count": row.todos.count()})
    notify(request, "List deleted", act(request, todos.delete_todo_list, list=row.name))
    return _show_list(request, None)


@episode_view("POST", skin="gmail")
def move_panel(request: EpisodeRequest) -> HttpResponse:
    panel.set_panel(request, shown=request.POST.get("shown"), editing=request.POST.get("editing", ""))
    return show(request)


@episode_view("POST", skin="gmail")
def toggle_panel(request: EpisodeRequest) -> HttpResponse:
    if panel.is_open(request):
        act(request, set_view, settings={"todos_open": False})
    else:
        panel.set_panel(request)
    return show(request)


def get_list(request: EpisodeRequest, number: int) -> TodoList:
    row = TodoList.numbered(request.episode, [number]).first()
    if row is None:
        raise Missing(f"There is no list {number}.")
    return row


def _fields(request: EpisodeRequest) -> dict[str, Any]:
    typed = request.POST.get("due", "").strip()
    due = typed and read_date(typed, request.episode.local_now.date(), "due date").isoformat()
    return {"due": due, **{name: request.POST.get(name, "") for name in ("title", "notes", "list")}}


def _leave_editor(request: EpisodeRequest) -> HttpResponse:
    if request.episode.skin == "gmail":
        panel.set_panel(request)
    here = current_url(request)
    return show(request, here.partition("?")[0] if here.startswith(TO_DO) else None)


def _show_list(request: EpisodeRequest, number: int | None) -> HttpResponse:
    if request.episode.skin == "outlook":
        return show(request, f"{TO_DO}/{number}" if number else TO_DO)
    panel.set_panel(request, shown=number or "")
    return show(request)


urlpatterns = [
    path("new", create),
    path("<int:number>/save", update),
    path("<int:number>/mark", mark),
    path("<int:number>/delete", delete),
    path("lists/new", new_list),
    path("lists/<int:number>/rename", rename_list),
    path("lists/<int:number>/delete", delete_list),
    path("panel", move_panel),
    path("panel/toggle", toggle_panel),
]
