"""What a reply or a forward starts with. The two clients word it differently and agree on whom it reaches."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Literal
from zoneinfo import ZoneInfo

from webmail.formats.html import safe_body
from webmail.formats.letter import Address, Attachment, Letter
from webmail.mail.threading import base_subject

Mode = Literal["reply", "reply_all", "forward"]


@dataclass(frozen=True)
class Start:
    to: tuple[Address, ...]
    cc: tuple[Address, ...]
    subject: str
    attachments: tuple[Attachment, ...]


def start_of(letter: Letter, mode: Mode, me: frozenset[str], skin: str) -> Start:
    outlook = skin == "outlook"
    subject = base_subject(letter.subject)
    if mode == "forward":
        return Start((), (), f"{'FW' if outlook else 'Fwd'}: {subject}", letter.attachments)
    to = _answered(letter, me)
    cc: tuple[Address, ...] = ()
    if mode == "reply_all":
        others = _once(to + letter.to + letter.cc, me)
        to = _once(to + letter.to if outlook else to, me) or _once(letter.to, me) or others or to
        cc = _once(others, frozenset(address.email.lower() for address in to))
    return Start(to, cc, f"{'RE' if outlook else 'Re'}: {subject}", ())


def mode_of(draft: Letter, parent: Letter) -> Mode:
    """The type of response that a saved draft is."""
    forwards = not draft.in_reply_to if parent.message_id else draft.subject.lower().startswith("fw")
    return "forward" if forwards else "reply_all" if len(draft.to + draft.cc) > 1 else "reply"


def quote_of(letter: Letter, mode: Mode, zone: ZoneInfo, skin: str) -> str:
    """The quoted history as sanitised HTML, in a `div.quote`."""
    body = safe_body(letter)
    sent = letter.date.astimezone(zone)
    time = f"{sent.hour % 12 or 12}:{sent:%M} {'AM' if sent.hour < 12 else 'PM'}"
    when = f"{sent:%a, %b} {sent.day}, {sent.year} at {time}"
    if skin != "outlook" and mode != "forward":
        attribution = escape(f"On {when} {letter.author} wrote:")
        return f'<div class="quote"><div>{attribution}</div><blockquote>{body}</blockquote></div>'
    fields = {
        "From": str(letter.author),
        "Sent" if skin == "outlook" else "Date": when,
        "To": ", ".join(map(str, letter.to)),
        "Cc": ", ".join(map(str, letter.cc)),
        "Subject": letter.subject,
    }
    rule = "<hr>" if skin == "outlook" else "<div>---------- Forwarded message ---------</div>"
    lines = "".join(f"<div><b>{name}:</b> {escape(value)}</div>" for name, value in fields.items() if value)
    return f'<div class="quote">{rule}{lines}<br>{body}</div>'


def references_of(parent: Letter) -> tuple[str, ...]:
    earlier = parent.references or (parent.in_reply_to,)
    return tuple(filter(None, (*earlier, parent.message_id)))


def _answered(letter: Letter, me: frozenset[str]) -> tuple[Address, ...]:
    """Whom a plain reply goes to. A web form writes from me to me, and names the visitor in Reply-To."""
    if letter.author.email.lower() in me and (_once(letter.to, me) or not letter.reply_to):
        return _once(letter.to or (letter.author,), frozenset())
    return _once(letter.reply_to, frozenset()) or _once((letter.author,), frozenset())


def _once(addresses: Iterable[Address], without: frozenset[str]) -> tuple[Address, ...]:
    kept: dict[str, Address] = {}
    for address in addresses:
        if address.email and address.email.lower() not in without:
            kept.setdefault(address.email.lower(), address)
    return tuple(kept.values())
