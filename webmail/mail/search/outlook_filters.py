"""Outlook's Filters form: fields that spell a search, and that a search fills in again."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from webmail.errors import Refused
from webmail.mail.search.gmail_values import read_day
from webmail.mail.search.outlook_syntax import contained, keyword_of, read
from webmail.mail.search.syntax import Node, children, text_of, tidy

_TEXT_FIELDS = {"from": "author", "to": "to", "cc": "cc", "subject": "subject"}
_DAY_FIELDS = {">=": "first_day", "<=": "last_day"}
_FIXED_TERMS: dict[str, tuple[str, Any]] = {
    "isread:yes": ("status", "read"),
    "isread:no": ("status", "unread"),
    "hasattachments:yes": ("has_attachments", True),
}


@dataclass(frozen=True)
class Filters:
    author: str = ""
    to: str = ""
    cc: str = ""
    subject: str = ""
    keywords: str = ""
    first_day: date | None = None
    last_day: date | None = None
    status: str = ""
    """`read`, `unread` or empty."""
    has_attachments: bool = False

    @classmethod
    def from_query(cls, query: str) -> Self:
        """Each term goes to its own field where that keeps the search's meaning, and the rest to Keywords."""
        query = tidy(query)
        tree = read(query)
        if tree is None:
            return cls(keywords=query)
        values: dict[str, Any] = {}
        rest = []
        for node in children(tree):
            source = query[node.meta.start_pos : node.meta.end_pos]
            found = _field_for(node, source)
            if found and found[0] not in values:
                values[found[0]] = found[1]
            else:
                rest.append(source)
        return cls(**values, keywords=" ".join(rest))

    def query_text(self) -> str:
        if self.first_day and self.last_day and self.last_day < self.first_day:
            raise Refused("The end date is before the start date.")
        days = {sign: day for sign, name in _DAY_FIELDS.items() if (day := getattr(self, name))}
        terms = [
            *(_applied(keyword, getattr(self, name)) for keyword, name in _TEXT_FIELDS.items()),
            contained(self.keywords),
            *(f"received{sign}{day.isoformat()}" for sign, day in days.items()),
            *(term for term, (name, value) in _FIXED_TERMS.items() if getattr(self, name) == value),
        ]
        query = " ".join(filter(None, terms))
        if query and read(query) is None:
            raise Refused("These filters are too long, or have too many brackets, for one search.")
        return query


def _applied(keyword: str, text: str) -> str:
    text = contained(text)
    if not text:
        return ""
    return f"{keyword}:{text}" if re.fullmatch(r'\w[\w.@-]*|"[^"]*"', text) else f"{keyword}:({text})"


def _field_for(node: Node, source: str) -> tuple[str, Any] | None:
    if node.data != "field":
        return None
    (keyword, sign), [inner] = keyword_of(node), children(node)
    if keyword in _TEXT_FIELDS and sign == "=":
        text = source[inner.meta.start_pos - node.meta.start_pos :]
        if inner.data == "group":
            return _TEXT_FIELDS[keyword], text[1:-1].strip()
        # A value such as the OR in `subject:OR` means something else once it stands alone.
        alone = read(text)
        return (_TEXT_FIELDS[keyword], text) if alone and children(alone)[0].pretty() == inner.pretty() else None
    if keyword == "received" and sign in _DAY_FIELDS and inner.data == "word":
        whole_day = len(re.findall("[/.-]", text_of(inner))) == 2 and read_day(text_of(inner))
        return (_DAY_FIELDS[sign], whole_day) if whole_day else None
    return _FIXED_TERMS.get(source.lower())
