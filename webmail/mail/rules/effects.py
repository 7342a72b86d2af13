"""What an outcome does to stored messages, apart from sending them on."""

from webmail.mail.flags import set_flag
from webmail.mail.folders import BINS, Role, get_folder, home_of, place, place_each
from webmail.mail.labels import attach_label
from webmail.mail.rules.outcome import Outcome
from webmail.models import Labelling, Message
from webmail.store.work import Work


def carry_out(work: Work, messages: list[Message], outcome: Outcome) -> list[Message]:
    """The messages are of one mailbox. Returns those of which a copy was made."""
    for name in sorted(outcome.labels):
        attach_label(work, messages, name)
    if outcome.folder:
        _move(work, messages, outcome.folder)
    if outcome.flag:
        set_flag(work, messages, outcome.flag)
    wanted = {
        "read": outcome.mark_read or None,
        "starred": outcome.star or None,
        "important": outcome.important,
        "tab": outcome.tab,
        "pinned": outcome.pin or None,
        "importance": outcome.importance,
    }
    if marks := {name: value for name, value in wanted.items() if value is not None}:
        work.update(messages, **marks)
    return [message for path in outcome.copy_to for message in _copy(work, messages, path)]


def _move(work: Work, messages: list[Message], path: str) -> None:
    if path == Role.TRASH or work.episode.skin == "outlook":
        place(work, messages, path)
    else:
        # Gmail's sent mail keeps to its own folder, and what is filed elsewhere has no Inbox left to skip.
        moving = [m for m in messages if path != Role.ARCHIVE or m.folder.path in (Role.INBOX, *BINS)]
        place_each(work, [(message, home_of(message, path)) for message in moving])


def _copy(work: Work, messages: list[Message], path: str) -> list[Message]:
    """A folder that holds the letter already gets no second copy, so a rule can be run again."""
    if not messages:
        return []
    folder = get_folder(messages[0].mailbox, path)
    there = set(Message.objects.filter(folder=folder).values_list("content_id", flat=True))
    originals = [message for message in messages if message.content_id not in there]
    fields = [field.attname for field in Message._meta.concrete_fields if not field.primary_key]
    copies = {
        original.pk: Message(
            **{name: getattr(original, name) for name in fields}
            | {"folder_id": folder.pk, "came_from": Role.INBOX.value if folder.path in BINS else ""}
        )
        for original in originals
    }
    work.create_many(list(copies.values()))
    labellings = Labelling.objects.filter(label__mailbox_id=folder.mailbox_id).order_by("pk")
    work.create_many(
        [
            Labelling(message_id=copies[key].pk, label_id=label)
            for key, label in labellings.values_list("message_id", "label_id")
            if key in copies
        ]
    )
    return originals
