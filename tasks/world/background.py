"""The mail that makes a mailbox look lived in, and that no task is about."""

from collections.abc import Iterator, Sequence
from typing import Any

from tasks.world import documents
from tasks.world.builder import Mail
from tasks.world.cast import Company, Person, slug
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.formats.letter import Letter
from webmail.models.mailbox import LABEL_COLORS

KINDS = ("note", "thread", "newsletter", "notice", "sent", "note", "enclosure", "thread", "newsletter", "note")
UNREAD_DAYS = 7


def lived_in(
    writer: Writer,
    *,
    inbox: int = 14,
    archived: int = 16,
    days: tuple[int, int] = (0, 45),
    avoid: Sequence[str] = (),
    kinds: Sequence[str] = KINDS,
) -> list[Mail]:
    """Add so many conversations from between so many `days` ago, with labels and contacts, and return their mail.

    `inbox=0` leaves the Inbox to the task. A conversation of the kind `sent` is only in Sent, and counts as
    archived. No sender, subject, text, file name or label holds any of `avoid`, in any case.
    """
    world, rng = writer.world, writer.rng
    avoid = [word.casefold() for word in avoid]
    names = [name for name in bank("everyday")["labels"] if not _mentions(name, avoid)]
    labels = rng.sample(names, min(3, len(names)))
    for name in labels:
        world.add_label(name, rng.choice(("", *LABEL_COLORS)))
    for person in writer.cast.colleagues + writer.cast.outsiders[::2]:
        company = person.company.name if person.company else ""
        world.add_contact(person.address, company=company, title=person.title, phone=person.phone)

    mail: list[Mail] = []
    received = [kind for kind in kinds if kind != "sent"]
    for folder, count, mix in (("Inbox", inbox, received), ("Archive", archived, kinds)):
        for letters in _conversations(writer, count, mix, days, avoid):
            recent = folder == "Inbox" and letters[0].date > world.ago(days=UNREAD_DAYS)
            given = [rng.choice(labels)] if labels and rng.random() < 0.3 else []
            thread = writer.add_thread(letters, folder, read=True, labels=given)
            if recent and not thread[-1].values.get("outgoing") and rng.random() < 0.7:
                thread[-1].values["read"] = False
            mail += thread
    return mail


def enclosure(writer: Writer, author: Person, size: int, days: tuple[int, int], **fields: Any) -> Letter:
    """A letter with a PDF of `size` bytes."""
    note = writer.note("everyday", "enclosures", writer.moment(*days), author)
    document = documents.pdf(note.subject, [f"Prepared by {author.name}"], size=size)
    attachment = writer.world.attachment(note.slots.fill(note.entry["file"]), document)
    return writer.letter_of(note, attachments=[attachment], **fields)


def _conversations(
    writer: Writer, count: int, kinds: Sequence[str], days: tuple[int, int], avoid: Sequence[str]
) -> Iterator[list[Letter]]:
    made = 0
    for attempt in range(count * 10):
        # Half of the mail is recent, as in an Inbox that is cleared now and then.
        span = (days[0], min(days[1], days[0] + UNREAD_DAYS)) if writer.rng.random() < 0.5 else days
        letters = _conversation(writer, kinds[attempt % len(kinds)], span)
        if not any(_mentions(_searchable(letter), avoid) for letter in letters):
            yield letters
            made += 1
            if made == count:
                return
    if count:
        raise ValueError(f"Too little background mail is free of {', '.join(avoid)}.")


def _conversation(writer: Writer, kind: str, days: tuple[int, int]) -> list[Letter]:
    cast, rng = writer.cast, writer.rng
    if kind == "newsletter":
        return [writer.newsletter(writer.moment(*days))]
    if kind == "enclosure":
        return [enclosure(writer, cast.someone("outsider"), rng.randrange(30_000, 400_000), days)]
    if kind == "notice":
        app = rng.choice(bank("slots")["app"])
        note = writer.note("everyday", "notifications", writer.moment(*days), sender_company=app)
        return [writer.notice(Company(app, f"{slug(app)}.example"), note.subject, note.body, date=note.date)]
    if kind == "sent":
        note = writer.note("everyday", "sent", writer.moment(*days))
        return [writer.letter(cast.owner, note.subject, note.body, to=[note.author], date=note.date)]
    if kind == "thread":
        note = writer.note("everyday", "threads", writer.moment(*days))
        speakers = (note.author, cast.owner)
        turns = [(speakers[index % 2], note.slots.fill(turn)) for index, turn in enumerate(note.entry["turns"])]
        return writer.exchange(note.subject, turns, note.date)
    if kind == "note":
        note = writer.note("everyday", "notes", writer.moment(*days))
        return [writer.letter_of(note)]
    raise ValueError(f"There is no background mail of the kind {kind!r}.")


def _searchable(letter: Letter) -> str:
    return "\n".join([str(letter.author), letter.subject, letter.text, *(file.name for file in letter.files)])


def _mentions(text: str, words: Sequence[str]) -> bool:
    return bool(words) and any(word in text.casefold() for word in words)
