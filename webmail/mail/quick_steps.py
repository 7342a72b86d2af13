"""Quick Steps: several actions under one button. They have no conditions, and never run by themselves."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from webmail.errors import Conflict, Refused
from webmail.formats.folding import fold
from webmail.mail.access import by_mailbox, find_messages, open_mailbox, require_access
from webmail.mail.folder_tree import ensure_folder
from webmail.mail.folders import Role
from webmail.mail.labels import ensure_label
from webmail.mail.naming import tidy_name
from webmail.mail.rules.effects import carry_out
from webmail.mail.rules.outcome import Outcome
from webmail.mail.rules.spec import Actions, paths_of
from webmail.models import Labelling, Mailbox, Message, QuickStep
from webmail.store.registry import Id, Ids, operation
from webmail.store.work import Work

SHORTCUTS = range(5, 10)
_FOR_RULES_ONLY = ("star", "never_spam", "important", "tab", "forward", "redirect", "sweep")


class StepActions(Actions):
    """A rule's actions, less those that send mail or belong to Gmail, and with two that only a Quick Step has."""

    mark_unread: bool = False
    clear_labels: bool = Field(default=False, description="Done before `labels` are put on.")

    @model_validator(mode="after")
    def _fits_a_quick_step(self) -> Self:
        if unfit := [name for name in _FOR_RULES_ONLY if name in self.to_json()]:
            raise ValueError(f'A quick step has no action "{unfit[0]}".')
        if self.mark_read and self.mark_unread:
            raise ValueError("A quick step can't mark messages as both read and unread.")
        return self


@operation()
def save_quick_step(
    work: Work,
    name: Annotated[str, AfterValidator(lambda name: tidy_name(name, "quick step"))],
    actions: StepActions,
    description: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)] = "",
    shortcut: Annotated[int, Field(strict=True, ge=SHORTCUTS[0], le=SHORTCUTS[-1])] | None = None,
    quick_step: Id | None = None,
    mailbox: str | None = None,
) -> dict[str, Any]:
    """Create a Quick Step, or replace one. Its folders and categories are created if need be."""
    found = _find(work, quick_step) if quick_step else None
    box = found.mailbox if found else open_mailbox(work, mailbox)
    for other in QuickStep.objects.filter(mailbox=box).order_by("pk"):
        if other != found and fold(other.name) == fold(name):
            raise Conflict(f'A quick step named "{other.name}" already exists.')
        if other != found and shortcut and other.shortcut == shortcut:
            raise Conflict(f'The quick step "{other.name}" already has the shortcut Ctrl+Shift+{shortcut}.')
    if not actions.to_json():
        raise Refused("A quick step needs at least one action.")
    stored = _resolved(work, box, actions).to_json()
    values = {"name": name, "description": description, "shortcut": shortcut, "actions": stored}
    if found:
        work.update([found], **values)
    return {"quick_step": (found or work.create(QuickStep(mailbox=box, **values))).number}


@operation()
def delete_quick_step(work: Work, quick_step: Id) -> None:
    """Delete a Quick Step. What it has done to mail stays."""
    work.delete([_find(work, quick_step)])


@operation()
def run_quick_step(work: Work, quick_step: Id, messages: Ids) -> None:
    """Do all of a Quick Step's actions to messages, as one step."""
    step = _find(work, quick_step)
    actions = StepActions.model_validate(step.actions)
    outcome = Outcome(
        **actions.model_dump(include={"folder", "mark_read", "flag", "pin", "importance"}),
        labels=frozenset(actions.labels),
        copy_to=(actions.copy_to,) if actions.copy_to else (),
    )
    for mailbox, group in by_mailbox(find_messages(work, messages)).items():
        if lost := actions.lost_folder(paths_of(mailbox)):
            raise Refused(f'The quick step "{step.name}" needs the folder "{lost}", which is not in {mailbox.email}.')
        if actions.clear_labels:
            _clear_labels(work, group, kept=actions.labels)
        if actions.mark_unread:
            work.update(group, read=False)
        carry_out(work, group, outcome)


def _find(work: Work, number: int) -> QuickStep:
    found = work.get(QuickStep, number)
    require_access(work, found.mailbox)
    return found


def _resolved(work: Work, mailbox: Mailbox, actions: StepActions) -> StepActions:
    """The actions with each folder and category spelt as the mailbox has it."""
    wanted = {"folder": actions.folder, "copy_to": actions.copy_to}
    paths = {key: ensure_folder(work, mailbox, path).path for key, path in wanted.items() if path is not None}
    for path in paths.values():
        if path in (Role.DRAFTS, Role.SENT, Role.RECOVERABLE):
            raise Refused(f"A quick step can't put mail in {path}.")
    labels = list(dict.fromkeys(ensure_label(work, mailbox, name).name for name in actions.labels))
    return actions.model_copy(update=paths | {"labels": labels})


def _clear_labels(work: Work, messages: list[Message], kept: list[str]) -> None:
    keys, names = {message.pk for message in messages}, set(map(fold, kept))
    rows = Labelling.of(work.episode).select_related("label")
    work.delete(row for row in rows if row.message_id in keys and fold(row.label.name) not in names)
