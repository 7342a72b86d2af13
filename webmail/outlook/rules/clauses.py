"""Rows of conditions, exceptions and actions: from what is stored to a form, and back.

To draw a group, include `outlook/rules/clauses.html` with `group=Group(name, mailbox, clauses)` inside a form that
has a `[data-error]`, and a field `mailbox` unless it is for the primary one. `read_criteria` and `read_actions` turn
the posted form into an operation's arguments.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict

from webmail.errors import Refused
from webmail.mail.folders import Role
from webmail.mail.rules.conditions import Condition, moment_of
from webmail.mail.rules.spec import Criteria
from webmail.outlook.rules.kinds import ACTION_LABELS, CONDITION_LABELS, CONTROLS, MENUS, SEARCH
from webmail.web.dates import read_date, write_date
from webmail.web.request import EpisodeRequest, to_number

NEW = "/"
"""A picker's value for "New folder" and "New category". Neither can have this name."""

_SWITCHES = ("mark_read", "mark_unread", "clear_labels", "pin")
_BINS = {"delete": Role.TRASH.value, "junk": Role.JUNK.value}
_FIELDS = {"move": "folder", "copy": "copy_to", "flag": "flag", "importance": "importance"}
_LISTS = {"categorize": "labels", "forward": "forward", "redirect": "redirect"}


@dataclass(frozen=True)
class Clause:
    """One row as it is typed. `key` tells its fields from those of the other rows in its group."""

    kind: str = ""
    values: tuple[str, ...] = ()
    header: str = ""
    time: str = "00:00"
    key: int = 0

    @property
    def control(self) -> str:
        return CONTROLS.get(self.kind, "")


def labels_of(group: str) -> dict[str, str]:
    return CONDITION_LABELS if group in ("condition", "exception") else ACTION_LABELS


def condition_clauses(criteria: Criteria) -> list[Clause]:
    search = [Clause(SEARCH, (text,))] if (text := criteria.query_text()) else []
    return [*search, *map(_clause_of, criteria.conditions)]


def exception_clauses(criteria: Criteria) -> list[Clause]:
    return list(map(_clause_of, criteria.exceptions))


def _clause_of(condition: Condition) -> Clause:
    clause = Clause(condition.kind, condition.values, condition.header)
    if clause.control != "date":
        return clause
    # Of several dates, any one of which will do, only the most generous has any effect.
    moment = (min if clause.kind == "received_after" else max)(map(moment_of, clause.values))
    time = moment.time().isoformat("auto" if moment.second else "minutes")
    return replace(clause, values=(write_date(moment.date(), "mdy"),), time=time)


def action_clauses(actions: Mapping[str, Any]) -> list[Clause]:
    """`actions` is the stored JSON of a rule or of a Quick Step."""
    actions = ({"flag": "no_date"} if actions.get("star") else {}) | dict(actions)
    bins = [Clause(kind) for kind, path in _BINS.items() if actions.get("folder") == path]
    valued = [Clause(kind, (actions[name],)) for kind, name in _FIELDS.items() if actions.get(name)]
    return [
        *bins,
        *(clause for clause in valued if not (bins and clause.kind == "move")),
        *(Clause("categorize", (name,)) for name in actions.get("labels", ())),
        *(Clause(kind) for kind in _SWITCHES if actions.get(kind)),
        *(Clause(kind, tuple(actions[kind])) for kind in ("forward", "redirect") if actions.get(kind)),
    ]


def read_clause(form: QueryDict, group: str, key: int) -> Clause:
    name = f"{group}-{key}"
    kind = form.get(f"{name}-kind", "")
    # A stored row may be of a kind that its group's menu does not offer.
    if group not in MENUS or (kind and kind not in labels_of(group)):
        raise Refused(f'There is no {group} "{kind}".')
    values: Iterable[str] = form.getlist(f"{name}-value")
    if CONTROLS.get(kind) == "people":
        values = [person for value in values for person in _people(value)]
    kept = tuple(dict.fromkeys(value.strip() for value in values if value.strip()))
    return Clause(kind, kept, form.get(f"{name}-header", ""), form.get(f"{name}-time", "00:00"), key)


def _people(text: str) -> list[str]:
    """The items of a typed list. `Lee, Dana <dana@corp.test>` is one, and only its address is kept."""
    items = re.findall(r"[^;@<>]{0,200}<([^<>]+)>|([^;,]+)", re.sub(r"(?<=[,;])\s+", "", text))
    return [address or plain for address, plain in items]


def keys_of(form: QueryDict, group: str) -> list[int]:
    return [to_number(text, group) for text in form.getlist(group)]


def _filled(form: QueryDict, group: str) -> list[Clause]:
    """The rows of a group, but for those whose kind has not been chosen."""
    clauses = [clause for key in keys_of(form, group) if (clause := read_clause(form, group, key)).kind]
    for clause in clauses:
        label = labels_of(group)[clause.kind]
        picks = clause.control in ("folder", "category")
        if picks and NEW in clause.values:
            raise Refused(f'The new {clause.control} for "{label}" has not been made yet. Name it and select Create.')
        if clause.control and not clause.values:
            noun = "action" if group == "step" else group
            raise Refused(f'The {noun} "{label}" needs a {clause.control if picks else "value"}.')
    return clauses


def read_criteria(request: EpisodeRequest) -> dict[str, Any]:
    """The posted groups `condition` and `exception`, as the JSON of a `Criteria`."""

    def stored(clause: Clause) -> dict[str, Any]:
        values = list(clause.values)
        if clause.control == "date":
            days = [read_date(text, request.episode.local_now.date()).isoformat() for text in values]
            values = [day if clause.time == "00:00" else f"{day}T{clause.time}" for day in days]
        return {"kind": clause.kind, "values": values, "header": clause.header}

    conditions = _filled(request.POST, "condition")
    return {
        "query": " ".join(clause.values[0] for clause in conditions if clause.kind == SEARCH),
        "conditions": [stored(clause) for clause in conditions if clause.kind != SEARCH],
        "exceptions": [stored(clause) for clause in _filled(request.POST, "exception")],
    }


def read_actions(request: EpisodeRequest, group: str = "action") -> dict[str, Any]:
    """The posted group `action` or `step`, as the JSON of an `Actions`."""
    actions: dict[str, Any] = {}
    for clause in _filled(request.POST, group):
        if clause.kind in _SWITCHES:
            actions[clause.kind] = True
        elif clause.kind in _LISTS:
            actions.setdefault(_LISTS[clause.kind], []).extend(clause.values)
        else:
            name, value = _FIELDS.get(clause.kind, "folder"), _BINS.get(clause.kind) or clause.values[0]
            if actions.setdefault(name, value) != value:
                raise Refused(f'The action "{ACTION_LABELS[clause.kind]}" conflicts with one above it. Remove one.')
    return actions
