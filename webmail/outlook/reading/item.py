"""How the reading pane draws a message."""

import zlib
from dataclasses import dataclass
from functools import cached_property

from webmail.apps.reader.cues import Cues, cues_of
from webmail.apps.reader.opened import Opened
from webmail.formats.letter import Address
from webmail.models import Label, Message

_SHADES = 8


@dataclass(frozen=True)
class Persona:
    """A person's initials on a colour that their address picks."""

    address: Address

    @property
    def initials(self) -> str:
        parts = [part for part in (self.address.name or self.address.email).split() if part[0].isalnum()]
        return "".join(part[0] for part in parts[:1] + parts[1:][-1:]).upper() or "?"

    @property
    def shade(self) -> int:
        return zlib.crc32(self.address.email.lower().encode()) % _SHADES


@dataclass
class Item(Opened):
    @cached_property
    def cues(self) -> Cues:
        return cues_of(self.message)

    @property
    def persona(self) -> Persona:
        return Persona(self.letter.author)

    @property
    def delegate(self) -> Address | None:
        sender = self.letter.sender
        return sender if sender and sender.email.lower() != self.letter.author.email.lower() else None

    @property
    def audience(self) -> list[tuple[str, tuple[Address, ...]]]:
        letter = self.letter
        elsewhere = [one.email.lower() for one in letter.reply_to] != [letter.author.email.lower()]
        lines = {"To": letter.to, "Cc": letter.cc, "Bcc": letter.bcc, "Reply to": letter.reply_to if elsewhere else ()}
        return [(name, people) for name, people in lines.items() if people]

    @property
    def importance(self) -> str:
        return self.message.importance or self.letter.importance

    @property
    def categories(self) -> list[Label]:
        return list(self.message.labels.order_by("name"))

    @property
    def response(self) -> Message | None:
        """The user's latest reply to it, or forward of it."""
        message = self.message
        sent = Message.objects.filter(mailbox=message.mailbox, parent=message.number, outgoing=True, draft=False)
        return sent.select_related("content").order_by("date", "pk").last()
