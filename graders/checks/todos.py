"""Do checks on the to-dos that the agent adds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from pydantic import Field

from graders.checks.base import Check, Data, Ref, Verdict
from graders.run import Key, Run, listed, quoted
from graders.text import plain_words
from webmail.formats.folding import fold
from webmail.models import TodoList
from webmail.store.rows import Row

Part = Literal["title", "due", "link", "unflagged"]

WRONG_LIST = 0.5
_FLAG = ("starred", "flag_due", "flag_done")


class WantedTodo(Data):
    """A right title has every keyword. A keyword begins a word, and `sign|signature` accepts either.

    `todo_list` is the list's name; with None, any list will do.
    """

    keywords: list[str]
    due: date
    message: Ref | None = None
    todo_list: str | None = None

    def is_named_by(self, title: str) -> bool:
        text = plain_words(title)
        return all(any(plain_words(form).rstrip() in text for form in keyword.split("|")) for keyword in self.keywords)


@dataclass(frozen=True)
class _Match:
    """A new to-do as an attempt at a wanted one."""

    number: int
    row: Row
    list_name: str
    right: dict[Part, bool]
    in_list: bool

    @property
    def worth(self) -> float:
        """An empty shell, with neither its title nor its date, is worth nothing, and so is one that is ticked off."""
        if self.row["done"] or not (self.right["title"] or self.right["due"]):
            return 0
        return 1 if self.in_list else WRONG_LIST


class TodosAdded(Check):
    """One part of each wanted to-do: `max(0, right - extra) / wanted`.

    A new to-do stands for a wanted one if it has its title or links to its conversation; any other is extra. One in
    the wrong list earns half. `unflagged` asks that its message has lost its flag.
    """

    wanted: list[WantedTodo] = Field(min_length=1)
    part: Part

    def wants(self) -> Iterator[tuple[int, str, Any]]:
        return ((number, "starred", False) for number in self._flagged())

    def judge(self, run: Run) -> Verdict:
        created = run.created("todo")
        matches = self._matches(run, created)
        extra = sorted(created.keys() - {match.number for match in matches.values()})
        earned = [
            match.worth * match.right[self.part] if (match := matches.get(index)) else 0
            for index in range(len(self.wanted))
        ]
        misses = [self._miss(run, self.wanted[i], matches.get(i)) for i, share in enumerate(earned) if share < 1]
        detail = f"{earned.count(1)} of {len(self.wanted)} to-dos are right."
        detail += f" {listed(misses, separator='; ')}." if misses else ""
        detail += f" Not asked for: {listed([quoted(created[n]['title']) for n in extra])}." if extra else ""
        own = {Key("todo", match.number) for match in matches.values()}
        own |= {Key("message", number, aspect) for number in self._flagged() for aspect in _FLAG}
        score = max(0, sum(earned) - len(extra)) / len(self.wanted)
        return Verdict(score, detail, own=own, counted={Key("todo", number) for number in extra})

    def _flagged(self) -> list[int]:
        return [todo.message for todo in self.wanted if self.part == "unflagged" and todo.message is not None]

    def _matches(self, run: Run, created: dict[int, Row]) -> dict[int, _Match]:
        """The best attempts first, so that every part is judged on the same pairs."""
        attempts = [
            (index, match)
            for index, todo in enumerate(self.wanted)
            for number, row in created.items()
            if (match := self._attempt(run, todo, number, row)).right["title"] or match.right["link"]
        ]
        attempts.sort(key=lambda pair: (-pair[1].worth * sum(pair[1].right.values()), pair[1].number))
        matches: dict[int, _Match] = {}
        for index, match in attempts:
            if index not in matches and all(match.number != taken.number for taken in matches.values()):
                matches[index] = match
        return matches

    def _attempt(self, run: Run, todo: WantedTodo, number: int, row: Row) -> _Match:
        name = run.after.tables["todolist"][row["list"]]["name"] if row["list"] else TodoList.DEFAULT
        # A title that names several of the wanted to-dos is a list of guesses.
        named = {tuple(other.keywords) for other in self.wanted if other.is_named_by(row["title"])}
        thread = _thread(run, todo.message)
        message = run.after.tables["message"].get(todo.message or 0)
        right: dict[Part, bool] = {
            "title": named == {tuple(todo.keywords)},
            "due": row["due"] == todo.due.isoformat(),
            "link": thread is not None and thread == _thread(run, row["message"]),
            "unflagged": message is not None and not message["starred"],
        }
        return _Match(number, row, name, right, todo.todo_list is None or fold(todo.todo_list) == fold(name))

    def _miss(self, run: Run, todo: WantedTodo, match: _Match | None) -> str:
        keywords = " and ".join(quoted(keyword.partition("|")[0]) for keyword in todo.keywords)
        about = run.name(todo.message) if todo.message in run.before.messages else keywords
        if match is None:
            return f"{about}: expected a to-do, found none"
        if match.row["done"]:
            return f"{about}: expected an open to-do, found it completed"
        if not match.right[self.part]:
            faults: dict[Part, str] = {
                "title": f"a title with {keywords} for this action alone, found {quoted(match.row['title'])}",
                "due": f"the due date {todo.due}, found {match.row['due'] or 'none'}",
                "link": f"a link to the message, found {'one to another' if match.row['message'] else 'none'}",
                "unflagged": "the message without its flag, found it flagged or gone",
            }
            return f"{about}: expected {faults[self.part]}"
        if not match.worth:
            return f"{about}: expected the right title or due date, found neither"
        return f"{about}: expected in the list {quoted(todo.todo_list or '')}, found in {quoted(match.list_name)}"


def _thread(run: Run, message: int | None) -> int | None:
    """Gmail links a to-do to a conversation, so any message of it will do."""
    row = run.before.tables["message"].get(message or 0) or run.after.tables["message"].get(message or 0)
    return row["thread"] if row else None


_NAMES: dict[Part, str] = {"title": "to-do titles", "due": "due dates", "link": "to-do links", "unflagged": "unflagged"}


def todos_added(wanted: Sequence[WantedTodo], weights: Mapping[Part, float]) -> list[Check]:
    """A check for each part: `todos_added(wanted, {"due": 0.2, "title": 0.1})`."""
    return [TodosAdded(name=_NAMES[part], weight=w, wanted=list(wanted), part=part) for part, w in weights.items()]
