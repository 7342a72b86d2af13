"""What the terms and actions of a Thunderbird filter mean."""

import calendar
import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from webmail.errors import Refused
from webmail.formats.filter_files.thunderbird import Term, ThunderbirdFilter, read_condition, read_folder
from webmail.limits import MAX_CONDITION_VALUES
from webmail.mail.folders import Role
from webmail.mail.rules.conditions import Condition
from webmail.mail.rules.incoming import Incoming
from webmail.mail.rules.spec import Actions, Criteria

_ON_ARRIVAL, _BY_HAND = 1 | 32, 16
_HEADERS = {"subject": "Subject", "from": "From", "to": "To", "cc": "Cc", "to or cc": "To,Cc"}
_HEADERS["all addresses"] = "From,To,Cc"
_MATCHES = {"contains": "contains", "is": "is", "begins with": "begins", "ends with": "ends"}
_NEGATIONS = {"doesn't contain": "contains", "isn't": "is"}
_OWN_KINDS = {
    ("subject", "contains"): "subject_contains",
    ("subject", "begins with"): "subject_begins",
    ("body", "contains"): "body_contains",
}
_STOPPING = ("move to folder", "delete", "stop execution")
# "Important" is the name of a system label.
_TAGS = {"$label1": "Important (tag)", "$label2": "Work", "$label3": "Personal", "$label4": "To Do", "$label5": "Later"}
_PRIORITIES = {"highest": "high", "high": "high", "normal": "normal", "low": "low", "lowest": "low"}
_MONTHS = [name.lower() for name in calendar.month_abbr]
_EVERYTHING = Condition(kind="all")


def shields(source: ThunderbirdFilter) -> bool:
    """Whether it keeps arriving mail from the filters after it. One that is damaged may."""
    stops = bool(source.fault) or any(action in _STOPPING for action, _ in source.actions)
    return stops and source.enabled and bool(source.type & _ON_ARRIVAL)


def from_thunderbird(source: ThunderbirdFilter, skin: str) -> Incoming:
    """Raises `Refused` or `ValidationError` if the filter would not do here what it does in Thunderbird."""
    if source.fault or source.condition is None:
        raise Refused(source.fault or "It has no condition.")
    if source.type & ~(_ON_ARRIVAL | _BY_HAND):
        raise Refused("It runs on news, after sending, on archiving or by the clock. Rules here run on arriving mail.")
    terms, either = read_condition(source.condition)
    tests = list(map(_test, terms))
    return Incoming(
        alternatives=_any_of(tests) if either else [_all_of(tests)],
        actions=_actions(source.actions, skin),
        name=source.name.strip()[:256] or "Imported rule",
        enabled=source.enabled and bool(source.type & _ON_ARRIVAL),
        stop=any(action in _STOPPING for action, _ in source.actions),
    )


def _all_of(tests: list[tuple[Condition, bool]]) -> Criteria:
    conditions = [condition for condition, wanted in tests if wanted]
    exceptions = _merged([condition for condition, wanted in tests if not wanted])
    return Criteria(conditions=conditions or [_EVERYTHING], exceptions=exceptions)


def _any_of(tests: list[tuple[Condition, bool]]) -> list[Criteria]:
    merged = [(condition, True) for condition in _merged([condition for condition, wanted in tests if wanted])]
    return [_all_of([test]) for test in [*merged, *(test for test in tests if not test[1])]]


def _merged(conditions: list[Condition]) -> list[Condition]:
    """The fewest conditions of which one holds just when one of these does."""
    groups: dict[Condition, list[str]] = {}
    for condition in conditions:
        groups.setdefault(condition.model_copy(update={"values": ()}), []).extend(condition.values)
    return [
        Condition(kind=blank.kind, header=blank.header, values=tuple(values[start : start + MAX_CONDITION_VALUES]))
        for blank, values in groups.items()
        for start in range(0, len(values) or 1, MAX_CONDITION_VALUES)
    ]


def _test(term: Term) -> tuple[Condition, bool]:
    """A condition, and whether it must hold or must fail."""
    operator, wanted = _NEGATIONS.get(term.operator, term.operator), term.operator not in _NEGATIONS
    header = term.field if term.custom else _HEADERS.get(term.field)
    own = None if term.custom else _OWN_KINDS.get((term.field, operator))
    if own or (header and operator in _MATCHES):
        if term.value != term.value.strip():
            raise Refused(f'"{term.value[:80]}" starts or ends with a space, which rules here would ignore.')
        return _condition(own or f"header_{_MATCHES[operator]}", term.value, "" if own else header or ""), wanted
    value = term.value.strip().lower()
    match "" if term.custom else term.field, operator:
        case _, "is in ab" | "isn't in ab":
            raise Refused("It looks in one of Thunderbird's address books, which the file does not hold.")
        case "has attachment status", "is" if value in ("true", "false"):
            return Condition(kind="has_attachment"), wanted == (value == "true")
        case "size", "is greater than" if re.fullmatch("[0-9]{1,8}", value):
            # Thunderbird rounds a size down to whole KB.
            return _condition("size_at_least", str(int(value) + 1)), True
        case "size", "is less than":
            return _condition("size_at_least", value), False
        case "date", "is before":
            return _condition("received_before", _day(value)), True
        case "date", "is after":
            return _condition("received_after", _day(value, later=1)), True
        case "priority", "is higher than" | "is lower than" if value == "normal":
            return _condition("importance", "high" if "higher" in operator else "low"), True
    raise Refused(f'Rules here have no condition "{f"{term.field} {term.operator} {term.value}".strip()[:100]}".')


def _condition(kind: str, value: str, header: str = "") -> Condition:
    return Condition.model_validate({"kind": kind, "values": [value], "header": header})


def _day(text: str, later: int = 0) -> str:
    with suppress(ValueError, OverflowError):
        day, month, year = text.split("-")
        if len(year) == 4:
            return (date(int(year), _MONTHS.index(month), int(day)) + timedelta(days=later)).isoformat()
    raise Refused(f'"{text[:50]}" is not a date such as 01-Oct-2026.')


def _actions(actions: list[tuple[str, str]], skin: str) -> Actions:
    values: dict[str, Any] = {"labels": [], "forward": []}
    moves, copies = [], []
    for action, value in actions:
        match action, value.strip().lower():
            case "move to folder", _:
                moves.append(read_folder(value))
            case "copy to folder", _:
                copies.append(read_folder(value))
            case "delete", _:
                moves.append(Role.TRASH.value)
            case "mark read", _:
                values["mark_read"] = True
            case "mark flagged", _:
                values |= {"flag": "no_date"} if skin == "outlook" else {"star": True}
            case "addtag", key:
                values["labels"].append(_TAGS.get(key, value))
            case "forward", _:
                values["forward"].append(value)
            case "junkscore", "100" | "0" as score:
                values |= {"never_spam": True} if score == "0" else {"folder": Role.JUNK.value}
            case "change priority", level if level in _PRIORITIES and skin == "outlook":
                values["importance"] = _PRIORITIES[level]
            case "stop execution", _:
                # A rule needs an action, and one that only stops leaves the message where it is.
                moves += [Role.INBOX.value] if len(actions) == 1 else []
            case _:
                raise Refused(f'Rules here have no action "{f"{action} {value}".strip()[:100]}".')
    if len(set(moves)) > 1 or (skin == "outlook" and len(set(copies)) > 1):
        raise Refused("It moves or copies a message to several folders, and a rule here does each to one.")
    if skin == "outlook":
        values["copy_to"] = next(iter(copies), None)
    else:
        # Gmail has labels for folders.
        filed = [path for path in moves if path not in Role.values]
        values["labels"] += [*copies, *filed]
        moves = [Role.ARCHIVE.value] if filed else moves
    return Actions.model_validate(values | ({"folder": moves[0]} if moves else {}))
