"""To-dos as both skins show them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.template.defaultfilters import date as format_date

from webmail.mail.access import readable_messages
from webmail.mail.conversations import conversation_of
from webmail.mail.folders import Role
from webmail.models import Episode, Message, Todo, TodoList

DEFAULT_NAMES = {"gmail": "My Tasks", "outlook": TodoList.DEFAULT}
_GMAIL_BINS = {Role.TRASH.value: "mail/trash", Role.JUNK.value: "mail/spam"}
_NEAR_DAYS = {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}


@dataclass(frozen=True)
class Item:
    """`message` is None if the to-do has no link, or if its message has been deleted for good."""

    todo: Todo
    message: Message | None
    message_url: str
    due: str
    overdue: bool


def items_of(episode: Episode, todos: Iterable[Todo]) -> list[Item]:
    todos, today = list(todos), episode.local_now.date()
    keys = [episode.base + todo.message for todo in todos if todo.message]
    linked = readable_messages(episode).filter(pk__in=keys).select_related("content", "folder")
    messages: dict[int | None, Message] = {message.number: message for message in linked}
    return [
        Item(
            todo,
            message := messages.get(todo.message),
            message_url(episode, message) if message else "",
            day_name(todo.due, today),
            bool(todo.due and todo.due < today and not todo.done),
        )
        for todo in todos
    ]


def list_choices(episode: Episode) -> list[tuple[str, str]]:
    """The value and the text of each list, for a select."""
    names = TodoList.of(episode).order_by("pk").values_list("name", flat=True)
    return [("", DEFAULT_NAMES[episode.skin]), *((name, name) for name in names)]


def message_url(episode: Episode, message: Message) -> str:
    if episode.skin == "outlook":
        return f"owa/mail/{message.folder.number}?id={message.number}"
    return f"mail/thread/{conversation_of(message)}?in={_GMAIL_BINS.get(message.folder.path, 'mail/all')}"


def day_name(day: date | None, today: date) -> str:
    if day is None:
        return ""
    return _NEAR_DAYS.get((day - today).days) or format_date(day, "D, M j" if day.year == today.year else "D, M j, Y")
