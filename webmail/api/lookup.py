"""Finding the mail that a call names or searches for."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q, QuerySet

from webmail.api.calls import Call
from webmail.api.ids import FOLDERS, MARKS, TABS, Role, from_hex_id, hex_id, named_labels
from webmail.api.paging import PAGING, Page, paginate
from webmail.errors import Missing
from webmail.mail.search import Scope, matching, search_messages
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import require_within_limits
from webmail.mail.tabs import PRIMARY
from webmail.models import Message, number_of

LISTING = ("q", "includeSpamTrash", *PAGING)

SYSTEM_FILTERS = {
    **{name: Q(folder__path=path) for name, path in FOLDERS.items()},
    "SENT": Q(outgoing=True, draft=False),
    "DRAFT": Q(draft=True),
    **{name: Q(mark) for name, mark in MARKS.items()},
    **{name: Q(tab=tab, outgoing=False) if tab == PRIMARY else Q(tab=tab) for name, tab in TABS.items()},
}


def messages_of(call: Call) -> QuerySet[Message]:
    """Outlook's recoverable items have been deleted, as far as Gmail can say."""
    return Message.of(call.episode).filter(mailbox=call.mailbox).exclude(folder__path=Role.RECOVERABLE)


def in_full(messages: QuerySet[Message]) -> QuerySet[Message]:
    return messages.select_related("content", "folder").prefetch_related("labellings").order_by("date", "pk")


def numbered(call: Call, numbers: Iterable[int]) -> QuerySet[Message]:
    return messages_of(call) & Message.numbered(call.episode, numbers)


def message_numbers(call: Call, ids: list[str]) -> list[int]:
    wanted = [from_hex_id(each) for each in ids]
    found = set(map(number_of, numbered(call, wanted).values_list("pk", flat=True)))
    if missing := [number for number in wanted if number not in found]:
        raise Missing(f"Requested entity was not found: there is no message {hex_id(missing[0])}.")
    return sorted(found)


def find_message(call: Call, id: str) -> Message:
    return in_full(numbered(call, message_numbers(call, [id]))).get()


def find_thread(call: Call, id: str) -> list[Message]:
    messages = list(in_full(messages_of(call).filter(thread=from_hex_id(id))))
    if not messages:
        raise Missing(f"Requested entity was not found: there is no thread {id}.")
    return messages


def search(call: Call) -> QuerySet[Message]:
    """What `q`, `labelIds` and `includeSpamTrash` ask for. Naming Spam or Trash opens it, as in the page."""
    ids, query = call.query.getlist("labelIds"), call.text("q")
    if call.flag("includeSpamTrash") or {"SPAM", "TRASH"} & set(ids):
        require_within_limits(query)
        found = matching(call.mailbox, parse(query, Scope.of(call.episode, call.mailbox)))
    else:
        found = search_messages(call.episode, call.mailbox, query)
    for label in named_labels(call.mailbox, ids):
        found = found.filter(pk__in=label.labellings.values("message_id"))
    system = [condition for name, condition in SYSTEM_FILTERS.items() if name in ids]
    return found.filter(*system).exclude(folder__path=Role.RECOVERABLE)


def newest_first(call: Call, messages: QuerySet[Message], threads: bool = False) -> Page[tuple[int, int]]:
    """A page of message and thread numbers. With `threads`, it has only the newest message of each."""
    rows = messages.order_by("date", "pk").values_list("pk", "thread", "date")
    listed = {thread if threads else key: (number_of(key), thread, date) for key, thread, date in rows}
    page = paginate(call, listed.values(), lambda row: (-milliseconds(row[2]), -row[0]))
    return Page([row[:2] for row in page.items], page.total, page.next_token)


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)
