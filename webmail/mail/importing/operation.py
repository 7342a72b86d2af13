"""The operation that takes in one batch of a file. It names each message by its bytes, so that it can be replayed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple, Self

from django.db.models import QuerySet
from pydantic import Field

from webmail.errors import Forbidden, Missing, Refused
from webmail.formats.eml import parse_eml
from webmail.formats.items import Extras, Moment
from webmail.formats.letter import Letter, Payload
from webmail.mail.access import open_mailbox
from webmail.mail.folder_tree import ensure_folder
from webmail.mail.folders import Role
from webmail.mail.importing.items import state_of
from webmail.mail.importing.names import attach_labels
from webmail.mail.labels import LabelName
from webmail.models import Content, Episode, Mailbox, Message
from webmail.models.keys import BLOCK_SIZE
from webmail.store.registry import Arguments, operation
from webmail.store.shared import read_blob, store_contents, store_payloads
from webmail.store.work import Work

BATCH = 500


class Arrival(Arguments):
    blob: str
    written: Moment = Field(description="Stands in if the message states no date.")
    received: Moment
    thread: int = Field(
        gt=-BLOCK_SIZE,
        lt=BLOCK_SIZE,
        description="A conversation's id, or a negative number that the messages of a new one share.",
    )
    nth: int = Field(default=1, ge=1, description="It is left out if the mailbox has this many copies of it already.")
    folder: str = Role.INBOX.value
    labels: tuple[LabelName, ...] = ()
    read: bool = True
    starred: bool = False
    important: bool = False
    extras: Extras = Extras()


class Parsed(NamedTuple):
    content: Content
    payloads: Sequence[Payload]

    @classmethod
    def of(cls, letter: Letter, payloads: Sequence[Payload]) -> Self:
        return cls(Content.from_letter(letter), payloads)


def copies_in(mailbox: Mailbox, fingerprints: Iterable[int]) -> QuerySet[Message]:
    return messages_with(mailbox, Content.objects.filter(fingerprint__in=set(fingerprints)))


def messages_with(mailbox: Mailbox, contents: QuerySet[Content]) -> QuerySet[Message]:
    # Given a join or a key range, SQLite reads the whole mailbox instead of the index of contents.
    keys = Message.objects.filter(content__in=contents.values("pk")).values("pk")
    return Message.objects.filter(pk__in=keys, folder__mailbox=mailbox)


def require_importable(mailbox: Mailbox) -> Mailbox:
    if mailbox.kind == Mailbox.Kind.DATA_FILE:
        raise Forbidden("Mail can't be imported into a data file.")
    return mailbox


def _parse(episode: Episode, mail: list[Arrival], mailbox: str | None) -> list[Parsed]:
    return [Parsed.of(*parse_eml(read_blob(one.blob), one.written)) for one in mail]


@operation(ticks=False, undoable=False, prepare=_parse)
def import_mail(
    work: Work, mail: Annotated[list[Arrival], Field(min_length=1, max_length=BATCH)], mailbox: str | None = None
) -> dict[str, Any]:
    """Add stored RFC 5322 messages with their folders, labels and marks. No rule runs on them."""
    box = require_importable(open_mailbox(work, mailbox))
    parsed: list[Parsed] = work.prepared
    copies = copies_in(box, (one.content.fingerprint for one in parsed))
    held = Counter(copies.values_list("content__fingerprint", flat=True))
    threads = _existing_threads(box, {one.thread for one in mail if one.thread >= 0})
    folders = {path: ensure_folder(work, box, path) for path in dict.fromkeys(one.folder for one in mail)}
    if work.episode.skin == "gmail" and not all(folder.is_system for folder in folders.values()):
        raise Refused("The Gmail skin has only the system folders. Import into Archive, with a label.")
    messages, labels = [], []
    for one, (content, _) in zip(mail, parsed, strict=True):
        if held[content.fingerprint] < one.nth:
            held[content.fingerprint] += 1
            number, folder = work.new_number(), folders[one.folder]
            place = {"mailbox": box, "folder": folder, "thread": threads.setdefault(one.thread, number)}
            messages.append(
                Message(id=work.episode.base + number, content=content, **place, **_state(one, folder.path))
            )
            labels.append(one.labels)
    store_payloads((payload for one in parsed for payload in one.payloads), loose=False)
    store_contents((one.content for one in parsed), loose=False)
    work.create_many(messages)
    attach_labels(work, box, messages, labels)
    return {"imported": len(messages), "threads": [[given, number] for given, number in threads.items() if given < 0]}


def _existing_threads(mailbox: Mailbox, wanted: set[int]) -> dict[int, int]:
    found = set(Message.objects.filter(mailbox=mailbox, thread__in=wanted).values_list("thread", flat=True))
    if missing := wanted - found:
        raise Missing(f"There is no conversation {min(missing)}.")
    return {thread: thread for thread in found}


def _state(one: Arrival, path: str) -> dict[str, Any]:
    if one.extras.send_at:
        raise Refused("An import can't schedule a message to be sent.")
    marks = {"date": one.received, "read": one.read, "starred": one.starred, "important": one.important}
    return state_of(one.extras, path) | marks
