"""Rules as Gmail's filter XML. One that Gmail would run differently is left out, and listed with the reason."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import time

from pydantic import ValidationError

from webmail.errors import Missing, Refused
from webmail.formats.addresses import is_valid_email
from webmail.formats.filter_files.gmail import NOT_IN_XML, Properties, write_gmail
from webmail.formats.folding import fold
from webmail.formats.items import Skipped
from webmail.mail.folders import Role
from webmail.mail.labels import RESERVED
from webmail.mail.rules.conditions import KB, LABELS, Condition, moment_of
from webmail.mail.rules.from_gmail import SEARCHES, SIZE_OPERATORS, SIZE_UNITS, SWITCHES, TABS
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec, all_rules_of, paths_of
from webmail.mail.search.panel import Panel, label_query, size_fields
from webmail.models import Episode, Mailbox
from webmail.store.registry import explain

_PLAIN = {
    "sent_cc_me": "cc:me",
    "sent_to_or_cc_me": "to:me",
    "has_attachment": "has:attachment",
    "flagged": "is:starred",
    "unread": "is:unread",
    "all": "larger:0",
}


@dataclass(frozen=True)
class Exported:
    """`exported` counts rules. Gmail gives a filter one label, so the XML may have more entries than that."""

    xml: str
    exported: int
    skipped: tuple[Skipped, ...]


def export_filters(episode: Episode, mailbox: Mailbox, only: Collection[int] | None = None) -> Exported:
    """All of a mailbox's rules, or `only` those with these numbers."""
    rules = [rule for rule in all_rules_of(mailbox) if only is None or rule.number in only]
    if missing := set(only or ()) - {rule.number for rule in rules}:
        raise Missing(f"There is no rule {min(missing)} in {mailbox.email}.")
    paths, entries, skipped, stoppers = paths_of(mailbox), list[Properties](), [], list[RuleSpec]()
    for rule in rules:
        try:
            _require_running(rule, paths)
            if rule.stop:
                stoppers.append(rule)
            entries += _entries(rule, [each for each in stoppers if each is not rule], episode.skin)
        except (Refused, ValidationError) as error:
            skipped.append(Skipped(_title(rule), explain(error) if isinstance(error, ValidationError) else str(error)))
    return Exported(write_gmail(entries, mailbox.address, episode.now), len(rules) - len(skipped), tuple(skipped))


def _title(rule: RuleSpec) -> str:
    return rule.name or rule.criteria.query_text()[:100] or f"Rule {rule.number}"


def _require_running(rule: RuleSpec, paths: Collection[str]) -> None:
    if rule.actions.sweep:
        raise Refused("Gmail has no sweep rules.")
    if not rule.enabled:
        raise Refused("It is turned off, and a Gmail filter can't be.")
    if lost := rule.actions.lost_folder(paths):
        raise Refused(f'Its folder "{lost}" has been deleted.')


def _entries(rule: RuleSpec, stoppers: list[RuleSpec], skin: str) -> list[Properties]:
    # Gmail runs every filter, so each leaves out the mail that an earlier rule would have stopped.
    criteria = _as_search(rule.criteria, *map(_unless, stoppers))
    # This spells a field with a stray bracket as the plain words that it is run as.
    shared = [(name, Panel(query=text).query_text()) for name, f in SEARCHES.items() if (text := getattr(criteria, f))]
    shared += [("hasAttachment", "true")] if criteria.has_attachment else []
    if criteria.size is not None:
        size, unit = size_fields(criteria.size)
        shared += [("size", size), ("sizeOperator", _key(SIZE_OPERATORS, criteria.size_comparison))]
        shared += [("sizeUnit", _key(SIZE_UNITS, unit))]
    entries = [shared + actions for actions in _actions(rule.actions, skin)]
    if any(NOT_IN_XML.search(value) for entry in entries for _, value in entry):
        raise Refused("It has a control character, which XML can't hold.")
    return entries


def _key(table: dict[str, str], value: str) -> str:
    return next(key for key in table if table[key] == value)


def _unless(stopper: RuleSpec) -> str:
    try:
        return f"-({_as_search(stopper.criteria).query_text()})"
    except (Refused, ValidationError):
        raise Refused(f'"{_title(stopper)}" keeps mail from it, and Gmail can\'t say which mail.') from None


def _as_search(criteria: Criteria, *more: str) -> Criteria:
    terms = [*map(_term, criteria.conditions), *(f"-{_term(each)}" for each in criteria.exceptions), *more]
    query = " ".join([Panel(query=criteria.query).query_text(), *terms])
    return Criteria.model_validate(criteria.to_json() | {"query": query, "conditions": [], "exceptions": []})


def _term(condition: Condition) -> str:
    if condition.kind in _PLAIN:
        return _PLAIN[condition.kind]
    terms = [_valued(condition.kind, value) for value in condition.values]
    if not (terms and all(terms)):
        worded = condition.kind.endswith(("_contains", "_begins", "_ends")) or condition.kind in ("from", "to")
        why = ": it matches whole words and whole addresses, not parts of text" if worded else ""
        raise Refused(f'Gmail has no search that means "{LABELS[condition.kind]}"{why}.')
    return terms[0] if len(terms) == 1 else f"{{{' '.join(terms)}}}"


def _valued(kind: str, value: str) -> str:
    match kind:
        case "from" | "to" if is_valid_email(value) and not set(value) & set("(){}|\",*'"):
            return f"{kind}:{value}"
        case "category":
            return label_query(value)
        case "size_at_least":
            return f"larger:{max(int(value) * KB - 1, 0)}"
        case "size_at_most":
            return f"smaller:{int(value) * KB + 1}"
        case "received_after" | "received_before" if (moment := moment_of(value)).time() == time():
            return f"{kind.removeprefix('received_')}:{moment.date().isoformat().replace('-', '/')}"
    return ""


def _actions(actions: Actions, skin: str) -> list[Properties]:
    """The actions of each entry: the first has all that fit in one, and each other a further label or address."""
    lacking = {
        "pin a message": actions.pin,
        "set a message's importance level": actions.importance,
        "flag a message with a due date": actions.flag not in (None, "no_date"),
        "forward a message as a new one, only redirect it": actions.forward and skin == "outlook",
        f"move mail to {actions.folder}": actions.folder in (Role.INBOX, Role.JUNK),
        f"copy mail to {actions.copy_to}": actions.copy_to in Role.values,
    }
    if deed := next((deed for deed, wanted in lacking.items() if wanted), None):
        raise Refused(f"A Gmail filter can't {deed}.")
    # Gmail has labels for folders.
    filed = actions.folder if actions.folder not in Role.values else None
    labels = list(dict.fromkeys(filter(None, [filed, actions.copy_to, *actions.labels])))
    if taken := next((name for name in labels if fold(name) in RESERVED), None):
        raise Refused(f'Gmail keeps the label "{taken}" for itself.')
    values = dict(actions) | {"folder": Role.ARCHIVE if filed else actions.folder}
    values["star"] = bool(actions.star or actions.flag)
    first = [(name, "true") for name, (field, value) in SWITCHES.items() if values[field] == value]
    first += [("smartLabelToApply", _key(TABS, actions.tab))] if actions.tab else []
    labelled = [("label", name) for name in labels]
    forwarded = [("forwardTo", email) for email in dict.fromkeys([*actions.forward, *actions.redirect])]
    if not (first or labelled or forwarded):
        raise Refused("It has no action.")
    return [[*labelled[:1], *first, *forwarded[:1]], *([each] for each in [*labelled[1:], *forwarded[1:]])]
