"""Carrying out rules: on a message as it arrives, and on the mail that is already there."""

from collections.abc import Sequence
from functools import partial

from webmail.mail.access import find_messages
from webmail.mail.folders import BINS
from webmail.mail.rules.effects import carry_out
from webmail.mail.rules.outcome import Outcome, combine, decide
from webmail.mail.rules.routing import pass_on
from webmail.mail.rules.spec import Criteria, RuleSpec, all_rules_of, paths_of, unbroken
from webmail.mail.rules.standing import queue_sweeps
from webmail.mail.search import Facts, Predicate, Scope, matching
from webmail.mail.search.predicates import InFolder, Is, Not, all_of, any_of
from webmail.models import Episode, Labelling, Mailbox, Message
from webmail.models.keys import number_of
from webmail.store.rows import table_of
from webmail.store.work import Work

EXISTING_MAIL = Not(any_of([Is("draft"), *map(InFolder, BINS)]))
"""What "Also apply filter" reaches."""


def sort_arrival(work: Work, message: Message) -> None:
    mailbox = message.mailbox
    rules = all_rules_of(mailbox)
    if not rules:
        return
    outcome = decide(
        unbroken(rules, paths_of(mailbox)), Facts.of(message), Scope.of(work.episode, mailbox), work.episode.skin
    )
    if outcome.fired:
        action = partial(_sort, message=message, outcome=outcome, rules=rules)
        work.then("rule", action, by="rule", rules=list(outcome.fired), message=message.number)
    else:
        queue_sweeps(work, mailbox, rules)


def count_conversations(episode: Episode, mailbox: Mailbox, criteria: Criteria) -> int:
    """The N of "Also apply filter to N matching conversations"."""
    found = matching(mailbox, all_of([EXISTING_MAIL, criteria.predicate(Scope.of(episode, mailbox))]))
    return found.values("thread").distinct().count()


def sort_existing(work: Work, mailbox: Mailbox, rules: Sequence[RuleSpec], among: Predicate) -> list[int]:
    """Run rules with one query each, and return the numbers of the messages that changed. Nothing is forwarded."""
    scope = Scope.of(work.episode, mailbox)
    hits: dict[int, list[int]] = {}
    for index, rule in enumerate(rules):
        for key in matching(mailbox, all_of([among, rule.criteria.predicate(scope)])).values_list("pk", flat=True):
            hits.setdefault(number_of(key), []).append(index)
    alike: dict[tuple[int, ...], list[Message]] = {}
    for message in find_messages(work, hits):
        alike.setdefault(tuple(hits[message.number]), []).append(message)
    start, copied = len(work.changes), set[int]()
    for indexes, messages in alike.items():
        outcome = combine((rules[index] for index in indexes), work.episode.skin)
        copied.update(message.number for message in carry_out(work, messages, outcome))
    changes = work.changes[start:]
    marked = {change.number for change in changes if change.table == table_of(Message)}
    labelled = {change.after["message"] for change in changes if change.table == table_of(Labelling) and change.after}
    return sorted((marked | labelled | copied) & set(hits))


def _sort(work: Work, message: Message, outcome: Outcome, rules: Sequence[RuleSpec]) -> None:
    carry_out(work, [message], outcome)
    pass_on(work, message, outcome)
    queue_sweeps(work, message.mailbox, rules)
