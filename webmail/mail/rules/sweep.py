"""Outlook's Sweep: clearing away one sender's mail, once or from now on."""

from typing import Annotated, Any, Literal

from pydantic import Field

from webmail.errors import Refused
from webmail.formats.addresses import is_valid_email
from webmail.limits import MAX_CONDITION_VALUES
from webmail.mail.access import find_messages, open_mailbox
from webmail.mail.folders import Role, get_folder, place
from webmail.mail.rules.conditions import MAX_TEXT, Condition
from webmail.mail.rules.operations import next_position, resolved
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec, all_rules_of
from webmail.mail.rules.standing import due
from webmail.models import Mailbox, Rule
from webmail.store.registry import operation
from webmail.store.work import Work

Choice = Literal["all", "all_and_future", "keep_latest", "older"]


@operation()
def sweep(
    work: Work,
    senders: Annotated[list[str], Field(min_length=1, max_length=MAX_CONDITION_VALUES)],
    choice: Choice = "all",
    to: str = Role.TRASH.value,
    folder: str = Role.INBOX.value,
    mailbox: str | None = None,
) -> dict[str, Any]:
    """Move each sender's mail out of a folder: all of it, all but the latest, or what is older than 10 days.

    `all_and_future` also makes an inbox rule. `keep_latest` and `older` make a sweep rule, which goes on tidying the
    Inbox. `moved` lists the messages.
    """
    box = open_mailbox(work, mailbox)
    actions = resolved(work, box, Actions(folder=to, sweep=choice if choice in ("keep_latest", "older") else None))
    source, target = get_folder(box, folder).path, get_folder(box, to).path
    if target == source:
        raise Refused("The messages are in that folder already. Choose another to move them to.")
    moved: list[int] = []
    for sender in dict.fromkeys(sender.strip().lower() for sender in senders):
        if not is_valid_email(sender) or len(sender) > MAX_TEXT:
            raise Refused(f'Sweep needs a sender\'s address, and "{sender}" is not one.')
        criteria = Criteria(conditions=[Condition(kind="from", values=(sender,))])
        rule = RuleSpec(0, f"Sweep: {sender}", True, choice == "all_and_future", criteria, actions)
        moved += due(work, box, rule, source)
        if choice != "all":
            _keep(work, box, rule)
    place(work, find_messages(work, moved), target)
    return {"moved": sorted(moved)}


def _keep(work: Work, mailbox: Mailbox, rule: RuleSpec) -> None:
    """A sender has one rule from Sweep: the latest."""
    earlier = [old.number for old in all_rules_of(mailbox) if (old.name, old.criteria) == (rule.name, rule.criteria)]
    work.delete(Rule.numbered(work.episode, earlier))
    values = {"criteria": rule.criteria.to_json(), "actions": rule.actions.to_json()}
    work.create(Rule(mailbox=mailbox, name=rule.name, position=next_position(mailbox), stop=rule.stop, **values))
