"""A mailbox as an mbox file, from which an import gives the same mail."""

from collections.abc import Iterator

from webmail.errors import Missing
from webmail.formats.items import Extras, Item
from webmail.formats.mbox import write_mbox
from webmail.models import Labelling, Mailbox, Message
from webmail.store.shared import read_blob

_BATCH = 100


def export_mbox(mailbox: Mailbox) -> Iterator[bytes]:
    """The file's bytes, a message at a time. It takes no lock, so mail that changes meanwhile is written as found."""
    return write_mbox(_items(mailbox), read_blob)


def _items(mailbox: Mailbox) -> Iterator[Item]:
    keys = list(mailbox.messages.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(keys), _BATCH):
        batch = keys[start : start + _BATCH]
        labels: dict[int, list[str]] = {}
        for key, name in Labelling.objects.filter(message__in=batch).values_list("message", "label__name"):
            labels.setdefault(key, []).append(name)
        messages = Message.objects.filter(pk__in=batch).select_related("content", "folder").order_by("pk")
        for message in messages.defer("content__words_body", "content__text_body"):
            yield _item(message, sorted(labels.get(message.pk, [])))
    if not Mailbox.objects.filter(pk=mailbox.pk).exists():
        raise Missing("The mailbox was deleted during the export.")


def _item(message: Message, labels: list[str]) -> Item:
    return Item(
        message.content.letter,
        message.date,
        folder=tuple(message.folder.path.split("/")),
        labels=tuple(labels),
        read=message.read,
        starred=message.starred,
        important=message.important,
        thread=str(message.thread),
        extras=Extras.model_validate(message, from_attributes=True),
        number=message.number,
    )
