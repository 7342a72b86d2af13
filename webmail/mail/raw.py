"""Drafts and sending for clients that write the whole RFC 5322 message themselves."""

from dataclasses import replace
from typing import Any

from webmail.errors import Missing
from webmail.formats.eml import parse_eml
from webmail.formats.html import clean_html
from webmail.formats.letter import Letter
from webmail.mail.access import open_mailbox
from webmail.mail.compose import editable_draft, require_attachable, send_draft
from webmail.mail.delivery import add_message
from webmail.mail.folders import Role
from webmail.mail.identities import find_identity, starting_identity
from webmail.mail.outbox import new_message_id
from webmail.mail.threading import find_thread
from webmail.models import Mailbox, Message
from webmail.store.registry import Arguments, Id, operation
from webmail.store.shared import read_blob, store_letters, store_payloads
from webmail.store.work import Work


class RawMessage(Arguments):
    """It joins `thread` only if its reply headers and its subject agree. It replaces all that `draft` holds."""

    blob: str
    draft: Id | None = None
    thread: Id | None = None
    mailbox: str | None = None


@operation(ticks=False, undoable=False)
def save_raw_draft(work: Work, args: RawMessage) -> dict[str, Any]:
    """Create or replace a draft from a stored RFC 5322 message."""
    draft = _write(work, args)
    return {"draft": draft.number, "thread": draft.thread}


@operation(undoable=False)
def send_raw(work: Work, args: RawMessage) -> dict[str, Any]:
    """Send a stored RFC 5322 message. Its Date and Message-ID are set here."""
    message = _write(work, args)
    send_draft(work, message)
    return {"message": message.number, "thread": message.thread}


def _write(work: Work, args: RawMessage) -> Message:
    draft = editable_draft(work, args.draft) if args.draft else None
    mailbox = draft.mailbox if draft else open_mailbox(work, args.mailbox)
    mine = Message.of(work.episode).filter(mailbox=mailbox)
    if args.thread and not mine.filter(thread=args.thread).exists():
        raise Missing(f"There is no conversation {args.thread}.")
    letter = _read(work, mailbox, args.blob)
    joins = args.thread and find_thread(mailbox, letter) == args.thread
    answered = mine.filter(draft=False, content__message_id=letter.in_reply_to).exclude(content__message_id="")
    parent = answered.order_by("pk").first()
    if draft is None:
        draft = add_message(work, mailbox, letter, Role.DRAFTS, read=True, outgoing=True, draft=True)
    work.update(
        [draft],
        content=store_letters([letter])[0],
        date=work.now,
        parent=parent.number if parent else None,
        thread=args.thread if joins else draft.number,
    )
    return draft


def _read(work: Work, mailbox: Mailbox, blob: str) -> Letter:
    letter, payloads = parse_eml(read_blob(blob), fallback_date=work.now)
    require_attachable(sum(attachment.size for attachment in letter.attachments))
    store_payloads(payloads)
    # Scripts written for Gmail often say "From: me", or leave it out.
    unsigned = "@" not in letter.author.email
    identity = starting_identity(mailbox) if unsigned else find_identity(work.episode, letter.author.email)
    if identity:
        author = identity.address if unsigned or not letter.author.name else letter.author
        letter = replace(letter, author=author, reply_to=letter.reply_to or identity.reply_addresses)
    message_id = new_message_id(work, mailbox)
    return replace(letter, date=work.now, message_id=message_id, html=clean_html(letter.html), raw="", raw_size=0)
