"""What a reader's item becomes in a mailbox, whether it is imported or is a task's background."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.formats.items import Extras, Item, Skipped
from webmail.formats.mime import build_eml
from webmail.mail.folders import Role


def with_bytes(item: Item | Skipped) -> Item | Skipped:
    """A PST holds fields and no RFC 5322 bytes. They are made here, for the journal to name and an export to give."""
    if isinstance(item, Skipped) or item.letter.raw:
        return item
    files = {payload.hash: payload.read() for payload in item.payloads}
    try:
        letter, payloads = parse_eml(build_eml(item.letter, files.__getitem__), item.letter.date)
    except Refused as error:
        return Skipped(item.where, str(error))
    return replace(item, letter=letter, payloads=tuple(payloads))


def copy_key(item: Item) -> int:
    """The same for the same bytes in the same place, which a file may hold twice."""
    return hash((item.letter.raw, item.received, item.folder, item.number))


def place_of(item: Item, skin: str, path_of: Callable[[Sequence[str]], str]) -> tuple[str, tuple[str, ...]]:
    """Its folder and labels. Gmail has only the system folders, so there any other becomes a label."""
    names, gmail = item.folder or (Role.INBOX.value,), skin == "gmail"
    path = "/".join(names)
    if item.number and path == Role.RECOVERABLE:
        return Role.TRASH.value if gmail else path, item.labels
    if not gmail:
        return path_of(names), item.labels
    if path in Role.values and path != Role.RECOVERABLE:
        return path, item.labels
    return names[0] if names[0] in (Role.SENT, Role.JUNK, Role.TRASH) else Role.ARCHIVE.value, (*item.labels, path)


def state_of(extras: Extras, path: str) -> dict[str, Any]:
    """The fields of a message with these extras, in this folder."""
    draft = path == Role.DRAFTS or bool(extras.draft)
    sent = path.partition("/")[0] == Role.SENT if extras.outgoing is None else extras.outgoing
    return dict(extras) | {"draft": draft, "outgoing": draft or sent}
