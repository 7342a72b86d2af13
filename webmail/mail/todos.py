"""To-dos and their lists. Operations name a list, and an empty name means the default one."""

from datetime import date
from typing import Any, Literal

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.access import find_messages
from webmail.models import Episode, Message, Todo, TodoList
from webmail.store.registry import Id, Ids, operation
from webmail.store.work import Work

MAX_NAME = 255
MAX_TITLE = 1024
MAX_NOTES = 8192
_DEFAULT_NAMES = ("", "tasks", "my tasks")


def find_list(episode: Episode, name: str) -> TodoList | None:
    """The list with this name in any case. None stands for the default list."""
    if fold(name) in _DEFAULT_NAMES:
        return None
    found = _named(episode, name)
    if found is None:
        raise Missing(f'There is no list "{name}".')
    return found


@operation()
def create_todo(
    work: Work,
    title: str,
    list: str = "",
    due: date | None = None,
    notes: str = "",
    message: Id | None = None,
    starred: bool = False,
) -> dict[str, int]:
    """Add a to-do, creating its list if need be. `message` links it to the message that it is about."""
    if message is not None:
        find_messages(work, [message])
    todo = Todo(title=_title(title), notes=_notes(notes), due=due, message=message, starred=starred)
    todo.list = _ensure_list(work, list)
    return {"todo": work.create(todo).number}


@operation()
def create_todos_from(work: Work, messages: Ids, list: str = "") -> dict[str, Any]:
    """Add a to-do for each message, titled with its subject and linked to it."""
    numbers = [message.number for message in find_messages(work, messages)]
    subjects = dict(Message.numbered(work.episode, numbers).values_list("pk", "content__subject"))
    into = _ensure_list(work, list)
    todos = [
        Todo(list=into, message=number, title=_line(subjects[work.episode.base + number])[:MAX_TITLE] or "(no subject)")
        for number in numbers
    ]
    work.create_many(todos)
    return {"todos": [todo.number for todo in todos]}


@operation()
def update_todo(
    work: Work,
    todo: Id,
    title: str | None = None,
    list: str | None = None,
    due: date | Literal[""] | None = None,
    notes: str | None = None,
    done: bool | None = None,
    starred: bool | None = None,
) -> None:
    """Change what is given and leave the rest. An empty `due` removes the date."""
    row = work.get(Todo, todo)
    given = {
        "title": None if title is None else _title(title),
        "notes": notes and _notes(notes),
        "done": done,
        "starred": starred,
    }
    values: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if due is not None:
        values["due"] = due or None
    if list is not None:
        values["list"] = _ensure_list(work, list)
    if values:
        work.update([row], **values)


@operation()
def delete_todos(work: Work, todos: Ids) -> None:
    """Delete to-dos. The messages that they link to stay."""
    work.delete([work.get(Todo, number) for number in dict.fromkeys(todos)])


@operation()
def create_todo_list(work: Work, name: str) -> dict[str, int]:
    """Add an empty list."""
    return {"list": work.create(TodoList(name=_free_name(work.episode, name))).number}


@operation()
def rename_todo_list(work: Work, list: str, name: str) -> None:
    """Give a list another name."""
    row = _own_list(work.episode, list, "renamed")
    work.update([row], name=_free_name(work.episode, name, row))


@operation()
def delete_todo_list(work: Work, list: str) -> None:
    """Delete a list with all its to-dos."""
    row = _own_list(work.episode, list, "deleted")
    work.delete(row.todos.all())
    work.delete([row])


def _named(episode: Episode, name: str) -> TodoList | None:
    return next((row for row in TodoList.of(episode) if fold(row.name) == fold(name)), None)


def _own_list(episode: Episode, name: str, verb: str) -> TodoList:
    row = find_list(episode, name)
    if row is None:
        raise Refused(f"The default list can't be {verb}.")
    return row


def _ensure_list(work: Work, name: str) -> TodoList | None:
    if fold(name) in _DEFAULT_NAMES:
        return None
    return _named(work.episode, name) or work.create(TodoList(name=_free_name(work.episode, name)))


def _free_name(episode: Episode, name: str, renaming: TodoList | None = None) -> str:
    name = _within(_line(name), MAX_NAME, "A list's name")
    if not name:
        raise Refused("Enter a name for the list.")
    if fold(name) in _DEFAULT_NAMES or _named(episode, name) not in (None, renaming):
        raise Conflict(f'There is already a list called "{name}".')
    return name


def _title(text: str) -> str:
    if not text.strip():
        raise Refused("Enter a title for the task.")
    return _within(_line(text), MAX_TITLE, "A task's title")


def _notes(text: str) -> str:
    return _within(text.replace("\r\n", "\n").strip(), MAX_NOTES, "A task's notes")


def _line(text: str) -> str:
    return " ".join(text.split())


def _within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refused(f"{what} can have at most {limit:,} characters, not {len(text):,}.")
    return text
