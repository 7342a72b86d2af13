"""To Do: the lists, the views across them, and "Flagged email", whose entries are flags and not to-dos."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps.todos.items import day_name, items_of, list_choices, message_url
from webmail.apps.todos.views import TO_DO, get_list
from webmail.errors import Missing, Refused
from webmail.mail import flags
from webmail.mail.access import get_message, readable_messages
from webmail.mail.folders import BINS
from webmail.models import Message, Todo, TodoList
from webmail.outlook.selection import selected
from webmail.outlook.shell import render_shell
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

IMPORTANT, PLANNED, FLAGGED = (f"{TO_DO}/{name}" for name in ("important", "planned", "flagged"))


@dataclass(frozen=True)
class Place:
    url: str
    name: str
    icon: str
    todos: list[Todo]
    flags: int = 0

    @property
    def count(self) -> int:
        return self.flags + sum(not todo.done for todo in self.todos)


@episode_view(skin="outlook")
def page(request: EpisodeRequest, url: str = TO_DO, number: int | None = None) -> HttpResponse:
    episode, places = request.episode, _places(request)
    current = None if number is None else get_list(request, number)
    place = next(place for place in places if place.url == (f"{TO_DO}/{number}" if current else url))
    items = items_of(episode, place.todos)
    context: dict[str, Any] = {
        "places": places,
        "place": place,
        "current": current,
        "kind": url.removeprefix(TO_DO).lstrip("/"),
        "today": episode.local_now.date(),
        "choices": list_choices(episode),
        "pending": [item for item in items if not item.todo.done],
        "completed": [item for item in items if item.todo.done],
    }
    if url == FLAGGED:
        context["flags"] = [
            (message, message_url(episode, message), day_name(message.flag_due, context["today"]))
            for message in _flagged(request).select_related("content", "folder").order_by("flag_done", "-date", "-pk")
        ]
    if "id" in request.GET:
        found = items_of(episode, Todo.numbered(episode, [to_number(request.GET["id"], "task")]))
        if not found:
            raise Missing(f"There is no task {request.GET['id']}.")
        context["editing"] = found[0]
    return render_shell(request, "outlook/todo/page.html", context)


@episode_view(skin="outlook")
def from_message(request: EpisodeRequest) -> HttpResponse:
    number, *others = selected(request)
    if others:
        raise Refused("Select one message to create a task from.")
    context = {"message": get_message(request.episode, number), "choices": list_choices(request.episode)}
    return render(request, "outlook/todo/create.html", context)


@episode_view("POST", skin="outlook")
def mark_flag(request: EpisodeRequest, number: int) -> HttpResponse:
    if request.POST.get("done") == "true":
        notify(request, "Flag marked complete", act(request, flags.complete_flag, messages=[number]))
    else:
        due = get_message(request.episode, number).flag_due
        act(request, flags.flag, messages=[number], due=due.isoformat() if due else "no_date")
    return show(request)


def _flagged(request: EpisodeRequest) -> QuerySet[Message]:
    marked = readable_messages(request.episode).filter(Q(starred=True) | Q(flag_done=True), mailbox=request.mailbox)
    return marked.exclude(folder__path__in=BINS)


def _places(request: EpisodeRequest) -> list[Place]:
    todos = list(Todo.of(request.episode).select_related("list").order_by("-pk"))
    planned = sorted((todo for todo in todos if todo.due), key=lambda todo: (todo.due, todo.pk))
    return [
        Place(IMPORTANT, "Important", "star", [todo for todo in todos if todo.starred]),
        Place(PLANNED, "Planned", "calendar-days", planned),
        Place(FLAGGED, "Flagged email", "flag", [], _flagged(request).filter(starred=True).count()),
        Place(TO_DO, TodoList.DEFAULT, "house", [todo for todo in todos if todo.list is None]),
        *(
            Place(f"{TO_DO}/{row.number}", row.name, "list", [todo for todo in todos if todo.list == row])
            for row in TodoList.of(request.episode).order_by("pk")
        ),
    ]


urlpatterns = [
    path("todo", page),
    *(path(url.removeprefix("owa/"), page, {"url": url}) for url in (IMPORTANT, PLANNED, FLAGGED)),
    path("todo/<int:number>", page),
    path("todo/create", from_message),
    path("todo/flags/<int:number>", mark_flag),
]
