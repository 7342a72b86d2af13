"""Outlook's view of labels: a flat list, with six colored ones that are offered until they are used or deleted."""

from dataclasses import dataclass

from webmail.errors import Conflict, Missing
from webmail.formats.folding import fold
from webmail.mail.access import by_mailbox, find_messages, open_mailbox, rows_of
from webmail.mail.labels import (
    DEFAULT_CATEGORIES,
    Color,
    LabelName,
    attach_label,
    ensure_label,
    find_label,
    follow_in_rules,
)
from webmail.models import Label, Labelling, Mailbox
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

_RETIRED = "retired_categories"


@dataclass(frozen=True)
class Category:
    name: str
    color: str


def categories_of(mailbox: Mailbox) -> list[Category]:
    """By name, the unused defaults among them."""
    retired = mailbox.view.get(_RETIRED)
    pairs = [pair for pair in DEFAULT_CATEGORIES.items() if not (isinstance(retired, list) and pair[0] in retired)]
    pairs += [(label.name, label.color) for label in rows_of(Label, mailbox)]
    found = {fold(name): Category(name, color) for name, color in pairs}
    return [found[key] for key in sorted(found)]


def get_category(mailbox: Mailbox, name: str) -> Category:
    found = next((category for category in categories_of(mailbox) if fold(category.name) == fold(name)), None)
    if found is None:
        raise Missing(f'There is no category "{name}".')
    return found


@operation()
def create_category(
    work: Work, name: LabelName, color: Color = "", messages: Ids | None = None, mailbox: str | None = None
) -> None:
    """Create a category, in the mailboxes of `messages` if given, and put it on them."""
    found = find_messages(work, messages or [])
    for box in by_mailbox(found) or [open_mailbox(work, mailbox)]:
        _require_free(box, name)
        work.create(Label(mailbox=box, name=name, color=color))
    attach_label(work, found, name)


@operation()
def edit_category(work: Work, category: str, name: LabelName, color: Color = "", mailbox: str | None = None) -> None:
    """Give a category a name and a color. The rules that apply it follow."""
    box = open_mailbox(work, mailbox)
    old = get_category(box, category).name
    if fold(name) != fold(old):
        _require_free(box, name)
        _retire(work, box, old)
    work.update([ensure_label(work, box, old)], name=name, color=color)
    follow_in_rules(work, box, {old: name})


@operation()
def delete_category(work: Work, category: str, mailbox: str | None = None) -> None:
    """Delete one category, and take it off its mail."""
    box = open_mailbox(work, mailbox)
    name = get_category(box, category).name
    if label := find_label(box, name):
        work.delete(label.labellings.all())
        work.delete([label])
    _retire(work, box, name)
    follow_in_rules(work, box, {name: ""})


@operation()
def clear_categories(work: Work, messages: Ids) -> None:
    """Take every label or category off messages."""
    keys = {message.pk for message in find_messages(work, messages)}
    work.delete(row for row in Labelling.of(work.episode) if row.message_id in keys)


def _require_free(mailbox: Mailbox, name: str) -> None:
    for category in categories_of(mailbox):
        if fold(category.name) == fold(name):
            raise Conflict(f'The category "{category.name}" already exists. Please try another name.')


def _retire(work: Work, mailbox: Mailbox, name: str) -> None:
    if name.capitalize() in DEFAULT_CATEGORIES:
        retired = mailbox.view.get(_RETIRED)
        names = [*(retired if isinstance(retired, list) else []), name.capitalize()]
        work.update([mailbox], view=mailbox.view | {_RETIRED: names})
