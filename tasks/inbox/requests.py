"""Messages that wait for a reply with a reference in it, and reading a value off the screen."""

import re
from dataclasses import dataclass

from graders.values import code
from graders.written import Wanted
from tasks.hands import Hands
from tasks.screen import Client, find, reply
from tasks.world.builder import Mail
from tasks.world.cast import Person
from tasks.world.writer import Note, Writer

BANK = "inbox"
PREFIXES = ("BK", "CN", "RF", "JB", "TK", "QX")
REFERENCE = rf"(?:{'|'.join(PREFIXES)})[\W_]?\d{{5}}"


@dataclass(frozen=True)
class Request:
    """`template` is the bank's text; `current` is the reference to give, and `stale` the one not to."""

    mail: Mail
    author: Person
    template: str
    current: str
    stale: str

    @property
    def wanted(self) -> Wanted:
        values = [code("reference", self.current, REFERENCE)]
        return Wanted(to=[self.author.address.email], parent=self.mail, values=values)

    def reply(self, hands: Hands) -> None:
        hands.do("send", parent=self.mail, text=f"Please go ahead with {self.current}.")

    def answer(self, page: Client) -> None:
        page.list.search(f"from:{self.author.address.email}")
        page.list.open(self.mail.subject)
        reference = look_up(page.conversation.text(), self.template, "current", REFERENCE)
        reply(page, f"Please go ahead with {reference}.")


def references(writer: Writer) -> tuple[str, str]:
    prefix = writer.rng.choice(PREFIXES)
    one, other = writer.rng.sample(range(10_000, 100_000), 2)
    return f"{prefix}-{one}", f"{prefix}-{other}"


def add_request(writer: Writer, author: Person) -> Request:
    current, stale = references(writer)
    note = writer.note(BANK, "requests", writer.moment(0, 5), author, current=current, stale=stale)
    return Request(add_note(writer, note), author, note.entry["body"], current, stale)


def add_note(writer: Writer, note: Note) -> Mail:
    return writer.world.add_mail(writer.letter_of(note), read=False)


def look_up(screen: str, template: str, slot: str, pattern: str) -> str:
    """What the screen shows in a template's slot, found by the words that lead up to it."""
    lead = " ".join(template.partition(f"{{{slot}}}")[0].split()[-3:])
    return find(rf"{re.escape(lead)} ({pattern})", " ".join(screen.split()))[1]
