"""Automatic replies: Outlook's, and Gmail's vacation responder. Who may be answered follows RFC 3834."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, Literal, Self

from webmail.errors import Forbidden, Refused
from webmail.formats.addresses import is_valid_email, one_line
from webmail.formats.letter import Address, Letter
from webmail.mail.access import open_mailbox, rows_of
from webmail.mail.folders import Role
from webmail.mail.outbox import new_message_id, post_automatic
from webmail.mail.replies import references_of
from webmail.mail.threading import base_subject
from webmail.models import Contact, Mailbox, Message, Responder
from webmail.store.registry import Arguments, operation
from webmail.store.work import WORLD, Work

AUTO_REPLY = "auto_reply"
GMAIL_PAUSE = timedelta(days=4)
MAX_TEXT = 10_000
MAX_SUBJECT = 250
YEARS = range(1900, 3001)

Audience = Literal["none", "contacts", "all"]

_ROBOT = re.compile(r"(?:mailer-daemon|postmaster|owner-[^@]*|[^@]*-(?:request|bounces)(?:\+[^@]*)?)@")
_UNANSWERED = {
    "auto-submitted": r"^(?!no\b)",
    "precedence": r"^(?:bulk|list|junk|auto_reply)\b",
    "x-auto-response-suppress": r"\b(?:oof|all)\b",
}


@dataclass(frozen=True)
class Away:
    """A responder as plain data. Its period holds `start` but not `end`, and either may be open."""

    enabled: bool = False
    start: datetime | None = None
    end: datetime | None = None
    subject: str = ""
    inside_text: str = ""
    inside_audience: str = "all"
    outside_text: str = ""
    outside_audience: str = "all"
    answered: Mapping[str, str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, row: Responder | None) -> Self:
        return cls(**{each.name: getattr(row, each.name) for each in fields(cls)}) if row else cls()

    def is_active(self, now: datetime) -> bool:
        return self.enabled and (self.start is None or self.start <= now) and (self.end is None or now < self.end)


def responder_of(mailbox: Mailbox) -> Responder | None:
    return next(iter(rows_of(Responder, mailbox)), None)


def away_of(mailbox: Mailbox) -> Away:
    return Away.of(responder_of(mailbox))


def reply_for(
    away: Away, letter: Letter, now: datetime, me: Address, contacts: Collection[str], skin: str
) -> Letter | None:
    """The reply to a letter that reaches `me` at `now` and is not spam. `contacts` are addresses in lower case."""
    to = _return_address(letter)
    if not away.is_active(now) or not _may_answer(letter, to, me):
        return None
    if (last := away.answered.get(to)) and (skin == "outlook" or now - datetime.fromisoformat(last) < GMAIL_PAUSE):
        return None
    inside = letter.author.domain == me.domain
    audience, text = (away.inside_audience, away.inside_text) if inside else (away.outside_audience, away.outside_text)
    if audience == "none" or (audience == "contacts" and letter.author.email.lower() not in contacts):
        return None
    if skin == "outlook":
        subject = f"Automatic reply: {letter.subject}"
    else:
        subject = f"{away.subject} Re: {base_subject(letter.subject)}"
    return Letter(
        me,
        now,
        subject.strip(),
        text,
        to=(letter.author if letter.author.email.lower() == to else Address(to),),
        in_reply_to=letter.message_id,
        references=references_of(letter),
        headers=(("Auto-Submitted", "auto-replied"), ("X-Auto-Response-Suppress", "All")),
    )


def _return_address(letter: Letter) -> str:
    """Empty for a bounce, whose return path is `<>`."""
    paths = (value for name, value in letter.headers if name.lower() == "return-path")
    return next(paths, letter.author.email).rpartition("<")[2].partition(">")[0].strip().lower()


def _may_answer(letter: Letter, to: str, me: Address) -> bool:
    mine, senders = me.email.lower(), (to, letter.author.email.lower())
    if not is_valid_email(to) or mine in senders or any(map(_ROBOT.match, senders)):
        return False
    for name, value in ((name.lower(), value.strip().lower()) for name, value in letter.headers):
        if name.startswith("list-") or (name in _UNANSWERED and re.search(_UNANSWERED[name], value)):
            return False
    return any(address.email.lower() == mine for address in letter.recipients)


def answer_arrival(work: Work, message: Message) -> None:
    responder = responder_of(message.mailbox)
    if responder and _reply(work, responder, message):
        action = partial(_answer, message=message, responder=responder)
        work.then(AUTO_REPLY, action, by=AUTO_REPLY, responder=responder.number, message=message.number)


def _reply(work: Work, responder: Responder, message: Message) -> Letter | None:
    if not responder.enabled or message.folder.path == Role.JUNK:
        return None
    mailbox = message.mailbox
    contacts = {email.lower() for email in Contact.objects.filter(mailbox=mailbox).values_list("email", flat=True)}
    return reply_for(Away.of(responder), message.content.letter, work.now, mailbox.address, contacts, work.episode.skin)


def _answer(work: Work, message: Message, responder: Responder) -> None:
    # Since the arrival a rule may have junked the message, or another from its sender may have been answered.
    responder.refresh_from_db()
    if reply := _reply(work, responder, message):
        to = reply.to[0].email.lower()
        work.update([responder], answered=responder.answered | {to: work.now.astimezone(UTC).isoformat()})
        reply = replace(reply, message_id=new_message_id(work, message.mailbox))
        post_automatic(work, message.mailbox, reply, because=message.content.letter, recipients=[to])


class Settings(Arguments):
    mailbox: str | None = None
    enabled: bool = False
    start: datetime | None = None
    end: datetime | None = None
    subject: str = ""
    inside_text: str = ""
    inside_audience: Audience = "all"
    outside_text: str = ""
    outside_audience: Audience = "all"


@operation()
def set_auto_reply(work: Work, args: Settings) -> None:
    """Change the given settings and keep the rest. A time with no offset is in the mailbox's zone."""
    mailbox = open_mailbox(work, args.mailbox)
    responder = responder_of(mailbox)
    given = args.model_dump(exclude_unset=True, exclude={"mailbox"})
    values = {name: _tidy(work, name, value) for name, value in given.items()}
    old = Away.of(responder)
    new = replace(old, **values)
    if new == old:
        return
    if new.enabled and not mailbox.send_as and work.by != WORLD:
        raise Forbidden(f"You don't have permission to send as {mailbox.email}, so you can't set its replies.")
    _require_sound(new, work.episode.skin)
    if responder is None:
        work.create(Responder(mailbox=mailbox, **values))
        return
    # Outlook forgets whom it has answered when it is switched off or given a new period; Gmail at any edit.
    if work.episode.skin != "outlook" or (new.enabled, new.start) != (old.enabled, old.start):
        values["answered"] = {}
    work.update([responder], **values)


def _tidy(work: Work, name: str, value: Any) -> Any:
    if isinstance(value, datetime):
        if value.year not in YEARS:
            raise Refused(f"The {name} must be in a year from {YEARS[0]} to {YEARS[-1]}.")
        return (value if value.tzinfo else value.replace(tzinfo=work.episode.tz)).astimezone(UTC)
    if name == "subject":
        return one_line(value)
    return "\n".join(value.splitlines()).strip() if isinstance(value, str) else value


def _require_sound(away: Away, skin: str) -> None:
    if away.start and away.end and away.end <= away.start:
        raise Refused("The period must end after it starts.")
    if max(len(away.inside_text), len(away.outside_text)) > MAX_TEXT or len(away.subject) > MAX_SUBJECT:
        raise Refused(f"An automatic reply can have at most {MAX_TEXT:,} characters, and its subject {MAX_SUBJECT}.")
    if skin != "outlook" and away.enabled and not (away.subject or away.inside_text or away.outside_text):
        raise Refused("The vacation responder needs a subject or a message.")
