"""Drafts and sending."""

import mimetypes
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from webmail.errors import Conflict, Forbidden, Missing, Refused
from webmail.formats.addresses import is_valid_email, parse_addresses
from webmail.formats.html import clean_html, html_to_text
from webmail.formats.letter import Attachment, Importance, Letter
from webmail.limits import MAX_ATTACHED_BYTES, MAX_RECIPIENTS, size_text
from webmail.mail.access import find_messages, open_mailbox, own_addresses, primary_mailbox
from webmail.mail.delivery import add_message
from webmail.mail.folders import Role, get_folder, place
from webmail.mail.identities import find_identity, starting_identity
from webmail.mail.organise import erase
from webmail.mail.outbox import new_message_id, post
from webmail.mail.replies import Mode, quote_of, references_of, start_of
from webmail.mail.threading import has_room, same_subject
from webmail.models import Blob, Mailbox, Message
from webmail.store.registry import Arguments, Id, Ids, operation
from webmail.store.shared import store_letters
from webmail.store.work import Work

# The built-in table alone: the host's own would make a message differ from one machine to the next.
_TYPES = mimetypes.MimeTypes()


class Attached(Arguments):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    blob: str
    content_type: str = ""


class Composition(Arguments):
    """A field that is left out keeps what the draft has, or what a reply or forward starts with."""

    draft: Id | None = None
    parent: Id | None = Field(None, description="The message that this answers or forwards.")
    mode: Mode = "reply"
    mailbox: str | None = None
    author: str | None = Field(None, alias="from")
    to: list[str] | None = None
    cc: list[str] | None = None
    bcc: list[str] | None = None
    subject: str | None = None
    text: str | None = None
    html: str | None = None
    importance: Importance | None = None
    attachments: list[Attached] | None = None


class Sending(Composition):
    hold: bool = Field(False, description="Let `undo` take the message back until the next operation.")


@operation(ticks=False, undoable=False)
def save_draft(work: Work, args: Composition) -> dict[str, Any]:
    """Create or change a draft. Its addresses are checked when it is sent."""
    draft = write_draft(work, args)
    return {"draft": draft.number, "thread": draft.thread}


@operation()
def send(work: Work, args: Sending) -> dict[str, Any]:
    """Send a new message, a reply, a forward or a draft."""
    # The draft is not part of what an undo takes back: it is what an undone send returns to.
    message = write_draft(work, args)
    work.settle()
    send_draft(work, message, hold=args.hold)
    return {"message": message.number, "thread": message.thread}


@operation()
def discard_draft(work: Work, messages: Ids) -> None:
    """Delete drafts."""
    erase(work, [_require_draft(message) for message in find_messages(work, messages)])


def editable_draft(work: Work, number: int) -> Message:
    draft = _require_draft(find_messages(work, [number])[0])
    if draft.send_at:
        raise Conflict("This message is scheduled. Cancel the send to change it.")
    return draft


def write_draft(work: Work, args: Composition) -> Message:
    draft = editable_draft(work, args.draft) if args.draft else None
    parent = find_messages(work, [args.parent])[0] if args.parent else None
    mailbox = draft.mailbox if draft else parent.mailbox if parent else open_mailbox(work, args.mailbox)
    identity = starting_identity(mailbox, parent.content.letter if parent else None)
    message_id = new_message_id(work, mailbox)
    blank = Letter(identity.address, work.now, message_id=message_id, reply_to=identity.reply_addresses)
    letter = draft.content.letter if draft else blank
    if parent:
        _require_answerable(parent, mailbox)
        original = parent.content.letter
        start = start_of(original, args.mode, own_addresses(mailbox), work.episode.skin)
        replied = "" if args.mode == "forward" else original.message_id
        letter = replace(letter, **vars(start), in_reply_to=replied, references=references_of(original))
        if args.mode == "forward" and not draft:
            quote = quote_of(original, args.mode, work.episode.tz, work.episode.skin)
            letter = replace(letter, html=quote, text=html_to_text(quote))
    letter = _edited(work, letter, args)
    if draft is None:
        draft = add_message(work, mailbox, letter, Role.DRAFTS, read=True, outgoing=True, draft=True)
    if parent is None and draft.parent:
        parent = Message.numbered(work.episode, [draft.parent]).first()
    threaded = parent and same_subject(parent.content.subject, letter.subject) and has_room(parent, draft)
    work.update(
        [draft],
        content=store_letters([letter])[0],
        date=work.now,
        parent=parent.number if parent else draft.parent,
        thread=parent.thread if parent and threaded else draft.number if parent else draft.thread,
    )
    return draft


def check_sendable(work: Work, letter: Letter) -> Letter:
    """The letter as it would go out, with the Sender that the user's rights call for."""
    if not letter.recipients:
        raise Refused("Please specify at least one recipient.")
    if len(letter.recipients) > MAX_RECIPIENTS:
        raise Refused(f"A message can have at most {MAX_RECIPIENTS} recipients.")
    for field, addresses in {"To": letter.to, "Cc": letter.cc, "Bcc": letter.bcc}.items():
        for address in addresses:
            if not is_valid_email(address.email):
                raise Refused(
                    f'The address "{address}" in the "{field}" field was not recognized. '
                    "Please make sure that all addresses are properly formed."
                )
    owner = _owner_of(work, letter.author.email)
    if not (owner and (owner.send_as or owner.send_on_behalf)):
        raise Forbidden(f"You don't have permission to send messages from {letter.author.email}.")
    return replace(letter, sender=None if owner.send_as else primary_mailbox(work.episode).address)


def send_draft(work: Work, draft: Message, *, hold: bool = False) -> None:
    letter = replace(check_sendable(work, draft.content.letter), date=work.now)
    work.update([draft], content=store_letters([letter])[0], draft=False, date=work.now)
    written_in = draft.mailbox
    if written_in.kind == Mailbox.Kind.SHARED and work.episode.skin == "outlook":
        # Exchange keeps a delegate's sent copy in their own mailbox, which has other categories.
        own = primary_mailbox(work.episode)
        work.delete(draft.labellings.all())
        work.update([draft], mailbox=own, folder=get_folder(own, Role.SENT), came_from="")
    else:
        place(work, [draft], Role.SENT)
    post(work, written_in, letter, message=draft.number, hold=hold)


def require_attachable(size: int) -> None:
    if size > MAX_ATTACHED_BYTES:
        raise Refused(f"Attachments can add up to at most {size_text(MAX_ATTACHED_BYTES)}.")


def _require_answerable(parent: Message, mailbox: Mailbox) -> None:
    if parent.draft:
        raise Conflict("A draft can't be answered or forwarded.")
    if parent.mailbox_id != mailbox.pk:
        raise Conflict(f"Message {parent.number} is not in the draft's mailbox, {mailbox.email}.")


def _require_draft(message: Message) -> Message:
    if not message.draft:
        raise Conflict(f"Message {message.number} is not a draft.")
    return message


def _owner_of(work: Work, email: str) -> Mailbox | None:
    return next((box for box in Mailbox.of(work.episode).order_by("pk") if email.lower() in own_addresses(box)), None)


def _edited(work: Work, letter: Letter, args: Composition) -> Letter:
    edits: dict[str, Any] = {"date": work.now, "raw": "", "raw_size": 0}
    for field, typed in {"to": args.to, "cc": args.cc, "bcc": args.bcc}.items():
        if typed is not None:
            edits[field] = tuple(address for text in typed for address in parse_addresses(text))
    if args.author is not None:
        authors = parse_addresses(args.author)
        if len(authors) != 1:
            raise Refused("A message needs exactly one From address.")
        identity = find_identity(work.episode, authors[0].email)
        edits["author"] = identity.address if identity else authors[0]
        edits["reply_to"] = identity.reply_addresses if identity else ()
    if args.subject is not None:
        edits["subject"] = " ".join(args.subject.split())
    if args.html is not None or args.text is not None:
        html = clean_html(args.html or "")
        edits |= {"html": html, "text": html_to_text(html) if args.text is None else args.text}
    if args.importance:
        edits["importance"] = args.importance
    if args.attachments is not None:
        edits["attachments"] = _attachments(args.attachments, letter)
    return replace(letter, **edits)


def _attachments(wanted: list[Attached], letter: Letter) -> tuple[Attachment, ...]:
    sizes = dict(Blob.objects.filter(pk__in=[file.blob for file in wanted]).values_list("hash", "size"))
    attachments = [attachment for attachment in letter.attachments if attachment.inline]
    for file in wanted:
        if file.blob not in sizes:
            raise Missing(f'There is no stored file for "{file.name}".')
        content_type = file.content_type or _TYPES.guess_type(file.name)[0] or "application/octet-stream"
        attachments.append(Attachment(" ".join(file.name.split()), content_type, sizes[file.blob], file.blob))
    require_attachable(sum(sizes[file.blob] for file in wanted))
    return tuple(attachments)
