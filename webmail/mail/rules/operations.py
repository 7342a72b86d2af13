"""Saving, deleting and running rules."""

from typing import Annotated, Any

from django.db.models import Max
from pydantic import StringConstraints

from webmail.errors import Refused
from webmail.mail.access import open_mailbox, own_addresses, require_access
from webmail.mail.folders import Role, get_folder
from webmail.mail.labels import ensure_label
from webmail.mail.rules.running import EXISTING_MAIL, sort_existing
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec, rules_of
from webmail.mail.search.predicates import InFolder, Is, Not, all_of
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

    With `apply` it also acts once on existing mail, apart from drafts, Spam and Trash, and forwards none of it.
    `applied` lists the messages that this changed.
    """
    box, found = _find_rules(work, [rule] if rule else [], mailbox)
    if not criteria.query_text():
        raise Refused("A filter needs at least one search criterion.")
    if not actions.to_json():
        raise Refused("A filter needs at least one action.")
    given = {key: value for key, value in {"name": name, "enabled": enabled, "stop": stop}.items() if value is not None}
    values = given | {"criteria": criteria.to_json(), "actions": _resolved(work, box, actions).to_json()}
    work.update(found, **values)
    saved = found[0] if found else work.create(Rule(mailbox=box, position=_next_position(box), **values))
    applied = sort_existing(work, box, [RuleSpec.of(saved)], EXISTING_MAIL) if apply else []
    return {"rule": saved.number, "applied": applied}


@operation()
def delete_rule(work: Work, rules: Ids) -> None:
    """Delete rules of one mailbox. What they have done to mail stays."""
    work.delete(_find_rules(work, rules, None)[1])


@operation()
def run_rules(
    work: Work, rules: Ids | None = None, mailbox: str | None = None, folder: str = Role.INBOX.value
) -> dict[str, Any]:
    """Run these rules, or else all enabled ones, in their order over the mail in a folder. Nothing is forwarded."""
    box, _ = _find_rules(work, rules or [], mailbox)
    chosen = [rule for rule in rules_of(box) if (rule.number in rules if rules else rule.enabled)]
    among = all_of([InFolder(get_folder(box, folder).path), Not(Is("draft"))])
    return {"applied": sort_existing(work, box, chosen, among)}


def _find_rules(work: Work, numbers: list[int], email: str | None) -> tuple[Mailbox, list[Rule]]:
    rules = [work.get(Rule, number) for number in sorted(set(numbers))]
    mailbox = rules[0].mailbox if rules and email is None else open_mailbox(work, email)
    require_access(work, mailbox)
    for rule in rules:
        if rule.mailbox_id != mailbox.pk:
            raise Refused(f"Rule {rule.number} does not belong to {mailbox.email}.")
    return mailbox, rules


def _next_position(mailbox: Mailbox) -> int:
    last = Rule.objects.filter(mailbox=mailbox).aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def _resolved(work: Work, mailbox: Mailbox, actions: Actions) -> Actions:
    """The actions with each folder and label spelt as the mailbox has it, and nothing named twice."""
    folder = None if actions.folder is None else get_folder(mailbox, actions.folder).path
    if folder in (Role.DRAFTS, Role.SENT):
        raise Refused(f"A filter can't move mail to {folder}.")
    if own_addresses(mailbox).intersection(actions.forward):
        raise Refused("A filter can't forward mail to your own address.")
    labels = list(dict.fromkeys(ensure_label(work, mailbox, name).name for name in actions.labels))
    forward = list(dict.fromkeys(actions.forward))
    return actions.model_copy(update={"folder": folder, "labels": labels, "forward": forward})
