"""Outlook's conditions and exceptions, and the predicate that each stands for."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import MAXYEAR, MINYEAR, UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, model_validator

from webmail.formats.addresses import is_valid_email
from webmail.formats.folding import fold
from webmail.limits import MAX_CONDITION_VALUES
from webmail.mail.search import predicates as p
from webmail.mail.search.facts import Scope
from webmail.mail.search.predicates import Predicate, all_of, any_of

Kind = Literal[
    "from",
    "to",
    "sent_to_me",
    "sent_cc_me",
    "sent_only_cc_me",
    "sent_to_or_cc_me",
    "not_sent_to_me",
    "sent_only_to_me",
    "subject_contains",
    "subject_begins",
    "subject_or_body_contains",
    "body_contains",
    "sender_contains",
    "recipient_contains",
    "header_contains",
    "header_is",
    "header_begins",
    "header_ends",
    "importance",
    "has_attachment",
    "size_at_least",
    "size_at_most",
    "received_after",
    "received_before",
    "category",
    "flagged",
    "unread",
    "all",
]

LABELS: dict[str, str] = {
    "from": "From",
    "to": "To",
    "sent_to_me": "I'm on the To line",
    "sent_cc_me": "I'm on the Cc line",
    "sent_only_cc_me": "I'm only on the Cc line",
    "sent_to_or_cc_me": "I'm on the To or Cc line",
    "not_sent_to_me": "I'm not on the To line",
    "sent_only_to_me": "I'm the only recipient",
    "subject_contains": "Subject includes",
    "subject_begins": "Subject begins with",
    "subject_or_body_contains": "Subject or body includes",
    "body_contains": "Message body includes",
    "sender_contains": "Sender address includes",
    "recipient_contains": "Recipient address includes",
    "header_contains": "Message header includes",
    "header_is": "Message header is",
    "header_begins": "Message header begins with",
    "header_ends": "Message header ends with",
    "importance": "Importance",
    "category": "Category",
    "flagged": "Is flagged",
    "unread": "Is unread",
    "has_attachment": "Has attachment",
    "size_at_least": "At least",
    "size_at_most": "At most",
    "received_before": "Before",
    "received_after": "After",
    "all": "Apply to all messages",
}

MAX_TEXT = 255
KB = 1024
_ANCHORED = {"header_is": (True, True), "header_begins": (True, False), "header_ends": (False, True)}
"""Whether the text must reach the start, and the end."""


def _tidy_values(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(value.split()) for value in values if fold(value)))


class Condition(BaseModel):
    """It holds if any one of its values does."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: Kind
    values: Annotated[tuple[str, ...], AfterValidator(_tidy_values)] = ()
    header: Annotated[str, AfterValidator(lambda name: name.strip().removesuffix(":"))] = ""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        label = f'The condition "{LABELS[self.kind]}"'
        if (self.kind in PLAIN) == bool(self.values):
            raise ValueError(f"{label} {'takes no' if self.values else 'needs a'} value.")
        if len(self.values) > MAX_CONDITION_VALUES or any(len(text) > MAX_TEXT for text in (*self.values, self.header)):
            raise ValueError(f"{label} can have at most {MAX_CONDITION_VALUES} values of {MAX_TEXT} characters.")
        if self.header and not self.kind.startswith("header_"):
            raise ValueError(f"{label} takes no header.")
        if not self.header and self.kind in _ANCHORED:
            raise ValueError(f"{label} needs the name of a header.")
        if not re.fullmatch("[!-9;-~]*", self.header):
            raise ValueError(f'"{self.header}" is not the name of a header, as List-Id is.')
        for value in self.values:
            _require_valid(self.kind, value)
        return self

    def predicate(self, scope: Scope) -> Predicate:
        if self.kind in PLAIN:
            return PLAIN[self.kind](scope)
        if self.kind.startswith("received_"):
            limits = [p.Before(moment_of(text).replace(tzinfo=scope.zone).astimezone(UTC)) for text in self.values]
            return any_of(limits if self.kind == "received_before" else map(p.Not, limits))
        if self.header:
            names = fold(self.header).split(",")
            return any_of(_in_header(self.kind, name, fold(value)) for name in names for value in self.values)
        return any_of(_VALUED[self.kind](fold(value)) for value in self.values)


def moment_of(text: str) -> datetime:
    """An ISO date or date-time, on the mailbox's own clock. A date is its day's first moment."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(f'"{text}" is not a date.') from None
    if moment.tzinfo or not MINYEAR < moment.year < MAXYEAR:
        raise ValueError(f'"{text}" is not a date in the mailbox\'s own time zone.')
    return moment


def require_possible(conditions: Sequence[Condition]) -> None:
    """Raises `ValueError` for a window of dates or sizes that nothing can be in."""

    def values(kind: str) -> list[tuple[str, ...]]:
        return [condition.values for condition in conditions if condition.kind == kind]

    for starts in values("received_after"):
        if any(max(map(moment_of, ends)) <= min(map(moment_of, starts)) for ends in values("received_before")):
            raise ValueError('The date window ends before it starts: "Before" must be later than "After".')
    for least in values("size_at_least"):
        if any(max(map(int, most)) < min(map(int, least)) for most in values("size_at_most")):
            raise ValueError('No message has such a size: "At most" is less than "At least".')


def _require_valid(kind: str, value: str) -> None:
    if kind.startswith("received_"):
        moment_of(value)
    elif kind.startswith("size_") and not re.fullmatch("[0-9]{1,9}", value):
        raise ValueError(f'"{value}" is not a size. Give a whole number of KB.')
    elif kind == "importance" and fold(value) not in ("low", "normal", "high"):
        raise ValueError(f'There is no importance "{value}". Choose from low, normal and high.')


def _person(column: str, text: str) -> Predicate:
    """A whole address means that address alone. Any other text is part of a name or of an address."""
    return p.Contains(column, f"<{text}>" if is_valid_email(text) else text)


def _in_header(kind: str, name: str, text: str) -> Predicate:
    """The start and the end of From, To and Cc are those of any one name or address in them."""
    starts, ends = _ANCHORED.get(kind, (False, False))
    if kind in _ANCHORED and name in ("from", "to", "cc"):
        edges = (("\n", " <"), ("<", ">\n"))
        return any_of(p.Contains(f"text_{name}", f"{left * starts}{text}{right * ends}") for left, right in edges)
    before, after = "" if starts else "[^\n]*", "\n" if ends else ""
    return p.Pattern("text_headers", f"\n{re.escape(name)}: {before}{re.escape(text)}{after}")


def _address_includes(column: str, text: str) -> Predicate:
    return p.Pattern(column, f"<[^\n]*{re.escape(text)}[^\n]*>")


def _names_me(column: str, scope: Scope) -> Predicate:
    return any_of(p.Contains(column, f"<{fold(email)}>") for email in sorted(scope.me))


def _only_to_me(scope: Scope) -> Predicate:
    others = [p.Pattern("text_to", ">\n[^\n]"), p.Contains("text_cc", "<")]
    return all_of([_names_me("text_to", scope), p.Not(any_of(others))])


PLAIN: dict[str, Callable[[Scope], Predicate]] = {
    "sent_to_me": lambda scope: _names_me("text_to", scope),
    "sent_cc_me": lambda scope: _names_me("text_cc", scope),
    "sent_only_cc_me": lambda scope: all_of([_names_me("text_cc", scope), p.Not(_names_me("text_to", scope))]),
    "sent_to_or_cc_me": lambda scope: any_of([_names_me("text_to", scope), _names_me("text_cc", scope)]),
    "not_sent_to_me": lambda scope: p.Not(_names_me("text_to", scope)),
    "sent_only_to_me": _only_to_me,
    "has_attachment": lambda _: p.HasFiles(),
    "flagged": lambda _: p.Is("starred"),
    "unread": lambda _: p.Not(p.Is("read")),
    "all": lambda _: p.EVERYTHING,
}
"""The kinds that take no value."""

_VALUED: dict[str, Callable[[str], Predicate]] = {
    "from": lambda text: _person("text_from", text),
    "to": lambda text: any_of([_person("text_to", text), _person("text_cc", text)]),
    "subject_contains": lambda text: p.Contains("text_subject", text),
    "subject_begins": lambda text: p.Contains("text_subject", f"\n{text}"),
    "subject_or_body_contains": lambda text: any_of([p.Contains("text_subject", text), p.Contains("text_body", text)]),
    "body_contains": lambda text: p.Contains("text_body", text),
    "sender_contains": lambda text: _address_includes("text_from", text),
    "recipient_contains": lambda text: any_of([_address_includes("text_to", text), _address_includes("text_cc", text)]),
    "header_contains": lambda text: p.Contains("text_headers", text),
    "importance": p.HasImportance,
    "category": p.Labelled,
    "size_at_least": lambda text: p.Larger(int(text) * KB - 1),
    "size_at_most": lambda text: p.Not(p.Larger(int(text) * KB)),
}
