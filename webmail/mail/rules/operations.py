"""Saving, ordering, deleting and running rules."""

from typing import Annotated, Any

from django.db.models import Max
from pydantic import Field, StringConstraints

from webmail.errors import Forbidden, Refused
from webmail.mail.access import open_mailbox, own_addresses, require_access
from webmail.mail.folders import Role, get_folder
from webmail.mail.labels import ensure_label
from webmail.mail.rules.running import EXISTING_MAIL, sort_existing
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec, paths_of, rules_of, unbroken
from webmail.mail.search.predicates import InFolder, Is, Not, Predicate, all_of
from webmail.models import Mailbox, Rule
from webmail.store.registry import Id, Ids, operation
from webmail.store.work import Work

RuleName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=256)]


@operation()
def save_rule(
    work: Work,
    criteria: Criteria,
    actions: Actions,
    rule: Id | None = None,
    mailbox: str | None = None,
    name: RuleName | None = None,
    enabled: bool | None = None,
    stop: bool | None = None,
    apply: bool = False,
) -> dict[str, Any]:
    """Create a rule, or replace the criteria and actions of one. Labels are created if need be.

    With `apply` it also acts once on existing mail, and forwards none of it: in Outlook on the Inbox, and in Gmail
    on all but drafts, Spam and Trash. `applied` lists the messages that this changed.
    """
    box, found = _find_rules(work, [rule] if rule else [], mailbox)
    outlook = work.episode.skin == "outlook"
    if outlook and not (found[0].name if found and name is None else name):
        raise Refused("A rule needs a name.")
    if criteria.is_empty():
        raise Refused(f"A {_noun(work)} needs at least one {'condition' if outlook else 'search criterion'}.")
    if not actions.to_json():
        raise Refused(f"A {_noun(work)} needs at least one action.")
    if actions.sweep:
        raise Refused("A sweep rule is made with Sweep.")
    given = {key: value for key, value in {"name": name, "enabled": enabled, "stop": stop}.items() if value is not None}
    values = given | {"criteria": criteria.to_json(), "actions": resolved(work, box, actions).to_json()}
    work.update(found, **values)
    saved = found[0] if found else work.create(Rule(mailbox=box, position=next_position(box), **values))
    return {"rule": saved.number, "applied": apply_once(work, box, [RuleSpec.of(saved)]) if apply else []}


def apply_once(work: Work, mailbox: Mailbox, rules: list[RuleSpec]) -> list[int]:
    among = _mail_in(mailbox, Role.INBOX) if work.episode.skin == "outlook" else EXISTING_MAIL
    return sort_existing(work, mailbox, rules, among)


@operation()
def delete_rule(work: Work, rules: Ids) -> None:
    """Delete rules of one mailbox. What they have done to mail stays."""
    work.delete(_find_rules(work, rules, None)[1])


@operation()
def enable_rule(work: Work, rules: Ids, enabled: bool = True) -> None:
    """Switch rules of one mailbox on or off."""
    box, found = _find_rules(work, rules, None)
    if enabled:
        for rule in found:
            _require_may_send(box, RuleSpec.of(rule).actions)
    work.update(found, enabled=enabled)


@operation()
def move_rule(work: Work, rule: Id, position: Annotated[int, Field(ge=0)]) -> None:
    """Give a rule another place in the running order, where 0 is the first."""
    box, _ = _find_rules(work, [rule], None)
    order = [each.number for each in rules_of(box)]
    if rule not in order:
        raise Refused("Sweep rules have no order.")
    if position >= len(order):
        raise Refused(f"There is no position {position}: the last is {len(order) - 1}.")
    order.remove(rule)
    order.insert(position, rule)
    for place, number in enumerate(order):
        work.update([work.get(Rule, number)], position=place)


@operation()
def run_rules(
    work: Work, rules: Ids | None = None, mailbox: str | None = None, folder: str = Role.INBOX.value
) -> dict[str, Any]:
    """Run these rules, or else all enabled ones, in their order over the mail in a folder. Nothing is forwarded.

    A rule whose folder has been deleted is refused if it is named, and else passed over.
    """
    box, _ = _find_rules(work, rules or [], mailbox)
    chosen = [rule for rule in rules_of(box) if (rule.number in rules if rules else rule.enabled)]
    paths = paths_of(box)
    for rule in chosen if rules else []:
        if lost := rule.actions.lost_folder(paths):
            raise Refused(f'The {_noun(work)} can\'t run, because its folder "{lost}" has been deleted.')
    return {"applied": sort_existing(work, box, unbroken(chosen, paths), _mail_in(box, folder))}


def _noun(work: Work) -> str:
    return "rule" if work.episode.skin == "outlook" else "filter"


def _mail_in(mailbox: Mailbox, path: str) -> Predicate:
    return all_of([InFolder(get_folder(mailbox, path).path), Not(Is("draft"))])


def _find_rules(work: Work, numbers: list[int], email: str | None) -> tuple[Mailbox, list[Rule]]:
    rules = [work.get(Rule, number) for number in sorted(set(numbers))]
    mailbox = rules[0].mailbox if rules and email is None else open_mailbox(work, email)
    require_access(work, mailbox)
    for rule in rules:
        if rule.mailbox_id != mailbox.pk:
            raise Refused(f"Rule {rule.number} does not belong to {mailbox.email}.")
    return mailbox, rules


def next_position(mailbox: Mailbox) -> int:
    last = Rule.objects.filter(mailbox=mailbox).aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def resolved(work: Work, mailbox: Mailbox, actions: Actions) -> Actions:
    """The actions with each folder and label spelt as the mailbox has it, and nothing named twice."""
    folders = {name: _target(work, mailbox, getattr(actions, name)) for name in ("folder", "copy_to")}
    if lost := actions.lost_folder(paths_of(mailbox)):
        raise Refused(f'The folder "{lost}" has been deleted.')
    if own_addresses(mailbox).intersection([*actions.forward, *actions.redirect]):
        raise Refused(f"A {_noun(work)} can't forward mail to your own address.")
    _require_may_send(mailbox, actions)
    lists = {
        "labels": [ensure_label(work, mailbox, name).name for name in actions.labels],
        "forward": actions.forward,
        "redirect": actions.redirect,
    }
    return actions.model_copy(update=folders | {name: list(dict.fromkeys(items)) for name, items in lists.items()})


def _target(work: Work, mailbox: Mailbox, path: str | None) -> str | None:
    path = None if path is None else get_folder(mailbox, path).path
    if path in (Role.DRAFTS, Role.SENT, Role.RECOVERABLE):
        raise Refused(f"A {_noun(work)} can't move mail to {path}.")
    return path


def _require_may_send(mailbox: Mailbox, actions: Actions) -> None:
    """What a rule sends bears no trace of who made the rule, so it takes Send As."""
    if (actions.forward or actions.redirect) and not mailbox.send_as:
        raise Forbidden(f"You don't have permission to send as {mailbox.email}, so its rules can't send mail on.")
