"""Furnishing a mailbox with mail that did not arrive, but is simply there."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import AfterValidator

from webmail.errors import Refused
from webmail.formats.eml import parse_eml
from webmail.mail.access import open_mailbox
from webmail.mail.delivery import add_message
from webmail.mail.folder_tree import ensure_folder
from webmail.mail.folders import Role
from webmail.mail.labels import LabelName, attach_label
from webmail.store.registry import operation
from webmail.store.shared import read_blob, store_payloads
from webmail.store.work import Work


def _within_reach(date: datetime) -> datetime:
    if not 1971 <= date.year <= 2999:
        raise ValueError("The date must be within the years 1971 to 2999.")
    return date


@operation(ticks=False, undoable=False, world_only=True)
def place_mail(
    work: Work,
    blob: str,
    folder: str = "Inbox",
    labels: tuple[LabelName, ...] = (),
    date: Annotated[datetime, AfterValidator(_within_reach)] | None = None,
    read: bool | None = None,
    starred: bool = False,
    mailbox: str | None = None,
) -> dict[str, Any]:
    """Put a stored RFC 5322 message in a folder, creating that and its labels if need be. No rule runs on it."""
    if date and date.tzinfo is None:
        date = date.replace(tzinfo=work.episode.tz)
    letter, payloads = parse_eml(read_blob(blob), fallback_date=date or work.now)
    store_payloads(payloads)
    box = open_mailbox(work, mailbox)
    target = ensure_folder(work, box, folder)
    if work.episode.skin == "gmail" and (not target.is_system or target.path == Role.RECOVERABLE):
        raise Refused(f'The Gmail skin has no folder "{target.path}". Place the message in Archive, with a label.')
    outgoing = target.path in (Role.SENT, Role.DRAFTS)
    message = add_message(
        work,
        box,
        letter,
        target.path,
        date=date or letter.date,
        read=outgoing if read is None else read,
        starred=starred,
        outgoing=outgoing,
        draft=target.path == Role.DRAFTS,
    )
    for name in labels:
        attach_label(work, [message], name)
    return {"message": message.number}
