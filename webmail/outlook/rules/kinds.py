"""The kinds of row that an editor offers, and the control that each has."""

from webmail.mail.rules import conditions

CONDITION_MENU = {
    "People": ("from", "to"),
    "My name is": (
        *("sent_to_me", "sent_cc_me", "sent_only_cc_me"),
        *("sent_to_or_cc_me", "not_sent_to_me", "sent_only_to_me"),
    ),
    "Subject": ("subject_contains", "subject_begins", "subject_or_body_contains"),
    "Keywords": ("body_contains", "sender_contains", "recipient_contains", "header_contains"),
    "Marked with": ("importance", "category", "flagged", "unread"),
    "Message includes": ("has_attachment",),
    "Message size": ("size_at_least", "size_at_most"),
    "Received": ("received_before", "received_after"),
    "All messages": ("all",),
}
ACTION_MENU = {
    "Organize": ("move", "copy", "delete", "pin"),
    "Mark message": ("mark_read", "junk", "importance", "categorize", "flag"),
    "Route": ("forward", "redirect"),
}
MENUS: dict[str, dict[str, tuple[str, ...]]] = {
    "condition": dict(CONDITION_MENU),
    "exception": {heading: kinds for heading, kinds in CONDITION_MENU.items() if kinds != ("all",)},
    "action": dict(ACTION_MENU),
    "step": {
        "Organize": ACTION_MENU["Organize"],
        "Mark message": ("mark_read", "mark_unread", "importance", "categorize", "clear_labels", "flag"),
    },
}
"""By group. A `step` is an action of a Quick Step."""

SEARCH = "search"
"""Stands for criteria in Gmail's syntax, which an operation can give a rule. No menu offers it."""

CONDITION_LABELS = conditions.LABELS | {SEARCH: "Matches the search"}
ACTION_LABELS = {
    "move": "Move to",
    "copy": "Copy to",
    "delete": "Delete",
    "pin": "Pin to top",
    "mark_read": "Mark as read",
    "mark_unread": "Mark as unread",
    "junk": "Mark as Junk",
    "importance": "Mark with importance",
    "categorize": "Categorize",
    "clear_labels": "Clear categories",
    "flag": "Flag for follow-up",
    "forward": "Forward to",
    "redirect": "Redirect to",
}
IMPORTANCES = {"high": "High", "normal": "Normal", "low": "Low"}
GMAIL_ONLY = ("never_spam", "important", "tab")
"""The actions that an imported filter can have, and that the editor has no row for."""
CONTROLS = {
    **dict.fromkeys(
        (kind for kind in conditions.LABELS if kind.endswith(("_contains", "_begins", "_ends", "_is"))), "words"
    ),
    **dict.fromkeys(("from", "to", "forward", "redirect"), "people"),
    **dict.fromkeys(("move", "copy"), "folder"),
    **dict.fromkeys(("category", "categorize"), "category"),
    **dict.fromkeys(("size_at_least", "size_at_most"), "size"),
    **dict.fromkeys(("received_before", "received_after"), "date"),
    "importance": "importance",
    "flag": "flag",
    SEARCH: "search",
}
"""A kind that is not here takes no value."""
