"""Work mail whose topic, and whether it asks for something by a date, are known by construction."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.formats.letter import Letter

TOPICS = ("billing", "hiring", "vendors", "internal", "travel", "security", "marketing")

Twist = Literal["deadlines", "dates", "favours", "plain"]
"""A request with a date; a date with no request; a request with no date; neither."""


def label_names(topic: str) -> list[str]:
    """What a policy might call the topic. The first is its usual name."""
    return bank(f"topics/{topic}")["labels"]


def covers(topic: str) -> str:
    """What belongs to the topic, in words that set it apart from all the others."""
    return bank(f"topics/{topic}")["covers"]


def topical(writer: Writer, topic: str, sent: datetime, twist: Twist = "plain", *, tagged: bool = False) -> Letter:
    """A letter on a topic. With `tagged` the twist shows in the subject too."""
    rng, name = writer.rng, f"topics/{topic}"
    note = writer.note(name, "messages", sent, robots=twist == "plain")
    if note.entry["by"] == "robot" and note.author.company:
        local = rng.choice(("no-reply", "hello", "team", "service"))
        return writer.notice(note.author.company, note.subject, note.body, local=local, date=sent)

    # What a colleague or a supplier would say sounds wrong from a stranger, so strangers keep to the topic's own words.
    if note.entry["by"] == "private":
        source = name if twist in bank(name) else "requests"
        added = [] if twist == "plain" else [note.slots.fill(writer.draw(source, twist)["text"])]
        return writer.letter(note.author, note.subject, "\n\n".join([note.body, *added]), date=sent)

    # A plain letter gets a sentence too, or length would give the others away.
    if twist == "plain":
        extra = {"text": writer.draw("phrases", "asides")}
    else:
        own = not tagged and twist in bank(name) and rng.random() < 0.4
        extra = writer.draw(name if own else "requests", twist)
    rest = [note.slots.fill(extra["text"])]
    if rng.random() < 0.5:
        rest.insert(rng.randrange(2), writer.draw("phrases", "asides"))
    opener = f"{writer.draw('phrases', 'openers')} " if rng.random() < 0.4 else ""
    body = f"{opener}{note.body}\n\n" + rng.choice((" ", "\n\n")).join(dict.fromkeys(rest))
    copied = [person.address for person in rng.sample(writer.cast.colleagues, rng.choice((0, 0, 0, 1, 2)))]
    cc = [address for address in copied if address != note.author.address]
    letter = writer.letter(note.author, note.subject, body, date=sent, cc=cc)
    if tagged and "tag" in extra:
        return replace(letter, subject=f"{note.subject} – {note.slots.fill(extra['tag'])}")
    return letter


def with_small_print(writer: Writer, letter: Letter) -> Letter:
    """The letter with a company's standing paragraphs under it, which make it as long as a newsletter."""
    paragraphs = dict.fromkeys(writer.draw("small_print", "paragraphs") for _ in range(writer.rng.randint(1, 3)))
    return replace(letter, text="\n\n".join([letter.text, *paragraphs]))
