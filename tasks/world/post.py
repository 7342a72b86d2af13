"""Letters from one bank, as the tasks about rules need them: by the dozen, and with a tag on the subject."""

from datetime import datetime
from typing import Any

from tasks.world.builder import Mail
from tasks.world.cast import Company, Person
from tasks.world.wording import bank
from tasks.world.writer import Note, Writer
from webmail.formats.letter import Letter

READ_SHARE = 0.35


class Post:
    """`slots` are given to every text. The bank's lists of plain words are slots too."""

    def __init__(self, writer: Writer, name: str, days: tuple[int, int], **slots: str) -> None:
        self.writer, self.world, self.rng = writer, writer.world, writer.rng
        self.name, self.days, self.slots = name, days, slots

    def personal(
        self, key: str, author: Person, tag: str = "", *, word: str = "", date: datetime | None = None, **fields: Any
    ) -> Letter:
        """A letter from a person. `word` fills `{word}` and `{Word}`; `fields` are those of `Writer.letter`."""
        note = self._note(key, author, word, date)
        return self.writer.letter(author, _tagged(tag, note.subject), note.body, date=note.date, **fields)

    def automatic(
        self, key: str, company: Company, tag: str = "", *, word: str = "", date: datetime | None = None, **fields: Any
    ) -> Letter:
        """A notice from a service. `fields` are those of `Writer.notice`."""
        price = f"${self.rng.randrange(600, 18_000) / 100:.2f}"
        note = self._note(key, None, word, date, shop=company.name, price=price)
        return self.writer.notice(company, _tagged(tag, note.subject), note.body, date=note.date, **fields)

    def receive(self, *letters: Letter) -> list[Mail]:
        """Put letters in the Inbox, some of them read."""
        return [self.world.add_mail(letter, read=self.rng.random() < READ_SHARE) for letter in letters]

    def count(self, canonical: int, spread: int = 1) -> int:
        return canonical if self.world.canonical else canonical + self.rng.randint(-spread, spread)

    def _note(self, key: str, author: Person | None, word: str, date: datetime | None, **given: str) -> Note:
        lists = {slot: entries for slot, entries in bank(self.name).items() if isinstance(entries[0], str)}
        slots: dict[str, Any] = {slot: self.rng.choice(entries) for slot, entries in lists.items()} | self.slots | given
        word = word or slots.get("word", "")
        slots |= {"word": word, "Word": word[:1].upper() + word[1:]}
        return self.writer.note(self.name, key, date or self.writer.moment(*self.days), author, **slots)


def _tagged(tag: str, subject: str) -> str:
    """A tag goes first, unless it has a `{}` for the subject."""
    return tag.format(subject) if "{}" in tag else f"{tag} {subject}".strip()
