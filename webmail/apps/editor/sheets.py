"""What an editor shows when it opens: a blank message, the start of a reply, or a saved draft."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast, get_args

from django.db.models import Q

from webmail.errors import Conflict, Refused
from webmail.formats.addresses import is_valid_email, one_line, parse_addresses
from webmail.formats.html import safe_body, text_to_html
from webmail.formats.letter import Address, Attachment, Letter
from webmail.mail.access import find_message, own_addresses
from webmail.mail.identities import identities_of, starting_identity
from webmail.mail.replies import Mode, mode_of, quote_of, start_of
from webmail.models import Episode, Identity, Mailbox, Message

_BLANK_LINE = "<div><br></div>"


@dataclass(frozen=True)
class Chip:
    address: Address

    @property
    def valid(self) -> bool:
        return is_valid_email(self.address.email)

    @property
    def value(self) -> str:
        """The text that parses back to the address, even if its name has a comma."""
        name = re.sub(r'(["\\])', r"\\\1", self.address.name)
        return f'"{name}" <{self.address.email}>' if name and self.address.email else self.address.display


@dataclass(frozen=True)
class FileChip:
    file: Attachment

    @property
    def value(self) -> str:
        return json.dumps({"name": self.file.name, "blob": self.file.blob, "content_type": self.file.content_type})

    @property
    def size(self) -> str:
        return f"{max(1, round(self.file.size / 1024)):,}K"


@dataclass(frozen=True)
class Sheet:
    """`html` is sanitised. `draft` is None until the first save."""

    episode: Episode
    mailbox: Mailbox
    letter: Letter
    html: str
    draft: int | None = None
    parent: Message | None = None
    mode: Mode = "reply"
    chips: dict[str, list[Chip]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.chips.update({name: [Chip(one) for one in getattr(self.letter, name)] for name in ("to", "cc", "bcc")})

    @property
    def files(self) -> list[FileChip]:
        return [FileChip(file) for file in self.letter.files]

    @cached_property
    def identities(self) -> list[Identity]:
        """Whom the user may send as. Gmail, once switched to another mailbox, offers only that one's addresses."""
        allowed = Mailbox.of(self.episode).filter(Q(send_as=True) | Q(send_on_behalf=True)).order_by("pk")
        switched = self.episode.skin == "gmail" and self.mailbox.kind != Mailbox.Kind.PRIMARY
        return [one for mailbox in ([self.mailbox] if switched else allowed) for one in identities_of(mailbox)]

    @property
    def signatures(self) -> list[tuple[str, str]]:
        return [(one.email.lower(), signature_of(one)) for one in self.identities if one.signature.strip()]

    @property
    def authors(self) -> list[tuple[str, str]]:
        """The choices for From."""
        return [(one.email, str(one.address)) for one in self.identities]


def signature_of(identity: Identity) -> str:
    text = identity.signature.strip()
    return f'<div class="signature">--&nbsp;<br>{text_to_html(text)}</div>' if text else ""


def new_sheet(episode: Episode, mailbox: Mailbox, given: Mapping[str, Any]) -> Sheet:
    """A new message. `given` may hold the fields of a `mailto:` link."""
    to, cc, bcc = (tuple(parse_addresses(given.get(name, ""))) for name in ("to", "cc", "bcc"))
    identity = starting_identity(mailbox)
    letter = Letter(identity.address, episode.now, one_line(given.get("subject", "")), to=to, cc=cc, bcc=bcc)
    body = text_to_html(given.get("body", ""))
    return Sheet(episode, mailbox, letter, body + signature_of(identity) if body else _opening(identity))


def reply_sheet(episode: Episode, parent: Message, mode: Mode) -> Sheet:
    if parent.draft:
        raise Conflict("A draft can't be answered or forwarded.")
    mailbox, original = parent.mailbox, parent.content.letter
    start = start_of(original, mode, own_addresses(mailbox), episode.skin)
    identity = starting_identity(mailbox, original)
    html = _opening(identity) + quote_of(original, mode, episode.tz, episode.skin)
    return Sheet(episode, mailbox, Letter(identity.address, episode.now, **vars(start)), html, None, parent, mode)


def draft_sheet(episode: Episode, draft: Message) -> Sheet:
    if not draft.draft:
        raise Conflict("That message is not a draft. It may have been sent already.")
    letter = draft.content.letter
    html = safe_body(letter)
    parent = find_message(episode, draft.parent) if draft.parent else None
    mode = mode_of(letter, parent.content.letter) if parent else "reply"
    return Sheet(episode, draft.mailbox, letter, html, draft.number, parent, mode)


def to_mode(text: str | None) -> Mode:
    if text not in get_args(Mode):
        raise Refused(f"The mode must be one of {', '.join(get_args(Mode))}.")
    return cast(Mode, text)


def _opening(identity: Identity) -> str:
    signature = signature_of(identity)
    return _BLANK_LINE * 2 + signature if signature else _BLANK_LINE
