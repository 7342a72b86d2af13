"""Google's ids for messages, threads, drafts and labels, to and from rows and their numbers."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from webmail.errors import Refused
from webmail.models import Episode, Folder, Label, Mailbox, Message

Role = Folder.Role

FOLDERS = {"INBOX": Role.INBOX.value, "SPAM": Role.JUNK.value, "TRASH": Role.TRASH.value}
MARKS = {"UNREAD": ("read", False), "STARRED": ("starred", True), "IMPORTANT": ("important", True)}
"""The field of a message that each label stands for, and its value where the message has the label."""
TABS = {f"CATEGORY_{'PERSONAL' if tab == 'primary' else tab.upper()}": tab for tab in Message.Tab.values}
SYSTEM_LABELS = (*FOLDERS, "SENT", "DRAFT", *MARKS, *TABS)
STATE = ("read", "starred", "important", "tab", "outgoing", "draft")
"""The fields that `label_ids` reads."""


def hex_id(number: int) -> str:
    """The id of a message or thread."""
    return f"{number:016x}"


def from_hex_id(text: str) -> int:
    if not re.fullmatch("[0-9a-fA-F]{1,16}", text):
        raise Refused(f"Invalid id value: {text}")
    return int(text, 16)


def history_id(episode: Episode) -> str:
    """Journal entry n is history record n + 1, so that an untouched mailbox has an id too."""
    return str(episode.entries + 1)


def label_id(number: int) -> str:
    return f"Label_{number}"


def user_labels(mailbox: Mailbox) -> dict[str, Label]:
    return {label_id(label.number): label for label in Label.objects.filter(mailbox=mailbox).order_by("pk")}


def named_labels(mailbox: Mailbox, ids: Iterable[str]) -> list[Label]:
    """The user's labels among `ids`. An id that is neither one of them nor a system label is refused."""
    known, wanted = user_labels(mailbox), [each for each in dict.fromkeys(ids) if each not in SYSTEM_LABELS]
    if unknown := [each for each in wanted if each not in known]:
        raise Refused(f"Invalid label: {unknown[0]}")
    return [known[each] for each in wanted]


def label_ids(state: Mapping[str, Any], folder: str, labels: Iterable[int] = ()) -> list[str]:
    """The labels of a message, from its fields, its folder's path and the numbers of the user's labels on it."""
    ids = [name for name, (field, value) in MARKS.items() if state[field] == value]
    ids += [label_id(number) for number in sorted(labels)]
    if state["outgoing"] or state["draft"]:
        ids.append("DRAFT" if state["draft"] else "SENT")
    ids += [name for name, tab in TABS.items() if tab == state["tab"] and not (state["outgoing"] and tab == "primary")]
    return ids + [name for name, path in FOLDERS.items() if path == folder]
