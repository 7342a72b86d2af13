"""Gmail's Tasks panel. Its place is a view setting, so it stays open from page to page."""

from typing import Any

from webmail.apps.todos.items import DEFAULT_NAMES, items_of, list_choices
from webmail.mail.session import set_view
from webmail.models import Todo, TodoList
from webmail.store.perform import Performed
from webmail.web.request import EpisodeRequest, act

STARRED = "starred"
NEW = "new"


def is_open(request: EpisodeRequest) -> bool:
    """Files takes the same place on the page, and covers Tasks while it is open."""
    return bool(request.mailbox.view.get("todos_open")) and not request.mailbox.view.get("files_open")


def set_panel(request: EpisodeRequest, *, shown: object = None, editing: object = "") -> None:
    """Open the panel. `shown` is a list's number, "" or `STARRED`; `editing` is a to-do's number, "" or `NEW`."""
    settings = {"todos_open": True, "files_open": False, "todos_editing": str(editing)}
    act(request, set_view, settings=settings | ({} if shown is None else {"todos_list": str(shown)}))


def shown_list(request: EpisodeRequest) -> TodoList | None:
    shown = request.mailbox.view.get("todos_list")
    return next((row for row in TodoList.of(request.episode) if str(row.number) == shown), None)


def show_added(request: EpisodeRequest, done: Performed) -> None:
    """Open the list that "Add to Tasks" added to, with a single new task ready to edit."""
    current, added = shown_list(request), done.result["todos"]
    set_panel(request, shown=current.number if current else "", editing=added[0] if len(added) == 1 else "")


def panel_context(request: EpisodeRequest) -> dict[str, Any]:
    # Under Files it is drawn too, since closing Files draws nothing else again.
    if not request.mailbox.view.get("todos_open"):
        return {}
    episode, view, current = request.episode, request.mailbox.view, shown_list(request)
    starred, editing = view.get("todos_list") == STARRED, view.get("todos_editing")
    todos = Todo.of(episode).select_related("list").order_by("-pk")
    items = items_of(episode, todos.filter(starred=True) if starred else todos.filter(list=current))
    return {
        "open": True,
        "title": "Starred" if starred else current.name if current else DEFAULT_NAMES["gmail"],
        "current": current,
        "starred": starred,
        "lists": TodoList.of(episode).order_by("pk"),
        "choices": list_choices(episode),
        "adding": editing == NEW,
        "editing": next((item for item in items if str(item.todo.number) == editing), None),
        "pending": [item for item in items if not item.todo.done],
        "completed": [item for item in items if item.todo.done],
    }
