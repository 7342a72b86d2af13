"""Filters. To Google, what a filter does is add and remove labels."""

from typing import Any, Literal

from pydantic import Field, ValidationError

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.errors import Unsupported
from webmail.api.ids import TABS, Role, from_hex_id, hex_id, named_labels, user_labels
from webmail.errors import Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.rules.operations import delete_rule, save_rule
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec, all_rules_of
from webmail.store.registry import explain

EDITS: dict[tuple[str, str], tuple[str, Any]] = {
    ("add", "STARRED"): ("star", True),
    ("add", "IMPORTANT"): ("important", True),
    ("add", "TRASH"): ("folder", Role.TRASH.value),
    **{("add", name): ("tab", tab) for name, tab in TABS.items()},
    ("remove", "INBOX"): ("folder", Role.ARCHIVE.value),
    ("remove", "UNREAD"): ("mark_read", True),
    ("remove", "SPAM"): ("never_spam", True),
    ("remove", "IMPORTANT"): ("important", False),
}
"""The action that each edit of a system label stands for."""


class FilterCriteria(Body):
    author: str | None = Field(default=None, alias="from")
    to: str | None = None
    subject: str | None = None
    query: str | None = None
    negated_query: str | None = None
    has_attachment: bool | None = None
    exclude_chats: bool | None = Field(default=None, exclude=True, description="There are no chats to exclude.")
    size: int | None = None
    size_comparison: Literal["unspecified", "larger", "smaller"] | None = None


class FilterAction(Body):
    add_label_ids: list[str] | None = None
    remove_label_ids: list[str] | None = None
    forward: str | None = None


class Filter(Body):
    id: str = ""
    criteria: FilterCriteria = FilterCriteria()
    action: FilterAction = FilterAction()


@endpoint()
def list_filters(call: Call) -> Json:
    labels = _label_ids(call)
    found = [_shown(rule, labels) for rule in all_rules_of(call.mailbox)]
    return {"filter": found} if found else {}


@endpoint()
def get_filter(call: Call, id: str) -> Json:
    return _shown(_find(call, id), _label_ids(call))


@endpoint()
def create_filter(call: Call) -> Json:
    body = call.body(Filter)
    try:
        criteria, actions = _criteria(body.criteria), _actions(call, body.action)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    rules = all_rules_of(call.mailbox)
    if any((rule.criteria, rule.actions) == (criteria, actions) for rule in rules):
        raise Refused("Filter already exists")
    # Outlook's rules must have a name.
    name = criteria.query_text()[:100] or "Filter" if call.episode.skin == "outlook" else None
    number = call.act(save_rule, criteria=criteria.to_json(), actions=actions.to_json(), name=name)["rule"]
    return _shown(_find(call, hex_id(number)), _label_ids(call))


@endpoint()
def delete_filter(call: Call, id: str) -> None:
    call.act(delete_rule, rules=[_find(call, id).number])


def _find(call: Call, id: str) -> RuleSpec:
    number = from_hex_id(id)
    found = next((rule for rule in all_rules_of(call.mailbox) if rule.number == number), None)
    if found is None:
        raise Missing(f"There is no filter {id}.")
    return found


def _criteria(given: FilterCriteria) -> Criteria:
    values = given.model_dump(exclude_none=True)
    if given.size_comparison in (None, "unspecified"):
        if given.size:
            raise Refused('A size needs a sizeComparison: "larger" or "smaller".')
        values = {name: value for name, value in values.items() if not name.startswith("size")}
    elif given.size is None:
        raise Refused("A sizeComparison needs a size.")
    return Criteria.model_validate(values)


def _actions(call: Call, given: FilterAction) -> Actions:
    added, removed = given.add_label_ids or [], given.remove_label_ids or []
    named_labels(call.mailbox, removed)
    values: Json = {"labels": [label.name for label in named_labels(call.mailbox, added)]}
    own = user_labels(call.mailbox)
    # Deleting takes mail out of the Inbox too.
    edits = [("remove", label) for label in removed if label != "INBOX" or "TRASH" not in added]
    for verb, label in [*edits, *(("add", label) for label in added if label not in own)]:
        if (verb, label) not in EDITS:
            raise Refused(f"Invalid label: a filter can't {verb} {label}.")
        name, value = EDITS[verb, label]
        if values.setdefault(name, value) != value:
            raise Refused(f"Invalid label: {label} contradicts another action of the filter.")
    if given.forward:
        if not call.mailbox.forwarding_addresses.filter(email__iexact=given.forward).exists():
            raise Refused(f"Unrecognized forwarding address {given.forward}. Add it to forwardingAddresses first.")
        values["forward"] = [given.forward]
    return Actions.model_validate(values)


def _label_ids(call: Call) -> dict[str, str]:
    return {fold(label.name): key for key, label in user_labels(call.mailbox).items()}


def _shown(rule: RuleSpec, labels: dict[str, str]) -> Json:
    criteria, rest = rule.criteria, rule.actions.to_json()
    action: Json = {"addLabelIds": [labels[name] for name in map(fold, rest.pop("labels", ())) if name in labels]}
    for (verb, label), (name, value) in EDITS.items():
        if rest.get(name) == value:
            del rest[name]
            action.setdefault(f"{verb}LabelIds", []).append(label)
    if len(rule.actions.forward) == 1:
        action["forward"] = rest.pop("forward")[0]
    if rest or criteria.conditions or criteria.exceptions or rule.stop or not rule.enabled:
        raise Unsupported(f"The rule {hex_id(rule.number)} says more than a Gmail filter can, so showing it")
    given = criteria.model_dump(include=set(FilterCriteria.model_fields), exclude_defaults=True)
    if criteria.size is not None:
        given["size_comparison"] = criteria.size_comparison
    return {
        "id": hex_id(rule.number),
        "criteria": FilterCriteria(**given).model_dump(by_alias=True, exclude_none=True),
        "action": {name: value for name, value in action.items() if value},
    }
