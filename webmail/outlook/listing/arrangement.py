"""Filter and Sort: which messages a list shows, in what order, and under which headings."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from django.db.models import Case, Exists, F, Min, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce, Lower, NullIf

from webmail.formats.folding import fold
from webmail.mail.access import own_addresses
from webmail.models import Labelling, Mailbox, Message
from webmail.web.dates import MONTHS

FILTERS = {"all": "All", "unread": "Unread", "flagged": "Flagged", "to_me": "To me", "files": "Has files"}
_SIZES = ((10, "Tiny"), (25, "Small"), (100, "Medium"), (500, "Large"), (1024, "Very large"), (5120, "Huge"))


def passes(name: str, mailbox: Mailbox) -> Q:
    if name == "to_me":
        addresses = sorted(own_addresses(mailbox))
        return Q(*(Q(content__text_to__contains=f"<{fold(email)}>") for email in addresses), _connector=Q.OR)
    return {"unread": Q(read=False), "flagged": Q(starred=True), "files": Q(content__has_files=True)}[name]


@lru_cache(maxsize=1024)
def date_group(day: date, today: date) -> str:
    """Weeks begin on Sunday."""
    week = today - timedelta(days=(today.weekday() + 1) % 7)
    month = today.replace(day=1)
    starts = (
        (today + timedelta(days=1), "Later"),
        (today, "Today"),
        (today - timedelta(days=1), "Yesterday"),
        (week, "This week"),
        (week - timedelta(weeks=1), "Last week"),
        (month, "This month"),
        ((month - timedelta(days=1)).replace(day=1), "Last month"),
        (today.replace(month=1, day=1), MONTHS[day.month - 1]),
    )
    return next((name for start, name in starts if day >= start), str(day.year))


@dataclass(frozen=True)
class Sort:
    name: str
    key: Any
    orders: tuple[tuple[str, str], tuple[str, str]]
    """The usual direction comes first."""
    heading: Callable[[Any], str] = lambda key: ""


def _first_label() -> Coalesce:
    labellings = Labelling.objects.filter(message=OuterRef("pk")).values("message")
    first = labellings.annotate(name=Min(Lower("label__name"))).values("name")
    return Coalesce(Subquery(first), Value(""), output_field=Message._meta.get_field("came_from"))


def _unless_empty(first: str, second: str) -> Lower:
    text = Message._meta.get_field("came_from")
    return Lower(Coalesce(NullIf(F(first), Value(""), output_field=text), F(second)))


_ALPHABET = (("asc", "A on top"), ("desc", "Z on top"))
_RANK = Case(
    When(importance="high", then=2),
    When(importance="normal", then=1),
    When(importance="low", then=0),
    When(content__envelope__importance="high", then=2),
    When(content__envelope__importance="low", then=0),
    default=1,
)
SORTS = {
    "date": Sort("Date", F("date"), (("desc", "Newest on top"), ("asc", "Oldest on top"))),
    "category": Sort("Category", _first_label(), _ALPHABET),
    "from": Sort("From", _unless_empty("content__from_name", "content__from_email"), _ALPHABET),
    "flag": Sort(
        "Flag status",
        Case(When(starred=True, then=2), When(flag_done=True, then=1), default=0),
        (("desc", "Flagged on top"), ("asc", "Unflagged on top")),
        ("Unflagged", "Completed", "Flagged").__getitem__,
    ),
    "size": Sort(
        "Size",
        F("content__size"),
        (("desc", "Largest on top"), ("asc", "Smallest on top")),
        lambda size: next((name for limit, name in _SIZES if size < limit * 1024), "Enormous"),
    ),
    "importance": Sort(
        "Importance", _RANK, (("desc", "High on top"), ("asc", "Low on top")), ("Low", "Normal", "High").__getitem__
    ),
    "subject": Sort("Subject", F("content__text_subject"), _ALPHABET),
}


def in_order(messages: QuerySet[Message], sort: str, order: str, pins: bool) -> QuerySet[Message]:
    """Each message gets its `key`. Among equals the newest comes first."""
    sign = "-" if order == "desc" else ""
    fields = [f"{sign}key", f"{sign}pk"] if sort == "date" else [f"{sign}key", "-date", "-pk"]
    if sort == "category":
        messages = messages.alias(labelled=Exists(Labelling.objects.filter(message=OuterRef("pk"))))
        fields.insert(0, "-labelled")
    ordered: QuerySet[Message] = messages.annotate(key=SORTS[sort].key).order_by(*["-pinned"] * pins, *fields)
    return ordered
