"""Labels, which Outlook calls categories. Operations name them, ignoring case."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator

from webmail.errors import Conflict, Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.access import by_mailbox, find_messages, open_mailbox
from webmail.models import LABEL_COLORS, Label, Labelling, Mailbox, Message, QuickStep, Rule, SearchFolder
from webmail.store.registry import Ids, operation
from webmail.store.statements import select_keys, select_values
from webmail.store.work import Work

MAX_NAME = 225
DEFAULT_CATEGORIES = {f"{c.title()} category": c for c in ("blue", "green", "orange", "purple", "red", "yellow")}
RESERVED = frozenset(
    {"inbox", "sent", "sent mail", "draft", "drafts", "spam", "trash", "starred", "important", "unread", "all mail"}
)


def _tidy_name(name: str) -> str:
    parts = [" ".join(part.split()) for part in name.split("/")]
    name = "/".join(parts)
    if not all(parts):
        raise ValueError("A label needs a name, and so does each part around a slash.")
    if len(name) > MAX_NAME:
        raise ValueError(f"A label's name can have at most {MAX_NAME} characters.")
    if fold(name) in RESERVED:
        raise ValueError(f'You can\'t name a label "{name}": it is a reserved system label.')
    return name


def _known_color(color: str) -> str:
    if color and color not in LABEL_COLORS:
        raise ValueError(f'There is no color "{color}". Choose from {", ".join(LABEL_COLORS)}.')
    return color


LabelName = Annotated[str, AfterValidator(_tidy_name)]
Color = Annotated[str, AfterValidator(_known_color)]


def find_label(mailbox: Mailbox, name: str) -> Label | None:
    wanted = fold(name)
    for key, known in select_values(Label, ("id", "name"), "mailbox_id = %s", [mailbox.pk]):
        if fold(known) == wanted:
            return next(iter(select_keys(Label, [key])), None)
    return None


def get_label(mailbox: Mailbox, name: str) -> Label:
    label = find_label(mailbox, name)
    if label is None:
        raise Missing(f'There is no label "{name}".')
    return label


def ensure_label(work: Work, mailbox: Mailbox, name: str) -> Label:
    color = DEFAULT_CATEGORIES.get(name.capitalize(), "")
    return find_label(mailbox, name) or work.create(Label(mailbox=mailbox, name=name, color=color))


def with_sublabels(label: Label) -> list[Label]:
    labels = Label.objects.filter(mailbox_id=label.mailbox_id).order_by("pk")
    return [other for other in labels if f"{fold(other.name)}/".startswith(f"{fold(label.name)}/")]


def attach_label(work: Work, messages: Iterable[Message], name: str) -> None:
    for mailbox, group in by_mailbox(messages).items():
        label = ensure_label(work, mailbox, name)
        labelled = set(label.labellings.values_list("message_id", flat=True))
        work.create_many([Labelling(message_id=m.pk, label_id=label.pk) for m in group if m.pk not in labelled])


def detach_label(work: Work, messages: Iterable[Message], name: str) -> None:
    for mailbox, group in by_mailbox(messages).items():
        keys = {message.pk for message in group}
        work.delete(row for row in get_label(mailbox, name).labellings.all() if row.message_id in keys)


@operation()
def add_label(work: Work, messages: Ids, label: LabelName) -> None:
    """Put a label on messages, creating it if need be."""
    attach_label(work, find_messages(work, messages), label)


@operation()
def remove_label(work: Work, messages: Ids, label: str) -> None:
    """Take a label off messages."""
    detach_label(work, find_messages(work, messages), label)


@operation()
def create_label(work: Work, name: LabelName, color: Color = "", mailbox: str | None = None) -> dict[str, Any]:
    """Create a label. `Parent/Child` nests it."""
    box = open_mailbox(work, mailbox)
    _require_free(box, name)
    return {"label": work.create(Label(mailbox=box, name=name, color=color)).name}


@operation()
def rename_label(work: Work, label: str, name: LabelName, mailbox: str | None = None) -> None:
    """Rename or re-nest a label. Its sublabels and the rules that apply it follow."""
    box = open_mailbox(work, mailbox)
    old = get_label(box, label)
    if fold(name).startswith(f"{fold(old.name)}/"):
        raise Refused("A label can't be nested under itself.")
    family, depth = with_sublabels(old), old.name.count("/") + 1
    renames = {member.name: "/".join([name, *member.name.split("/")[depth:]]) for member in family}
    if any(len(new) > MAX_NAME for new in renames.values()):
        raise Refused(f"A label's name can have at most {MAX_NAME} characters, and a sublabel's would have more.")
    for member in family:
        _require_free(box, renames[member.name], apart_from=family)
        work.update([member], name=renames[member.name])
    follow_in_rules(work, box, renames)


@operation(ticks=False)
def style_label(
    work: Work, label: str, color: Color | None = None, hidden: bool | None = None, mailbox: str | None = None
) -> None:
    """Change a label's color (an empty one removes it), or whether the label list shows it."""
    values = {name: value for name, value in {"color": color, "hidden": hidden}.items() if value is not None}
    if not values:
        raise Refused("Give a color or hidden.")
    work.update([get_label(open_mailbox(work, mailbox), label)], **values)


@operation()
def delete_label(work: Work, label: str, mailbox: str | None = None) -> None:
    """Delete a label and its sublabels. The mail stays."""
    box = open_mailbox(work, mailbox)
    family = with_sublabels(get_label(box, label))
    work.delete(Labelling.objects.filter(label__in=family))
    work.delete(family)
    follow_in_rules(work, box, {member.name: "" for member in family})


def _require_free(mailbox: Mailbox, name: str, apart_from: Iterable[Label] = ()) -> None:
    taken = find_label(mailbox, name)
    if taken and taken not in apart_from:
        raise Conflict(f'The label "{taken.name}" already exists. Please try another name.')


def follow_in_rules(work: Work, mailbox: Mailbox, renames: dict[str, str]) -> None:
    renames = {fold(old): new for old, new in renames.items()}
    acting: list[Rule | QuickStep] = [*mailbox.rules.order_by("pk"), *mailbox.quick_steps.order_by("pk")]
    for rule in acting:
        if labels := rule.actions.get("labels"):
            kept = [new for name in labels if (new := renames.get(fold(name), name))]
            work.update([rule], actions=rule.actions | {"labels": kept})
    for model in (Rule, SearchFolder):
        for row in model.objects.filter(mailbox=mailbox).order_by("pk"):
            lists = {key: row.criteria[key] for key in ("conditions", "exceptions") if key in row.criteria}
            followed = {key: [_followed(each, renames) for each in conditions] for key, conditions in lists.items()}
            work.update([row], criteria=row.criteria | followed)


def _followed(condition: dict[str, Any], renames: dict[str, str]) -> dict[str, Any]:
    """A deleted category stays in a condition, since dropping it would widen the rule."""
    if condition["kind"] != "category":
        return condition
    return condition | {"values": [renames.get(fold(name)) or name for name in condition["values"]]}
