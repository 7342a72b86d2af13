"""Bring five years of mail in from a data file, file it by year, and leave no message there twice."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import format_datetime, formataddr
from functools import lru_cache
from typing import TYPE_CHECKING

from graders.checks.data_files import DataFilesClosed, Imported, ImportFiled, NoDuplicates
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast
from tasks.world.wording import Slots
from tasks.world.writer import Writer
from webmail.formats import mbox
from webmail.formats.letter import Address, Letter
from webmail.models import Mailbox, Message, number_of

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

YEARS = 5
# No mail comes near New Year, so that no time zone changes its year.
DAYS = (4, 360)


@dataclass(frozen=True)
class Archive:
    """`fresh` is only in the file, and `shared` is in the Inbox too."""

    path: str
    years: range
    fresh: list[Letter]
    shared: list[Letter]

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def fill_mailbox(world: World) -> Archive:
    rng = world.rng
    writer = Writer(Cast(world, "@corp.test" if world.canonical else ""))
    first = 2019 if world.canonical else rng.randint(2016, 2020)
    years = range(first, first + YEARS)
    fresh_count, shared_count = (1842, 8) if world.canonical else (rng.randint(1500, 2000), rng.randint(6, 9))
    people = writer.cast.colleagues + writer.cast.outsiders
    numbers = iter(rng.sample(range(10_000, 100_000), fresh_count + 20))

    def old_letter(year: int) -> Letter:
        author, entry = rng.choice(people), writer.draw("old_mail", "letters")
        slots = Slots(rng, {}, {"ref": f"{rng.choice('BDKMRT')}{next(numbers)}", "count": rng.randint(4, 19)})
        sent = datetime(year, 1, 1, 8, tzinfo=world.zone) + timedelta(rng.randint(*DAYS), rng.randrange(36_000))
        text = f"Hi {writer.cast.owner.first},\n\n{slots.fill(entry['body'])}\n\n{author.name}\n"
        return world.letter(author.address, slots.fill(entry["subject"]), text, date=sent)

    shared = [old_letter(years[index % YEARS]) for index in range(shared_count)]
    # Near misses: the file has another person's message of the same subject, and the Inbox has old mail of its own.
    twins = []
    for letter in rng.sample(shared, 3):
        other = old_letter(rng.choice([year for year in years if year != letter.date.year]))
        author = rng.choice([person for person in people if person.name != letter.author.name])
        text = f"I have seen to this one as well.\n\n{author.name}\n"
        twins.append(world.letter(author.address, letter.subject, text, date=other.date))
    fresh = twins + [old_letter(years[index % YEARS]) for index in range(fresh_count - len(twins))]
    for letter in [*shared, *(old_letter(rng.choice(years)) for _ in range(3))]:
        world.add_mail(letter, read=True)
    lived_in(writer, inbox=16, archived=12)

    repeated = rng.sample(fresh, rng.randint(30, 60))
    path = f"Documents/archive_{years[0]}_{years[-1]}.mbox"
    world.add_file(path, _as_mbox([*fresh, *shared, *repeated]))
    decoy = [old_letter(first - 1 - index % 2) for index in range(5)]
    world.add_file(f"Documents/archive_{first - 2}_{first - 1}.mbox", _as_mbox(decoy))
    return Archive(path, years, fresh, shared)


def _as_mbox(letters: list[Letter]) -> bytes:
    """The letters are plain text with one recipient, and writing their bytes directly is far quicker than MIME."""
    return b"".join(
        mbox.entry(
            f"From: {_header(letter.author)}\nTo: {_header(letter.to[0])}\nSubject: {letter.subject}\n"
            f"Date: {format_datetime(letter.date)}\nMessage-ID: <{letter.message_id}>\nMIME-Version: 1.0\n"
            f"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\n{letter.text}".encode(),
            letter.author.email,
            letter.date,
        )
        for letter in sorted(letters, key=lambda letter: letter.date)
    )


@lru_cache(maxsize=64)
def _header(address: Address) -> str:
    return formataddr((address.name, address.email))


@task(
    "import-archive",
    title="Import an old data file, and file it by year",
    difficulty=4,
    skins=["outlook"],
    tags=["core"],
    max_steps=150,
)
def import_archive(world: World) -> Scenario:
    archive = fill_mailbox(world)
    name, years = archive.name, archive.years
    fresh = [letter.message_id for letter in archive.fresh]
    folders = {f"Archive/{year}": [m.message_id for m in archive.fresh if m.date.year == year] for year in years}

    def solve(mail: "OutlookPage") -> None:
        mail.list.search(f"received<{years[-1] + 1}-01-01", scope="Inbox")
        held = [f'(subject:"{row.subject}" from:"{row.senders}")' for row in mail.list.rows()]
        mail.data_files.open(archive.path)
        mail.data_files.import_into(name, "Archive")
        mail.list.search(" OR ".join(held), scope="Archive")
        mail.list.select_all()
        mail.list.delete()
        for year in years:
            mail.list.search(f"received:01/01/{year}..12/31/{year}")
            mail.list.select_all()
            mail.list.move_to(f"Archive/{year}")
        mail.data_files.close(name)

    return Scenario(
        f"My old mail is in the data file {archive.path} in Files. Please open it, import it into Archive without "
        "duplicates, and file its messages by the year in which I received them, in new subfolders of Archive: "
        f"Archive/{years[0]} to Archive/{years[-1]}. Some of them are still in my Inbox (same sender, subject and "
        "date). Those stay in the Inbox, so delete their imported copies. Leave my other mail where it is, and close "
        "the data file when you have finished.",
        [
            Imported(name="imported", weight=0.30, folder="Archive", ids=fresh),
            ImportFiled(name="by year", weight=0.35, folders=folders),
            NoDuplicates(
                name="no duplicates",
                weight=0.25,
                ids=fresh + [letter.message_id for letter in archive.shared],
                expected=len(archive.shared),
            ),
            DataFilesClosed(name="closed", weight=0.10),
        ],
        solve=solve,
        routes=[lambda hands: _copies_first(hands, archive), lambda hands: _copies_last(hands, archive)],
    )


def _import(hands: Hands, archive: Archive) -> dict[str, int]:
    """Import the file, and return the number of each message in Archive by its Message-ID."""
    hands.do("open_data_file", path=archive.path)
    hands.do("import_data_file", name=archive.name, folder="Archive")
    archived = Message.of(hands.episode).filter(mailbox__kind=Mailbox.Kind.PRIMARY, folder__path="Archive")
    return {message_id: number_of(key) for message_id, key in archived.values_list("content__message_id", "pk")}


def _copies_first(hands: Hands, archive: Archive) -> None:
    numbers = _import(hands, archive)
    hands.do("trash", messages=[numbers[letter.message_id] for letter in archive.shared])
    for year in archive.years:
        messages = [numbers[letter.message_id] for letter in archive.fresh if letter.date.year == year]
        hands.do("move_to_new_folder", messages=messages, path=f"Archive/{year}")
    hands.do("close_data_file", name=archive.name)


def _copies_last(hands: Hands, archive: Archive) -> None:
    """The file is closed at once and all of it is filed. Then the copies are deleted for good."""
    numbers = _import(hands, archive)
    hands.do("close_data_file", name=archive.name)
    for year in reversed(archive.years):
        letters = [letter for letter in archive.fresh + archive.shared if letter.date.year == year]
        hands.do("create_folder", path=f"Archive/{year}")
        hands.do("move", messages=[numbers[letter.message_id] for letter in letters], folder=f"Archive/{year}")
    copies = [numbers[letter.message_id] for letter in archive.shared]
    hands.do("move", messages=copies, folder="Recoverable")
    hands.do("delete_forever", messages=copies)
