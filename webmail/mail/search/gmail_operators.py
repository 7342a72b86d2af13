"""What each of Gmail's operators means for one value."""

from collections.abc import Sequence

from webmail.formats.folding import fold
from webmail.mail.search.facts import Scope
from webmail.mail.search.gmail_values import read_age, read_moment, read_size
from webmail.mail.search.predicates import (
    EVERYTHING,
    NOTHING,
    Anywhere,
    Before,
    Contains,
    HasFiles,
    InFolder,
    InTab,
    Is,
    Labelled,
    Larger,
    Not,
    Predicate,
    Waiting,
    all_of,
    any_of,
    label_key,
)
from webmail.mail.search.terms import EVERYWHERE, has_person, has_phrase, header_mentions
from webmail.models import Message

PEOPLE = {"from": ("from",), "to": ("to", "cc", "bcc"), "cc": ("cc",), "bcc": ("bcc",)}
PLACES: dict[str, Sequence[str]] = {"": EVERYWHERE, "subject": ("subject",), "filename": ("files",), **PEOPLE}

# Names that no label can have, so they mean the same after `in:`, `is:` and `label:`.
_SYSTEM: dict[str, Predicate] = {
    "inbox": InFolder("Inbox"),
    "spam": InFolder("Junk"),
    "trash": InFolder("Trash"),
    **dict.fromkeys(("sent", "sent-mail"), all_of([Is("outgoing"), Not(Is("draft"))])),
    **dict.fromkeys(("draft", "drafts"), all_of([Is("draft"), Not(Waiting("send_at"))])),
    "starred": Is("starred"),
    "important": Is("important"),
    "unread": Not(Is("read")),
    "all-mail": EVERYTHING,
}
_IN_AND_IS: dict[str, Predicate] = {
    **_SYSTEM,
    "read": Is("read"),
    "muted": Is("muted"),
    "unstarred": Not(Is("starred")),
    "archive": InFolder("Archive"),
    "all": EVERYTHING,
    "anywhere": Anywhere(),
    "snoozed": Waiting("snoozed_until"),
    "scheduled": Waiting("send_at"),
    **dict.fromkeys(("chat", "chats"), NOTHING),
}
_LINKS = {
    "drive": ("drive.google.com/", "docs.google.com/"),
    "document": ("docs.google.com/document/",),
    "spreadsheet": ("docs.google.com/spreadsheets/",),
    "presentation": ("docs.google.com/presentation/",),
    "youtube": ("youtube.com/", "youtu.be/"),
}
_OTHER_STARS = (
    *("orange-star", "red-star", "purple-star", "blue-star", "green-star", "red-bang", "yellow-bang"),
    *("orange-guillemet", "green-check", "blue-info", "purple-question"),
)
_HAS: dict[str, Predicate] = {
    **dict.fromkeys(("attachment", "attachments"), HasFiles()),
    "userlabels": Labelled(),
    "nouserlabels": Not(Labelled()),
    "yellow-star": Is("starred"),
    **dict.fromkeys(_OTHER_STARS, NOTHING),
    **{name: any_of(Contains("text_body", link) for link in links) for name, links in _LINKS.items()},
}
_CATEGORIES: dict[str, Predicate] = {
    **{tab: InTab(tab) for tab in Message.Tab.values},
    "personal": InTab("primary"),
    **dict.fromkeys(("reservations", "purchases"), NOTHING),
}
_LIST_HEADERS = ("List-Id", "List-Post", "Mailing-List")


def meaning(operator: str, value: str, scope: Scope) -> Predicate | None:
    """`operator` is empty for a plain word. None if the value is only punctuation."""
    if operator in PEOPLE:
        return has_person(value, PEOPLE[operator], scope.me)
    if operator in PLACES:
        return has_phrase(value, PLACES[operator])
    if not fold(value):
        return None
    return _condition(operator, fold(value), scope) or has_phrase(f"{operator}:{value}")


def _condition(operator: str, value: str, scope: Scope) -> Predicate | None:
    match operator:
        case "label":
            return _SYSTEM.get(label_key(value), Labelled(value))
        case "in":
            return _IN_AND_IS.get(label_key(value), Labelled(value))
        case "is":
            return _IN_AND_IS.get(value)
        case "has":
            return _HAS.get(value)
        case "category":
            return _CATEGORIES.get(value)
        case "list":
            # A list's id is its address with a dot for the @.
            return any_of(header_mentions(_LIST_HEADERS, text) for text in (value, value.replace("@", ".")))
        case "deliveredto":
            return _delivered_to(value, scope)
        case "replyto":
            return header_mentions(["Reply-To"], value)
        case "rfc822msgid":
            return Contains("text_headers", f"\nmessage-id: <{value.strip('<>')}>\n")
        case "size" | "larger" | "smaller" if (size := read_size(value)) is not None:
            return Not(Larger(size - 1)) if operator == "smaller" else Larger(size)
        case "before" | "older" | "after" | "newer" if moment := read_moment(value, scope.zone):
            return Before(moment) if operator in ("before", "older") else Not(Before(moment))
        case "older_than" | "newer_than" if moment := read_age(value, scope.now, scope.zone):
            return Before(moment) if operator == "older_than" else Not(Before(moment))
    return None


def _delivered_to(value: str, scope: Scope) -> Predicate:
    stamped = [
        header_mentions(["Delivered-To"], address) for address in (sorted(scope.me) if value == "me" else [value])
    ]
    if value != "me" and value not in scope.me:
        return any_of(stamped)
    # Mail without the header still reached this mailbox, and so its address.
    unstamped = all_of([Not(Is("outgoing")), Not(Contains("text_headers", "\ndelivered-to:"))])
    return any_of([*stamped, unstamped])
