"""Sending arriving mail on. A mailbox passes a letter on once, which ends any loop."""

from collections.abc import Sequence
from dataclasses import replace

from webmail.formats.html import html_to_text
from webmail.formats.letter import Address, Letter
from webmail.mail.outbox import new_message_id, post_automatic
from webmail.mail.replies import quote_of, start_of
from webmail.mail.rules.outcome import Outcome
from webmail.models import Mailbox, Message
from webmail.store.work import Work

FORWARDED_FOR = "X-Forwarded-For"


def pass_on(work: Work, message: Message, outcome: Outcome) -> None:
    """Gmail's forward keeps the original From, as Outlook's redirect does. Outlook's forward is a new message."""
    letter, mailbox = message.content.letter, message.mailbox
    stamp = (FORWARDED_FOR, mailbox.email)
    if stamp in letter.headers:
        return
    rewritten = outcome.forward if work.episode.skin == "outlook" else ()
    if rewritten:
        stamps = tuple(header for header in letter.headers if header[0] == FORWARDED_FOR)
        headers = (*stamps, stamp, ("Auto-Submitted", "auto-generated"))
        forward = replace(_forward_of(work, mailbox, letter, rewritten), headers=headers)
        post_automatic(work, mailbox, forward, because=letter, recipients=list(rewritten))
    if unchanged := [*outcome.redirect, *(to for to in outcome.forward if to not in rewritten)]:
        copy = replace(letter, bcc=(), headers=(*letter.headers, stamp))
        post_automatic(work, mailbox, copy, because=letter, recipients=unchanged)


def _forward_of(work: Work, mailbox: Mailbox, letter: Letter, recipients: Sequence[str]) -> Letter:
    start = start_of(letter, "forward", frozenset(), "outlook")
    quote = quote_of(letter, "forward", work.episode.tz, "outlook")
    return Letter(
        author=mailbox.address,
        date=work.now,
        subject=start.subject,
        text=html_to_text(quote),
        html=quote,
        to=tuple(map(Address, recipients)),
        message_id=new_message_id(work, mailbox),
        importance=letter.importance,
        attachments=start.attachments,
    )
