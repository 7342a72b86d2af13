"""When to-dos and lists were changed, which only the journal knows."""

from datetime import UTC, datetime

from webmail.errors import Refused
from webmail.models import Entry, Episode, Todo, TodoList


class Times:
    def __init__(self, episode: Episode) -> None:
        self._start = episode.template.now
        self._updated: dict[int, datetime] = {}
        self._completed: dict[int, datetime] = {}
        for at, changes in Entry.of(episode).order_by("pk").values_list("at", "changes"):
            for table, number, _, after in changes:
                if after and table in ("todo", "todolist"):
                    self._updated[number] = at
                    if after.get("done"):
                        self._completed[number] = at

    def updated(self, row: Todo | TodoList | None) -> datetime:
        return self._updated.get(row.number, self._start) if row else self._start

    def completed(self, todo: Todo) -> datetime | None:
        return self._completed.get(todo.number, self._start) if todo.done else None


def write_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def read_time(text: str, name: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        raise Refused(f'Invalid value for {name}: "{text}" is not an RFC 3339 time, as 2026-11-03T00:00:00Z is.')
    return moment
