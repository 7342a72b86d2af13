"""Letters as people and services write them. The writer makes letters; `world.add_mail` puts them in a mailbox."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from tasks.world import dates, layouts
from tasks.world.builder import Mail
from tasks.world.cast import Cast, Company, Person, slug
from tasks.world.wording import Decks, Slots, bank
from webmail.formats.letter import Address, Letter

ATTEMPTS = 200


@dataclass(frozen=True)
class Note:
    """An entry of a bank with its slots filled. `slots` fills further text with the same values."""

    entry: dict[str, Any]
    author: Person
    date: datetime
    subject: str
    body: str
    slots: Slots


class Writer:
    """No subject that it draws equals or contains another that it drew."""

    def __init__(self, cast: Cast) -> None:
        self.cast, self.world, self.rng = cast, cast.world, cast.rng
        self.draw = Decks(self.rng, self.world.split).draw
        self._subjects: list[str] = []
        self._signatures: dict[Person, str] = {}

    def moment(self, newest: int, oldest: int) -> datetime:
        """A time in office hours, on a working day between so many days ago, and at least an hour before now."""
        for _ in range(ATTEMPTS):
            day = self.world.ago(days=self.rng.randint(newest, oldest))
            moment = day.replace(hour=8, minute=0) + timedelta(seconds=self.rng.randrange(10 * 3600))
            if dates.is_working_day(moment) and moment < self.world.ago(hours=1):
                return moment
        raise ValueError(f"There are no office hours from {oldest} to {newest} days ago.")

    def slots(self, author: Person, sent: datetime, **given: object) -> Slots:
        """`day` is a working day still to come, and `past` one before the letter. See also `banks/slots.toml`."""
        rng, cast = self.rng, self.cast
        makers: dict[str, Callable[[], object]] = {
            "amount": lambda: f"${rng.randrange(12_000, 900_000) / 100:,.2f}",
            "colleague": lambda: rng.choice([person for person in cast.colleagues if person is not author]).name,
            "company": lambda: rng.choice(cast.companies).name,
            "count": lambda: rng.randint(4, 19),
            "day": lambda: self._working_day(self.world.now.date(), 2, 18),
            "month": lambda: dates.MONTHS[sent.month - 2],
            "number": lambda: rng.randint(1000, 9999),
            "past": lambda: self._working_day(sent.date(), -20, -3),
            "person": lambda: cast.person().name,
            "ref": lambda: f"{rng.choice('ABCDEFGHKMNPRT')}{rng.choice('ABCDEFGHKMNPRT')}-{rng.randint(10000, 99999)}",
            "sender_company": lambda: author.company.name if author.company else author.name,
        }
        return Slots(rng, makers, given)

    def say(self, name: str, key: str, /, **given: object) -> str:
        """Draw a text of a bank, and fill its slots as if the owner wrote it now."""
        return self.slots(self.cast.owner, self.world.now, **given).fill(self.draw(name, key))

    def claim(self, subject: str) -> bool:
        """Reserve a subject, unless it could be mistaken for one that is in use."""
        folded = subject.casefold()
        if any(folded in other or other in folded for other in self._subjects):
            return False
        self._subjects.append(folded)
        return True

    def note(
        self, name: str, key: str, sent: datetime, author: Person | None = None, *, robots: bool = True, **given: object
    ) -> Note:
        """Draw an entry `{subject, body, by?}` of a bank, and unless one is given, an author of the kind in `by`."""
        for _ in range(ATTEMPTS):
            entry = self.draw(name, key)
            by = entry.get("by", "colleague")
            if by == "robot" and not robots:
                continue
            person = author or self.cast.someone("outsider" if by == "robot" else by)
            slots = self.slots(person, sent, **given)
            subject = slots.fill(entry["subject"])
            if self.claim(subject):
                return Note(entry, person, sent, subject, slots.fill(entry.get("body", "")), slots)
        raise ValueError(f"{key} in the bank {name} has run out of distinct subjects.")

    def letter(self, author: Person, subject: str, body: str, *, to: Sequence[Person] = (), **fields: Any) -> Letter:
        """`body` between a greeting and a signature, to the owner by default. `fields` are those of `world.letter`."""
        to = to or [self.cast.owner]
        greeting = self.draw("phrases", "greetings").format(to=to[0].first)
        text = f"{greeting}\n\n{body}\n\n{self.draw('phrases', 'sign_offs')}\n{self.signature(author)}"
        if earlier := fields.get("answers"):
            quoted = "\n".join(f"> {line}".rstrip() for line in earlier.text.splitlines())
            text += f"\n\nOn {dates.stamp(earlier.date)} {earlier.author} wrote:\n{quoted}"
        return self.world.letter(author.address, subject, text, to=[person.address for person in to], **fields)

    def letter_of(self, note: Note, **fields: Any) -> Letter:
        """A note as a letter from its author. `fields` are those of `letter`."""
        return self.letter(note.author, note.subject, note.body, date=note.date, **fields)

    def letter_to_team(self, note: Note, address: Address) -> Letter:
        """A note as a letter to an address that is no person's."""
        return replace(self.letter_of(note, to=[Person("team", "", "")]), to=(address,))

    def signature(self, person: Person) -> str:
        if person.company is None:
            return person.name
        if person not in self._signatures:
            values = vars(person) | {"name": person.name, "company": person.company.name}
            self._signatures[person] = self.draw("phrases", "signatures").format(**values)
        return self._signatures[person]

    def exchange(self, subject: str, turns: Sequence[tuple[Person, str]], start: datetime) -> list[Letter]:
        """A thread's letters, each to all who take part and quoting the one before. It ends before now."""
        people = list(dict.fromkeys([*(person for person, _ in turns), self.cast.owner]))
        step = min(timedelta(minutes=50), (self.world.now - start) / len(turns))
        letters: list[Letter] = []
        for author, body in turns:
            earlier = letters[-1] if letters else None
            sent = earlier.date + step * self.rng.uniform(0.2, 1) if earlier else start
            to = [person for person in people if person != author]
            title = f"Re: {subject}" if earlier else subject
            letters.append(self.letter(author, title, body, to=to, date=sent, answers=earlier))
        return letters

    def add_thread(self, letters: Sequence[Letter], folder: str = "Inbox", **state: Any) -> list[Mail]:
        """Add letters as one conversation: the owner's in Sent, the others in `folder` with `state`."""
        thread: list[Mail] = []
        for letter in letters:
            after = thread[-1] if thread else None
            if letter.author.email == self.world.me.email:
                thread.append(self.world.add_mail(letter, "Sent", after=after))
            else:
                thread.append(self.world.add_mail(letter, folder, after=after, **state))
        return thread

    def notice(self, company: Company, subject: str, body: str, *, local: str = "no-reply", **fields: Any) -> Letter:
        """An automatic message in HTML."""
        link = f"https://{company.domain}/view/{self.rng.getrandbits(32):08x}"
        html = layouts.notice(company.name, subject, body, link, self.rng.choice(layouts.COLORS))
        text = f"{body}\n\nView details: {link}"
        return self.world.letter(company.desk(local), subject, text, html=html, **fields)

    def newsletter(self, sent: datetime) -> Letter:
        """An issue of a newsletter. A title always has the same sender, layout and colour."""
        title = self.draw("newsletters", "titles")
        look = bank("newsletters")["titles"].index(title)
        domain = f"{slug(title)}.{('test', 'example')[look % 2]}"
        slots = self.slots(self.cast.owner, sent, title=title)
        subject, stories = self._stories(slots, domain)
        issue = layouts.Issue(
            title,
            slots.fill(self.draw("newsletters", "intros")),
            stories,
            slots.fill(self.draw("newsletters", "promotions")) if self.rng.random() < 0.5 else "",
            slots.fill(self.draw("newsletters", "footers")),
            f"https://{domain}/unsubscribe/{self.rng.getrandbits(32):08x}",
            layouts.COLORS[look % len(layouts.COLORS)],
        )
        author = Address(f"{('hello', 'news', 'editors', 'team', 'digest')[look % 5]}@{domain}", title)
        headers = [("List-Id", f"{title} <readers.{domain}>"), ("List-Unsubscribe", f"<{issue.unsubscribe}>")]
        html = layouts.NEWSLETTERS[look // 3 % len(layouts.NEWSLETTERS)](issue)
        return self.world.letter(author, subject, issue.text, date=sent, html=html, headers=headers)

    def _stories(self, slots: Slots, domain: str) -> tuple[str, tuple[layouts.Story, ...]]:
        for _ in range(ATTEMPTS):
            drawn = [self.draw("newsletters", "stories") for _ in range(self.rng.randint(2, 4))]
            texts = {slots.fill(story["headline"]): slots.fill(story["text"]) for story in drawn}
            slots.values |= {"headline": next(iter(texts)), "issue": self.rng.randint(12, 240)}
            subject = slots.fill(self.draw("newsletters", "subjects"))
            if self.claim(subject):
                return subject, tuple(
                    layouts.Story(headline, text, f"https://{domain}/{slug(headline)[:24]}")
                    for headline, text in texts.items()
                )
        raise ValueError("The bank of newsletters has run out of distinct subjects.")

    def _working_day(self, origin: date, first: int, last: int) -> str:
        day = self.rng.choice(dates.working_days(origin, first, last))
        return dates.spell(day, self.rng.choice(dates.STYLES))
