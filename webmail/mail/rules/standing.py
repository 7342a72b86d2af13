"""Sweep rules: they tidy one sender's mail out of the Inbox as more arrives and as time passes."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial

from webmail.mail.access import find_messages
from webmail.mail.folders import Role, place
from webmail.mail.rules.spec import RuleSpec, all_rules_of, paths_of, unbroken
from webmail.mail.search import Scope, matching
from webmail.mail.search.predicates import InFolder, Is, Not, all_of
from webmail.models import Mailbox, number_of
from webmail.store.registry import after_each_step
from webmail.store.work import Work

OLD_AFTER = timedelta(days=10)


def sweeps_of(mailbox: Mailbox) -> list[RuleSpec]:
    return [rule for rule in all_rules_of(mailbox) if rule.actions.sweep]


def due(work: Work, mailbox: Mailbox, rule: RuleSpec, folder: str = Role.INBOX.value) -> list[int]:
    """The numbers of the messages that this rule would now sweep out of a folder."""
    wanted = all_of([InFolder(folder), Not(Is("draft")), rule.criteria.predicate(Scope.of(work.episode, mailbox))])
    found = matching(mailbox, wanted).order_by("-date", "-pk")
    if rule.actions.sweep == "older":
        found = found.filter(date__lt=work.now - OLD_AFTER)
    numbers = [number_of(key) for key in found.values_list("pk", flat=True)]
    return sorted(numbers[1:] if rule.actions.sweep == "keep_latest" else numbers)


def queue_sweeps(work: Work, mailbox: Mailbox, rules: Iterable[RuleSpec]) -> None:
    if mailbox.full_access and (sweeps := [rule for rule in rules if rule.enabled and rule.actions.sweep]):
        for rule in unbroken(sweeps, paths_of(mailbox)):
            if due(work, mailbox, rule):
                work.then("sweep_rule", partial(_sweep, mailbox=mailbox, rule=rule), by="rule", rules=[rule.number])


def _sweep(work: Work, mailbox: Mailbox, rule: RuleSpec) -> None:
    # What is due is asked again, since a rule that ran in between may have filed some of it.
    place(work, find_messages(work, due(work, mailbox, rule)), rule.actions.folder or Role.TRASH)


@after_each_step
def sweep_as_time_passes(work: Work) -> None:
    if work.op == "advance_clock":
        for mailbox in Mailbox.of(work.episode).order_by("pk"):
            queue_sweeps(work, mailbox, all_rules_of(mailbox))
