"""What the pages say about a filter."""

from webmail.mail.folders import Role
from webmail.mail.rules.conditions import LABELS, Condition
from webmail.mail.rules.spec import Actions, Criteria
from webmail.mail.search.gmail_syntax import operator_of, read
from webmail.mail.search.panel import Panel


def describe_criteria(criteria: Criteria) -> str:
    """What follows "Matches:". A filter from Thunderbird has conditions, which no search can spell."""
    wanted = " and ".join(filter(None, [criteria.query_text(), *map(_condition, criteria.conditions)]))
    return f"{wanted}, unless {' or '.join(map(_condition, criteria.exceptions))}" if criteria.exceptions else wanted


def _condition(condition: Condition) -> str:
    label = "All messages" if condition.kind == "all" else LABELS[condition.kind]
    if condition.header:
        label = label.replace("Message header", condition.header.replace(",", " or "))
    values = (f"{value} KB" if condition.kind.startswith("size_") else f'"{value}"' for value in condition.values)
    return f"{label} {' or '.join(values)}".strip()


def describe(actions: Actions, *, stop: bool = False) -> str:
    """What follows "Do this:"."""
    elsewhere = actions.folder not in (None, Role.ARCHIVE, Role.TRASH)
    phrases = [
        (actions.folder == Role.ARCHIVE, "Skip Inbox"),
        (elsewhere, f'Move to "{actions.folder}"'),
        (actions.mark_read, "Mark as read"),
        (actions.star, "Star it"),
        *((True, f'Apply label "{name}"') for name in actions.labels),
        *((True, f"Forward to {address}") for address in actions.forward),
        (actions.folder == Role.TRASH, "Delete it"),
        (actions.never_spam, "Never send it to Spam"),
        (actions.important is True, "Mark it as important"),
        (actions.important is False, "Never mark it as important"),
        (actions.tab is not None, f"Categorize as {(actions.tab or '').title()}"),
        (stop, "Skip later filters"),
    ]
    return ", ".join(phrase for applies, phrase in phrases if applies)


def warnings_for(panel: Panel, criteria: Criteria) -> list[str]:
    """The ways in which the filter will not do what the same search does."""
    tree = read(criteria.query_text())
    operators = {operator_of(field) for field in tree.find_data("field")} if tree else set()
    warnings = []
    if operators & {"label", "in", "is"}:
        warnings.append(
            'Filters that use "label:", "in:" or "is:" are not recommended. A filter sees a message as it arrives, '
            "before it has been labelled, moved, read or starred."
        )
    if panel.date or panel.where:
        warnings.append('"Date within" and "Search" are for searching only, and are not part of this filter.')
    return warnings
