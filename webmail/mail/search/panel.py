"""Gmail's advanced search panel: its fields as a query, and a query as its fields."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import date, timedelta
from typing import Any, Self

from webmail.errors import Refused
from webmail.mail.search.gmail_syntax import contained, operator_of, read
from webmail.mail.search.gmail_values import UNITS, add_months, read_day, read_size
from webmail.mail.search.predicates import label_key
from webmail.mail.search.syntax import Node, children, text_of, tidy

COMPARISONS = {"larger": "greater than", "smaller": "less than"}
SIZE_UNITS = {"MB": "M", "KB": "K", "Bytes": ""}
SPANS = {
    **{"1d": "1 day", "3d": "3 days", "7d": "1 week", "14d": "2 weeks"},
    **{"1m": "1 month", "2m": "2 months", "6m": "6 months", "12m": "1 year"},
}
WHERE = {
    **{"": "All Mail", "in:inbox": "Inbox", "is:starred": "Starred", "in:sent": "Sent Mail", "in:drafts": "Drafts"},
    **{"in:spam": "Spam", "in:trash": "Trash", "in:anywhere": "Mail & Spam & Trash"},
    **{"is:read": "Read Mail", "is:unread": "Unread Mail"},
}

_TEXT_FIELDS = {"from": "author", "to": "to", "subject": "subject"}


def label_query(name: str) -> str:
    """The search for a label, which is also its value for `Panel.where`."""
    return f"label:{label_key(name)}"


def size_fields(size: int) -> tuple[str, str]:
    """Bytes as a number of the largest unit that divides them."""
    unit = next(unit for unit, suffix in SIZE_UNITS.items() if size % UNITS[suffix.lower()] == 0)
    return str(size // UNITS[SIZE_UNITS[unit].lower()]), unit


@dataclass(frozen=True)
class Panel:
    """The fields as typed. The choices are the keys of the tables above; `where` may also be a `label_query`."""

    author: str = ""
    to: str = ""
    subject: str = ""
    query: str = ""
    negated_query: str = ""
    size_comparison: str = "larger"
    size: str = ""
    size_unit: str = "MB"
    within: str = "1d"
    date: str = ""
    where: str = ""
    has_attachment: bool = False

    @classmethod
    def from_form(cls, form: Mapping[str, Any]) -> Self:
        """From submitted fields with these names, `author` being `from`."""
        typed = {field.name: form.get("from" if field.name == "author" else field.name) for field in fields(cls)}
        values: dict[str, Any] = {name: tidy(str(value)) for name, value in typed.items() if value}
        values["has_attachment"] = "has_attachment" in values
        return cls(**values)

    @classmethod
    def from_query(cls, query: str) -> Self:
        """Each term goes to its own field where that keeps the search's meaning, and the rest to "Has the words"."""
        query = tidy(query)
        tree = read(query)
        if tree is None:
            return cls(query=query)
        values: dict[str, Any] = {}
        rest = []
        for node in children(tree):
            found = _fields_for(node, query)
            if found and not found.keys() & values.keys():
                values |= found
            else:
                rest.append(_source(node, query))
        panel = cls(**values)._with_dates(rest)
        # The brackets that fields add can take a search past its limits.
        return panel if read(panel.query_text()) else cls(query=query)

    def query_text(self) -> str:
        """The search that the fields spell. Refuses a field that is past a limit, or that it can't read."""
        terms = [
            *(_applied(f"{operator}:", "()", getattr(self, name)) for operator, name in _TEXT_FIELDS.items()),
            contained(self.query),
            _applied("-", "{}", self.negated_query),
            "has:attachment" if self.has_attachment else "",
            f"{self.size_comparison}:{self.size}{SIZE_UNITS[self.size_unit]}"
            if self.size_in_bytes() is not None
            else "",
            *self._date_terms(),
            contained(self.where),
        ]
        return " ".join(filter(None, terms))

    def size_in_bytes(self) -> int | None:
        if not self.size:
            return None
        if self.size_comparison not in COMPARISONS or self.size_unit not in SIZE_UNITS:
            raise Refused("A size is greater than or less than a number of MB, KB or Bytes.")
        size = read_size(self.size + SIZE_UNITS[self.size_unit]) if self.size[-1].isdigit() else None
        if size is None:
            raise Refused(f'The size "{self.size}" is not a number such as 10 or 2.5.')
        return size

    def _date_terms(self) -> list[str]:
        if not self.date:
            return []
        day = read_day(self.date)
        if day is None:
            raise Refused(f'The date "{self.date}" was not recognized. Write it as YYYY/MM/DD.')
        if self.within not in SPANS:
            raise Refused(f'"Date within" must be one of {", ".join(SPANS.values())}.')
        first, end = _window(day, self.within)
        return [f"after:{_written(first)}", f"before:{_written(end)}"]

    def _with_dates(self, rest: list[str]) -> Self:
        """Take from `rest` an `after:` and a `before:` that "Date within" would write, and keep the other terms."""
        for term in rest:
            if term.startswith("after:") and (first := read_day(term.removeprefix("after:"))):
                for span in SPANS:
                    day = _shifted(first, span, 1)
                    dated = replace(self, within=span, date=_written(day))
                    if read_day(dated.date) and set(pair := dated._date_terms()) <= set(rest):
                        return replace(dated, query=" ".join(other for other in rest if other not in pair))
        return replace(self, query=" ".join(rest))


def _applied(prefix: str, brackets: str, text: str) -> str:
    text = contained(text)
    if not text:
        return ""
    return prefix + (text if re.fullmatch(r'\w+|"[^"]*"', text) else f"{brackets[0]}{text}{brackets[1]}")


def _fields_for(node: Node, query: str) -> dict[str, Any]:
    if node.data not in ("negation", "field"):
        return {}
    [inner] = children(node)
    if node.data == "negation":
        return {"negated_query": _source(inner, query, without="braces")}
    operator, term = operator_of(node), _source(node, query).lower()
    if operator in _TEXT_FIELDS:
        text = _source(inner, query, without="group")
        # A value such as the OR in `subject:OR` means something else once it stands alone.
        alone = read(text)
        fits = alone and (inner.data == "group" or [part.pretty() for part in children(alone)] == [inner.pretty()])
        return {_TEXT_FIELDS[operator]: text} if fits else {}
    if term == "has:attachment":
        return {"has_attachment": True}
    if term in WHERE:
        return {"where": term}
    if operator in ("size", *COMPARISONS) and inner.data == "word" and (size := read_size(text_of(inner))):
        number, unit = size_fields(size)
        return {"size": number, "size_unit": unit, "size_comparison": operator.replace("size", "larger")}
    return {}


def _source(node: Node, query: str, without: str = "") -> str:
    text = query[node.meta.start_pos : node.meta.end_pos]
    return text[1:-1].strip() if node.data == without else text


def _window(day: date, span: str) -> tuple[date, date]:
    """From a span before the day to the end of the day that lies a span after it."""
    return _shifted(day, span, -1), _shifted(_shifted(day, span, 1), "1d", 1)


def _shifted(day: date, span: str, sign: int) -> date:
    count = sign * int(span[:-1])
    try:
        return day + timedelta(days=count) if span.endswith("d") else add_months(day, count)
    except (OverflowError, ValueError):
        return day


def _written(day: date) -> str:
    return day.isoformat().replace("-", "/")
