"""Sets of messages that look alike, of which an instruction describes one by its sender and its matter."""

from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import Any

from tasks.screen import Client
from tasks.world.builder import Mail
from tasks.world.cast import Person
from tasks.world.desk import Desk
from tasks.world.wording import bank, wording
from tasks.world.writer import ATTEMPTS

BANK = "sorting"
DAYS = (0, 20)


@dataclass(frozen=True)
class Lookalike:
    """`word` tells its subject from its author's others."""

    author: Person
    word: str
    about: str
    subject: str
    body: str
    date: datetime

    def __str__(self) -> str:
        return f"the message from {self.author.name} about {self.about}"

    def add(self, desk: Desk, folder: str = "Inbox", *, letter: dict[str, Any] | None = None, **state: Any) -> Mail:
        """`letter` is fields of the letter, and `state` of the message."""
        written = desk.writer.letter(self.author, self.subject, self.body, date=self.date, **letter or {})
        return desk.world.add_mail(written, folder, **{"read": desk.rng.random() < 0.6, **state})

    def spot(self, mail: Client) -> str:
        """Its subject, as found in the list on show by what the instruction says of it."""
        rows = mail.list.all_rows()
        (subject,) = (row.subject for row in rows if self.author.name in row.senders and self.word in row.subject)
        return subject


def lookalikes(desk: Desk, key: str = "matters", *, words: int = 3, days: tuple[int, int] = DAYS) -> list[Lookalike]:
    """Two new people of one first name each write on the same few matters. All are made alike and then shuffled, so
    that nothing but the instruction sets the first apart."""
    author = desk.cast.person(desk.cast.company())
    entry = desk.writer.draw(BANK, key)
    chosen = desk.rng.sample(bank("slots")[entry["varies"]], words)
    authors = (author, desk.cast.namesake(author))
    found = [_write(desk, entry, by, word, days) for by, word in product(authors, chosen)]
    desk.rng.shuffle(found)
    return found


def _write(desk: Desk, entry: dict[str, str], author: Person, word: str, days: tuple[int, int]) -> Lookalike:
    for _ in range(ATTEMPTS):
        sent = desk.writer.moment(*days)
        slots = desk.writer.slots(author, sent, **{entry["varies"]: word})
        if desk.writer.claim(subject := slots.fill(entry["subject"])):
            return Lookalike(author, word, slots.fill(entry["about"]), subject, slots.fill(entry["body"]), sent)
    raise ValueError(f"The subject {entry['subject']!r} has run out of distinct forms.")


def single_out(desk: Desk, folder: str = "Inbox", key: str = "matters", **state: Any) -> tuple[Lookalike, list[Mail]]:
    """Add a set to a folder. Return the one that is sought, and its message alone in a list."""
    found = lookalikes(desk, key)
    return found[0], [each.add(desk, folder, **state) for each in found][:1]


def ask(desk: Desk, key: str, asks: str = "sorting_asks", **values: object) -> str:
    return desk.instruction(asks, key, **values)


def new_name(desk: Desk, key: str) -> str:
    return desk.name(wording(BANK, key, desk.world.split))
