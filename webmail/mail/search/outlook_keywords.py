"""What each of Outlook's keywords means for one value."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from webmail.formats.folding import fold
from webmail.mail.search.facts import Scope
from webmail.mail.search.gmail_values import add_months, read_day, read_size
from webmail.mail.search.predicates import (
    Before,
    HasFiles,
    HasImportance,
    Is,
    Labelled,
    Larger,
    Not,
    Predicate,
    all_of,
)
from webmail.mail.search.terms import EVERYWHERE, has_person, has_phrase

T = TypeVar("T")

PEOPLE = {
    **{role: (role,) for role in ("from", "to", "cc", "bcc")},
    "recipients": ("to", "cc", "bcc"),
    "participants": ("from", "to", "cc", "bcc"),
}
_PLACES: dict[str, Sequence[str]] = {
    "": EVERYWHERE,
    "subject": ("subject",),
    "body": ("body",),
    "attachment": ("files",),
}
_STATES: dict[str, Predicate] = {
    **dict.fromkeys(("hasattachment", "hasattachments"), HasFiles()),
    **dict.fromkeys(("isflagged", "hasflag"), Is("starred")),
    **dict.fromkeys(("isread", "read"), Is("read")),
}
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


def meaning(keyword: str, sign: str, value: str, scope: Scope, *, quoted: bool) -> Predicate | None:
    """`keyword` is empty for a plain word. None if the value is only punctuation."""
    if sign == "<>":
        found = meaning(keyword, "=", value, scope, quoted=quoted)
        return found and Not(found)
    prefix = not quoted or value.endswith("*")
    if keyword in PEOPLE:
        return has_person(value, PEOPLE[keyword], scope.me, prefix=prefix)
    if keyword in _PLACES:
        return has_phrase(value, _PLACES[keyword], prefix=prefix)
    if not fold(value):
        return None
    return _condition(keyword, sign, fold(value), scope) or has_phrase(f"{keyword} {value}", prefix=prefix)


def _condition(keyword: str, sign: str, value: str, scope: Scope) -> Predicate | None:
    match keyword:
        case "category":
            return Labelled(value)
        case "importance" if value in ("low", "normal", "high"):
            return HasImportance(value)
        case "size" | "messagesize":
            return _compare(sign, value, _bytes, lambda size: Not(Larger(size - 1)))
        case "received" | "sent":
            today = scope.now.astimezone(scope.zone).date()
            return _compare(
                sign,
                value,
                lambda text: _days(text, today),
                lambda day: Before(datetime.combine(day, time(), scope.zone)),
            )
        case _ if keyword in _STATES and value in _ANSWERS:
            return _STATES[keyword] if _ANSWERS[value] else Not(_STATES[keyword])
    return None


def _compare(
    sign: str, value: str, span_of: Callable[[str], tuple[T, T] | None], below: Callable[[T], Predicate]
) -> Predicate | None:
    """A value is a span, from its first point to the first point after it. `a..b` runs through both spans."""
    first, dots, last = value.partition("..")
    low, high = span_of(first.strip()), span_of((last if dots else first).strip())
    if low is None or high is None:
        return None
    early, not_late = below(low[0]), below(high[1])
    within = all_of([Not(early), not_late])
    return {"<": early, "<=": not_late, ">": Not(not_late), ">=": Not(early), "=": within}[sign]


def _bytes(text: str) -> tuple[int, int] | None:
    size = read_size(text.replace(" ", ""))
    return None if size is None else (size, size + 1)


def _days(text: str, today: date) -> tuple[date, date] | None:
    if text in ("today", "yesterday"):
        return _period(today - timedelta(days=text == "yesterday"), "day")
    if named := re.fullmatch("(this|last) ?(week|month|year)", text):
        current = _period(today, named[2])
        return current if named[1] == "this" else _period(current[0] - timedelta(days=1), named[2])
    day = read_day(text)
    return _period(day, ("year", "month", "day")[len(re.findall("[/.-]", text))]) if day else None


def _period(day: date, unit: str) -> tuple[date, date]:
    """The first day of the period that holds `day`, and of the next one. Weeks begin on Sunday."""
    if unit in ("day", "week"):
        first = day - timedelta(days=day.isoweekday() % 7 if unit == "week" else 0)
        return first, first + timedelta(days=7 if unit == "week" else 1)
    first = day.replace(day=1, month=1 if unit == "year" else day.month)
    return first, add_months(first, 12 if unit == "year" else 1)
