"""Task lists. The default one has no row, so None stands for it."""

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.ids import hex_id
from webmail.api.paging import PAGING, paginate
from webmail.api.todos.times import Times, write_time
from webmail.errors import Missing
from webmail.mail.todos import create_todo_list, delete_todo_list, rename_todo_list
from webmail.models import TodoList


class Titled(Body):
    title: str = ""
    # Read-only, and taken so that a client can send back what it got.
    kind: str = ""
    id: str = ""
    updated: str = ""
    etag: str = ""
    self_link: str = ""


@endpoint(*PAGING)
def list_lists(call: Call) -> Json:
    page = paginate(call, _lists(call), lambda row: (_number(row),), default=1000, cap=1000)
    times = Times(call.episode)
    return {"kind": "tasks#taskLists"} | page.answer("items", [_shown(call, row, times) for row in page.items])


@endpoint()
def get_list(call: Call, tasklist: str) -> Json:
    return _answer(call, tasklist)


@endpoint()
def create_list(call: Call) -> Json:
    return _answer(call, hex_id(call.act(create_todo_list, name=call.body(Titled).title)["list"]))


@endpoint()
def update_list(call: Call, tasklist: str) -> Json:
    body = call.body(Titled)
    if call.request.method == "PUT" or "title" in body.model_fields_set:
        call.act(rename_todo_list, list=name_of(find_list(call, tasklist)), name=body.title)
    return _answer(call, tasklist)


@endpoint()
def delete_list(call: Call, tasklist: str) -> None:
    call.act(delete_todo_list, list=name_of(find_list(call, tasklist)))


def find_list(call: Call, id: str) -> TodoList | None:
    for row in _lists(call):
        if id in ("@default", hex_id(_number(row))):
            return row
    raise Missing(f"There is no task list {id}.")


def name_of(row: TodoList | None) -> str:
    """As the operations name a list."""
    return row.name if row else ""


def _lists(call: Call) -> list[TodoList | None]:
    return [None, *TodoList.of(call.episode).order_by("pk")]


def _number(row: TodoList | None) -> int:
    return row.number if row else 0


def _answer(call: Call, id: str) -> Json:
    return _shown(call, find_list(call, id), Times(call.episode))


def _shown(call: Call, row: TodoList | None, times: Times) -> Json:
    default = "My Tasks" if call.episode.skin == "gmail" else TodoList.DEFAULT
    return {
        "kind": "tasks#taskList",
        "id": hex_id(_number(row)),
        "title": name_of(row) or default,
        "updated": write_time(times.updated(row)),
    }
