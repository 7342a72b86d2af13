"""The tasks of a list. They have no subtasks, and keep the order in which they were made, newest first."""

import json
from datetime import UTC, datetime, time
from typing import Literal

from django.db import transaction

from webmail.api.calls import Call, Json, endpoint
from webmail.api.errors import Unsupported
from webmail.api.ids import from_hex_id, hex_id
from webmail.api.paging import PAGING, paginate
from webmail.api.todos.lists import Titled, find_list, name_of
from webmail.api.todos.times import Times, read_time, write_time
from webmail.errors import Missing
from webmail.mail.todos import create_todo, delete_todos, update_todo
from webmail.models import Message, Todo
from webmail.models.keys import BLOCK_SIZE

_BOUNDS = ("dueMin", "dueMax", "completedMin", "completedMax", "updatedMin")


class Task(Titled):
    notes: str = ""
    due: str = ""
    status: Literal["needsAction", "completed"] = "needsAction"
    parent: str = ""
    deleted: bool = False
    # Read-only.
    completed: str = ""
    hidden: bool = False
    position: str = ""
    links: list[Json] = []


@endpoint("showCompleted", "showHidden", "showAssigned", "showDeleted", *_BOUNDS, *PAGING)
def list_tasks(call: Call, tasklist: str) -> Json:
    if call.flag("showDeleted"):
        raise Unsupported("showDeleted")
    todos, times = Todo.of(call.episode).filter(list=find_list(call, tasklist)), Times(call.episode)
    if not call.flag("showCompleted", default=True):
        todos = todos.filter(done=False)
    bounds = {name: read_time(call.text(name), name) for name in _BOUNDS if call.text(name)}
    found = [todo for todo in todos if _within(_moments(todo, times), bounds)]
    page = paginate(call, found, lambda todo: (-todo.number,), default=20, cap=100)
    return {"kind": "tasks#tasks"} | page.answer("items", [_shown(call, todo, times) for todo in page.items])


@endpoint()
def get_task(call: Call, tasklist: str, task: str) -> Json:
    return _answer(call, _find(call, tasklist, task).number)


@endpoint()
def create_task(call: Call, tasklist: str) -> Json:
    values, into = _values(call), name_of(find_list(call, tasklist))
    with transaction.atomic():
        made = call.act(create_todo, list=into, title=values["title"], notes=values["notes"], due=values["due"] or None)
        if values["done"]:
            call.act(update_todo, todo=made["todo"], done=True)
    return _answer(call, made["todo"])


@endpoint()
def update_task(call: Call, tasklist: str, task: str) -> Json:
    todo, values = _find(call, tasklist, task), _values(call)
    if call.request.method == "PATCH":
        # A null clears a field, so the parsed body, which drops nulls, can't say what was given.
        given = json.loads(call.request.body or b"{}")
        values = {name: value for name, value in values.items() if ("status" if name == "done" else name) in given}
    call.act(update_todo, todo=todo.number, **values)
    return _answer(call, todo.number)


@endpoint("destinationTasklist")
def move_task(call: Call, tasklist: str, task: str) -> Json:
    todo = _find(call, tasklist, task)
    if not call.text("destinationTasklist"):
        raise Unsupported("Moving a task within its list")
    call.act(update_todo, todo=todo.number, list=name_of(find_list(call, call.text("destinationTasklist"))))
    return _answer(call, todo.number)


@endpoint()
def delete_task(call: Call, tasklist: str, task: str) -> None:
    call.act(delete_todos, todos=[_find(call, tasklist, task).number])


def _find(call: Call, tasklist: str, task: str) -> Todo:
    found = Todo.numbered(call.episode, [from_hex_id(task)]).filter(list=find_list(call, tasklist)).first()
    if found is None:
        raise Missing(f"There is no task {task} in this list.")
    return found


def _values(call: Call) -> Json:
    body = call.body(Task)
    if body.parent or body.deleted:
        raise Unsupported("A subtask" if body.parent else "Setting deleted, in place of a DELETE,")
    due = body.due and read_time(body.due, "due").date()
    return {"title": body.title, "notes": body.notes, "due": due, "done": body.status == "completed"}


def _moments(todo: Todo, times: Times) -> dict[str, datetime]:
    due = datetime.combine(todo.due, time.min, UTC) if todo.due else None
    moments = {"updated": times.updated(todo), "due": due, "completed": times.completed(todo)}
    return {name: moment for name, moment in moments.items() if moment}


def _within(moments: dict[str, datetime], bounds: dict[str, datetime]) -> bool:
    """A `…Min` is inside the range, and a `…Max` outside it."""
    return all(
        name[:-3] in moments and (moments[name[:-3]] >= bound) == name.endswith("Min") for name, bound in bounds.items()
    )


def _answer(call: Call, number: int) -> Json:
    return _shown(call, Todo.numbered(call.episode, [number]).get(), Times(call.episode))


def _shown(call: Call, todo: Todo, times: Times) -> Json:
    messages = Message.numbered(call.episode, [todo.message or 0]).select_related("content")
    return {
        "kind": "tasks#task",
        "id": hex_id(todo.number),
        "title": todo.title,
        **({"notes": todo.notes} if todo.notes else {}),
        "status": "completed" if todo.done else "needsAction",
        **{name: write_time(moment) for name, moment in _moments(todo, times).items()},
        "position": f"{BLOCK_SIZE - todo.number:020d}",
        "links": [_link(call, message) for message in messages],
    }


def _link(call: Call, message: Message) -> Json:
    path = f"{call.episode.root}api/gmail/v1/users/me/messages/{hex_id(message.number)}"
    return {"type": "email", "description": message.content.subject, "link": call.request.build_absolute_uri(path)}
