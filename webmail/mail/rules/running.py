"""Carrying out rules: on a message as it arrives, and on the mail that is already there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from webmail.mail.access import find_messages
from webmail.mail.folders import BINS, Role, home_of, place, place_each
from webmail.mail.labels import attach_label
from webmail.mail.outbox import post_automatic
from webmail.mail.rules.outcome import Outcome, combine, decide
from webmail.mail.rules.spec import Criteria, RuleSpec, rules_of
from webmail.mail.search import Facts, Predicate, Scope, matching
from webmail.mail.search.predicates import InFolder, Is, Not, all_of, any_of
from webmail.models import Episode, Labelling, Mailbox, Message
from webmail.models.keys import number_of
from webmail.store.rows import table_of
from webmail.store.work import Work

EXISTING_MAIL = Not(any_of([Is("draft"), *map(InFolder, BINS)]))
"""What "Also apply filter" reaches."""

FORWARDED_FOR = "X-Forwarded-For"


def sort_arrival(work: Work, message: Message) -> None:
    rules = rules_of(message.mailbox)
    if not rules:
        return
    outcome = decide(rules, Facts.of(message), Scope.of(work.episode, message.mailbox))
    if outcome.fired:
        action = partial(_sort, message=message, outcome=outcome)
        work.then("rule", action, by="rule", rules=list(outcome.fired), message=message.number)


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
    start = len(work.changes)
    for indexes, messages in alike.items():
        _carry_out(work, messages, combine(rules[index] for index in indexes))
    changes = work.changes[start:]
    marked = {change.number for change in changes if change.table == table_of(Message)}
    labelled = {change.after["message"] for change in changes if change.table == table_of(Labelling) and change.after}
    return sorted(marked | labelled)


def _sort(work: Work, message: Message, outcome: Outcome) -> None:
    _carry_out(work, [message], outcome)
    if outcome.forward:
        _forward(work, message, outcome.forward)


def _carry_out(work: Work, messages: list[Message], outcome: Outcome) -> None:
    for name in sorted(outcome.labels):
        attach_label(work, messages, name)
    if outcome.folder == Role.TRASH:
        place(work, messages, Role.TRASH)
    elif outcome.folder:
        # Sent mail keeps to its own folder, and what is filed elsewhere has no Inbox left to skip.
        moving = [m for m in messages if outcome.folder != Role.ARCHIVE or m.folder.path in (Role.INBOX, *BINS)]
        place_each(work, [(message, home_of(message, outcome.folder)) for message in moving])
    wanted = {
        "read": outcome.mark_read or None,
        "starred": outcome.star or None,
        "important": outcome.important,
        "tab": outcome.tab,
    }
    if marks := {name: value for name, value in wanted.items() if value is not None}:
        work.update(messages, **marks)


def _forward(work: Work, message: Message, recipients: Sequence[str]) -> None:
    """Pass the letter on under its own From, as Gmail does. A mailbox passes a letter on once, which ends any loop."""
    letter, mailbox = message.content.letter, message.mailbox
    stamp = (FORWARDED_FOR, mailbox.email)
    if stamp not in letter.headers:
        copy = replace(letter, bcc=(), headers=(*letter.headers, stamp))
        post_automatic(work, mailbox, copy, because=letter, recipients=list(recipients))
