"""For routes: what the same button posts in each skin."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from tasks.hands import Hands

Messages = Sequence[SupportsIndex]


def archive(hands: Hands, messages: Messages) -> None:
    if hands.episode.skin == "outlook":
        hands.do("move", messages=messages, folder="Archive")
    else:
        hands.do("archive", messages=messages)


def label(hands: Hands, name: str, messages: Messages) -> None:
    if hands.episode.skin == "outlook":
        hands.do("add_label", messages=messages, label=name)
    else:
        hands.do("modify", messages=messages, add_labels=[name])


def label_and_archive(hands: Hands, name: str, messages: Messages) -> None:
    """Gmail's "Move to" does both in one step."""
    if hands.episode.skin == "outlook":
        archive(hands, messages)
        label(hands, name, messages)
    else:
        hands.do("modify", messages=messages, add_labels=[name], folder="Archive")


def star(hands: Hands, messages: Messages, due: str = "today") -> None:
    """Only Outlook's flag has a `due`."""
    if hands.episode.skin == "outlook":
        hands.do("flag", messages=messages, due=due)
    else:
        hands.do("star", messages=messages)


def todo_from(hands: Hands, message: SupportsIndex, **fields: str) -> int:
    """Outlook's "Create task" asks for the fields. Gmail's "Add to Tasks" makes the to-do, which is then edited."""
    if hands.episode.skin == "outlook":
        return int(hands.do("create_todo", message=message, **fields)["todo"])
    (todo,) = hands.do("create_todos_from", messages=[message], list=fields.pop("list", ""))["todos"]
    hands.do("update_todo", todo=todo, **fields)
    return int(todo)


def draft_and_send(hands: Hands, **fields: Any) -> None:
    """Send as someone who types does: a draft is saved first, and the send can still be undone."""
    hands.do("send", draft=hands.do("save_draft", **fields)["draft"], hold=True)
