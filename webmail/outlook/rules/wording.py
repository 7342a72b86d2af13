"""A rule as the sentence that the list of rules shows."""

from collections.abc import Mapping, Sequence
from typing import Any

from webmail.mail.flags import DUE_NAMES
from webmail.mail.rules.spec import Criteria, RuleSpec
from webmail.outlook.listing.places import path_name
from webmail.outlook.rules.clauses import Clause, action_clauses, condition_clauses, exception_clauses
from webmail.outlook.rules.kinds import SEARCH
from webmail.outlook.times import clock_text

_CONDITIONS = {
    "from": "the message was received from {}",
    "to": "the message was sent to {}",
    "sent_to_me": "I'm on the To line",
    "sent_cc_me": "I'm on the Cc line",
    "sent_only_cc_me": "I'm only on the Cc line",
    "sent_to_or_cc_me": "I'm on the To or Cc line",
    "not_sent_to_me": "I'm not on the To line",
    "sent_only_to_me": "I'm the only recipient",
    "subject_contains": "the subject includes {}",
    "subject_begins": "the subject begins with {}",
    "subject_or_body_contains": "the subject or body includes {}",
    "body_contains": "the body includes {}",
    "sender_contains": "the sender's address includes {}",
    "recipient_contains": "a recipient's address includes {}",
    "header_contains": "{header} includes {}",
    "header_is": "{header} is {}",
    "header_begins": "{header} begins with {}",
    "header_ends": "{header} ends with {}",
    "importance": "its importance is {}",
    "category": "it has the category {}",
    "flagged": "it is flagged",
    "unread": "it is unread",
    "has_attachment": "it has an attachment",
    "size_at_least": "its size is at least {} KB",
    "size_at_most": "its size is at most {} KB",
    "received_before": "it was received before {}",
    "received_after": "it was received after {}",
    "all": "any message arrives",
    SEARCH: "it matches the search {}",
}
_ACTIONS = {
    "move": "move the message to {}",
    "copy": "copy the message to {}",
    "delete": "delete the message",
    "junk": "mark the message as junk",
    "pin": "pin the message",
    "mark_read": "mark the message as read",
    "mark_unread": "mark the message as unread",
    "importance": "mark the message with {} importance",
    "categorize": "categorize the message as {}",
    "clear_labels": "clear its categories",
    "flag": "flag the message for follow-up ({})",
    "forward": "forward the message to {}",
    "redirect": "redirect the message to {}",
}


def describe(rule: RuleSpec) -> str:
    stop = " and stop processing more rules" if rule.stop else ""
    sentence = f"If {describe_conditions(rule.criteria)}, {describe_actions(rule.actions.to_json())}{stop}."
    exceptions = _phrases(_CONDITIONS, exception_clauses(rule.criteria), " or ")
    return f"{sentence} Except when {' or '.join(exceptions)}." if exceptions else sentence


def describe_conditions(criteria: Criteria) -> str:
    return " and ".join(_phrases(_CONDITIONS, condition_clauses(criteria), " or "))


def describe_actions(actions: Mapping[str, Any]) -> str:
    return ", ".join(_phrases(_ACTIONS, action_clauses(actions), " and ") + gmail_phrases(actions)) or "do nothing"


def gmail_phrases(actions: Mapping[str, Any]) -> list[str]:
    """The words for the actions in `GMAIL_ONLY`."""
    phrases = [
        (actions.get("never_spam"), "never treat it as junk"),
        (actions.get("important") is True, "give it Gmail's important mark"),
        (actions.get("important") is False, "withhold Gmail's important mark"),
        (actions.get("tab"), f"give it Gmail's category {actions.get('tab', '').title()}"),
    ]
    return [text for given, text in phrases if given]


def _phrases(patterns: Mapping[str, str], clauses: Sequence[Clause], joint: str) -> list[str]:
    return [
        patterns[clause.kind].format(
            joint.join(_value(clause, value) for value in clause.values),
            header=f"the header {clause.header.replace(',', ' or ')}" if clause.header else "a header",
        )
        for clause in clauses
    ]


def _value(clause: Clause, value: str) -> str:
    match clause.control:
        case "date":
            return f"{value} {clock_text(clause.time)}"
        case "flag":
            return DUE_NAMES[value].lower()
        case "importance" | "size":
            return value
    return f"'{path_name(value) if clause.control == 'folder' else value}'"
