"""`addLabelIds` and `removeLabelIds`, as one operation."""

from pydantic import Field

from webmail.api.calls import Body, Call, Json
from webmail.api.errors import Unsupported
from webmail.api.ids import FOLDERS, MARKS, TABS, named_labels
from webmail.errors import Refused
from webmail.mail.relabelling import relabel

MAX_LABELS = 100


class LabelChange(Body):
    add_label_ids: list[str] = Field([], max_length=MAX_LABELS)
    remove_label_ids: list[str] = Field([], max_length=MAX_LABELS)


UNTRASH = LabelChange(remove_label_ids=["TRASH"])


def change_labels(call: Call, messages: list[int], change: LabelChange) -> None:
    add, remove = change.add_label_ids, change.remove_label_ids
    if not (add or remove):
        raise Refused("No label updates provided: give addLabelIds or removeLabelIds.")
    if fixed := [name for name in ("SENT", "DRAFT") if name in add + remove]:
        raise Refused(f"Invalid label: {fixed[0]}")
    if both := [name for name in add if name in remove]:
        raise Refused(f"Cannot both add and remove the same label: {both[0]}")
    args: Json = {
        "add_labels": [label.name for label in named_labels(call.mailbox, add)],
        "remove_labels": [label.name for label in named_labels(call.mailbox, remove)],
        "enter": _one_of(FOLDERS, add),
        "leave": [path for name, path in FOLDERS.items() if name in remove],
        "tab": _one_of(TABS, add),
        "leave_tabs": [tab for name, tab in TABS.items() if name in remove],
    }
    if "CATEGORY_PERSONAL" in remove and not args["tab"]:
        raise Unsupported("Removing CATEGORY_PERSONAL without adding another category")
    marks = {field: value == (name in add) for name, (field, value) in MARKS.items() if name in add + remove}
    call.act(relabel, messages=messages, **{name: value for name, value in args.items() if value}, **marks)


def _one_of(choices: dict[str, str], added: list[str]) -> str | None:
    names = [name for name in choices if name in added]
    if len(names) > 1:
        raise Unsupported(f"Adding both {names[0]} and {names[1]}")
    return choices[names[0]] if names else None
