"""What the skills of writing, settings and apps share: a matter, the mail about it, and dictated words.

The skills that only sort or read mail draw on `lookalikes`, whose messages differ in one word.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tasks.world.builder import Mail
from tasks.world.cast import Person
from tasks.world.desk import Desk
from tasks.world.wording import Slots, bank
from tasks.world.writer import ATTEMPTS
from webmail.formats.letter import Letter

BANK = "errands"
DAYS = (0, 14)


@dataclass(frozen=True)
class Topic:
    """Who a message is from or to, and what it is about. The two together name it."""

    person: Person
    matter: str


def instruct(desk: Desk, skill_id: str, **values: object) -> str:
    return desk.instruction("errand_instructions", skill_id, **values)


def words(desk: Desk, key: str, **values: object) -> str:
    return Slots(desk.rng, {}, values).fill(desk.writer.draw(BANK, key))


def new_matter(desk: Desk) -> str:
    """Something to write about, which no other mail mentions."""
    for _ in range(ATTEMPTS):
        with suppress(ValueError):
            return desk.name([words(desk, "matters")])
    raise ValueError("The bank of matters has run out.")


def new_subject(desk: Desk, matter: str, key: str = "subjects") -> str:
    for _ in range(ATTEMPTS):
        if desk.writer.claim(subject := words(desk, key, matter=matter)):
            return subject
    raise ValueError(f"There is no subject left for the {matter}.")


def new_place(desk: Desk) -> str:
    """A name for a label or a folder."""
    return desk.name(bank(BANK)["places"])


def trio(desk: Desk) -> tuple[Person, Person, Person]:
    """Someone at a new company, a colleague of theirs, and another with the same first name."""
    person = desk.cast.person(desk.cast.company())
    return person, desk.cast.person(person.company), desk.cast.namesake(person)


def topics(desk: Desk) -> list[Topic]:
    """The target first, then its near misses: the right person on other matters, and others on the right one."""
    person, colleague, namesake = trio(desk)
    matter = new_matter(desk)
    others = [Topic(person, new_matter(desk)) for _ in range(desk.rng.randint(1, 2))]
    return [Topic(person, matter), Topic(colleague, matter), Topic(namesake, matter), *others]


def letter_on(desk: Desk, topic: Topic, body: str = "", **fields: Any) -> Letter:
    subject, body = new_subject(desk, topic.matter), body or words(desk, "bodies", matter=topic.matter)
    return desk.writer.letter(topic.person, subject, body, date=desk.writer.moment(*DAYS), **fields)


def receive(desk: Desk, letter: Letter) -> Mail:
    return desk.world.add_mail(letter, read=desk.rng.random() < 0.5)


def receive_topics(desk: Desk, write: Callable[[Topic], Letter]) -> tuple[Topic, Mail]:
    """Put a letter on each of `topics` in the Inbox, and return the target."""
    drawn = topics(desk)
    mail = [receive(desk, write(topic)) for topic in drawn]
    return drawn[0], mail[0]
