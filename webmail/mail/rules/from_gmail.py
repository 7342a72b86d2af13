"""What the properties of a filter in Gmail's XML mean."""

from collections.abc import Iterator
from typing import Any

from webmail.errors import Refused
from webmail.formats.filter_files.gmail import GmailFilter
from webmail.mail.folders import Role
from webmail.mail.rules.incoming import Incoming
from webmail.mail.rules.spec import Actions, Criteria
from webmail.mail.search import Scope
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_operators import PEOPLE, PLACES, meaning
from webmail.mail.search.gmail_syntax import operator_of, read
from webmail.mail.search.gmail_values import read_size
from webmail.mail.search.predicates import NOTHING
from webmail.mail.search.syntax import Node, children, text_of
from webmail.mail.search.terms import has_phrase

SEARCHES = {
    "from": "author",
    "to": "to",
    "subject": "subject",
    "hasTheWord": "query",
    "doesNotHaveTheWord": "negated_query",
}
SWITCHES: dict[str, tuple[str, Any]] = {
    "shouldArchive": ("folder", Role.ARCHIVE.value),
    "shouldMarkAsRead": ("mark_read", True),
    "shouldStar": ("star", True),
    "shouldTrash": ("folder", Role.TRASH.value),
    "shouldNeverSpam": ("never_spam", True),
    "shouldAlwaysMarkAsImportant": ("important", True),
    "shouldNeverMarkAsImportant": ("important", False),
}
"""The action that each stands for. Of two that clash, the later wins, as it does between two filters."""

TABS = {
    "^smartlabel_personal": "primary",
    "^smartlabel_social": "social",
    "^smartlabel_promo": "promotions",
    "^smartlabel_notification": "updates",
    "^smartlabel_group": "forums",
}
SIZE_OPERATORS = {"s_sl": "larger", "s_ss": "smaller"}
SIZE_UNITS = {"s_smb": "MB", "s_skb": "KB", "s_sb": "Bytes"}

_LISTS = ("label", "forwardTo")
_OTHERS = ("hasAttachment", "excludeChats", "size", "sizeOperator", "sizeUnit", "smartLabelToApply")
_NAMES = {name.lower(): name for name in (*SEARCHES, *SWITCHES, *_LISTS, *_OTHERS)}
_BOOLEANS = {**dict.fromkeys(("true", "yes", "1"), True), **dict.fromkeys(("false", "no", "0"), False)}


def from_gmail(source: GmailFilter, skin: str, scope: Scope) -> Incoming:
    """Raises `Refused` or `ValidationError` if the filter would not do here what it does in Gmail."""
    given: dict[str, list[str]] = {}
    for written, value in source.properties:
        name = _NAMES.get(written.lower())
        if written.lower() == "cannedresponse":
            raise Refused("It sends a template, and the file does not hold the template.")
        if name is None:
            raise Refused(f'It has the unknown property "{written[:50]}".')
        if value and value not in given.setdefault(name, []):
            given[name].append(value)
    lists = {name: given.pop(name, []) for name in _LISTS}
    if twice := [name for name, values in given.items() if len(values) > 1]:
        raise Refused(f'It gives "{twice[0]}" more than once.')
    values = {name: each[0] for name, each in given.items()}
    criteria = _criteria(values)
    _require_understood(criteria, scope)
    actions = dict(action for name, action in SWITCHES.items() if _choice(values, name, _BOOLEANS))
    # Gmail's forward keeps the original From, which Outlook calls a redirect.
    actions |= {"labels": lists["label"], "redirect" if skin == "outlook" else "forward": lists["forwardTo"]}
    actions["tab"] = _choice(values, "smartLabelToApply", TABS)
    name = criteria.query_text()[:100] or source.where if skin == "outlook" else ""
    return Incoming([criteria], Actions.model_validate(actions), name)


def _choice(values: dict[str, str], name: str, choices: dict[str, Any]) -> Any:
    if name in values and values[name].lower() not in choices:
        raise Refused(f'Its "{name}" is "{values[name][:50]}", which is not one of {", ".join(choices)}.')
    return choices.get(values.get(name, "").lower())


def _criteria(values: dict[str, str]) -> Criteria:
    fields: dict[str, Any] = {field: values.get(name, "") for name, field in SEARCHES.items()}
    fields["has_attachment"] = bool(_choice(values, "hasAttachment", _BOOLEANS))
    # Gmail writes an operator and a unit even for a filter that has no size.
    if "size" in values:
        comparison, unit = _choice(values, "sizeOperator", SIZE_OPERATORS), _choice(values, "sizeUnit", SIZE_UNITS)
        if not (comparison and unit):
            raise Refused('Its "size" needs both a "sizeOperator" and a "sizeUnit".')
        size = read_size(values["size"] + unit.removesuffix("ytes"))
        if size is None or not values["size"][-1].isdigit():
            raise Refused(f'Its size "{values["size"][:50]}" is not a number such as 10 or 2.5.')
        fields |= {"size": size, "size_comparison": comparison}
    return Criteria.model_validate(fields)


def _require_understood(criteria: Criteria, scope: Scope) -> None:
    """A search makes plain words of what it can't read. A filter that did so would act on other mail."""
    for name, field in SEARCHES.items():
        if not (text := getattr(criteria, field)):
            continue
        tree = read(text)
        if tree is None:
            raise Refused(f'Its "{name}" has a stray bracket, quote or OR: {text[:80]}')
        if parse(text, scope) == NOTHING:
            raise Refused(f'No mail here can match its "{name}": {text[:80]}')
        for operator, value in _terms(tree, name if name in PLACES else ""):
            if not _is_understood(operator, value, scope):
                term = f"{operator}:{value}" if operator else value
                raise Refused(f'Search here does not support "{term[:80]}".')


def _terms(node: Node, operator: str) -> Iterator[tuple[str, str]]:
    if node.data in ("word", "phrase"):
        yield operator, text_of(node)
    for child in children(node):
        yield from _terms(child, operator_of(node) if node.data == "field" else operator)


def _is_understood(operator: str, value: str, scope: Scope) -> bool:
    if operator in PEOPLE:
        return all("*" not in part.removeprefix("*") and part != "*" for part in value.split(","))
    if operator in PLACES:
        return bool(operator) or not value.lower().startswith("header:")
    if value.lower() in ("chat", "chats"):
        return True
    # Gmail's internal labels start with a caret.
    unknown = (None, NOTHING, has_phrase(f"{operator}:{value}"))
    return not value.startswith("^") and meaning(operator, value, scope) not in unknown
