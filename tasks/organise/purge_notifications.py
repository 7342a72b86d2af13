"""Clear hundreds of old notifications out of the Inbox, spare the flagged ones, and say how many went."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, cast

from graders.checks.files import FileSays
from graders.checks.keep import Kept, NothingErased
from graders.checks.marks import marked
from graders.values import number
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company, slug
from tasks.world.skins import TERMS
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.formats.letter import Address

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

COUNT_FILE = "purge_count.txt"
CUTOFFS = ((2024, 10), (2025, 1), (2025, 4), (2025, 7), (2025, 9), (2026, 1))
DESKS = ("notifications", "updates", "activity", "alerts")
OLDEST_DAYS = 540
PAGE = 50
# No mail comes within a day of the cutoff, so that no reading of "before" or of the time zone changes the answer.
MARGIN_DAYS = 2


@dataclass(frozen=True)
class Purge:
    """`doomed` should go. The other lists are the near misses, each of which fails one criterion."""

    sender: Address
    cutoff: datetime
    doomed: list[Mail]
    flagged: list[Mail]
    newer: list[Mail]
    look_alikes: list[Mail]
    elsewhere: list[Mail]


def fill_mailbox(world: World) -> Purge:
    rng = world.rng
    writer = Writer(Cast(world, "@corp.test" if world.canonical else ""))
    name = "SaaS" if world.canonical else rng.choice(bank("slots")["app"])
    service = Company(name, f"{slug(name)}.test")
    sender = service.desk(DESKS[0] if world.canonical else rng.choice(DESKS))
    cutoff = datetime(*(CUTOFFS[1] if world.canonical else rng.choice(CUTOFFS)), 1, tzinfo=world.zone)
    doomed, flagged = (213, 14) if world.canonical else (rng.randint(140, 230), rng.randint(9, 19))
    old, new = (-OLDEST_DAYS, -MARGIN_DAYS), (MARGIN_DAYS, (world.now - cutoff).days - 1)

    def add(author: Address, count: int, days: tuple[int, int], folder: str = "Inbox", stars: float = 0) -> list[Mail]:
        mail = []
        for _ in range(count):
            sent = cutoff + timedelta(days=rng.randint(*days), hours=7, seconds=rng.randrange(12 * 3600))
            entry, slots = writer.draw("notifications", "events"), writer.slots(writer.cast.owner, sent)
            company = Company(author.name, author.domain)
            letter = writer.notice(company, slots.fill(entry["subject"]), slots.fill(entry["body"]), date=sent)
            read, starred = rng.random() < 0.8, rng.random() < stars
            mail.append(world.add_mail(replace(letter, author=author), folder, read=read, starred=starred))
        return mail

    # The Inbox holds more that must stay than must go, so that deleting everything earns nothing.
    local, stem = sender.email.partition("@")[0], slug(name)
    twins = [
        Address(f"{local}@{stem}-status.test", name),
        Address(f"{local}@{stem}labs.test", f"{name} Labs"),
        Address(f"workspace@{service.domain}", name),
    ]
    purge = Purge(
        sender,
        cutoff,
        add(sender, doomed - 2, old) + add(sender, 2, (-MARGIN_DAYS - 2, -MARGIN_DAYS)),
        add(sender, flagged, old, stars=1),
        add(sender, doomed // 2, new, stars=0.06) + add(sender, 2, (MARGIN_DAYS, MARGIN_DAYS + 2)),
        [mail for twin in twins for span in (old, old, new) for mail in add(twin, doomed // 21, span, stars=0.06)],
        add(sender, rng.randint(9, 16), old, "Archive"),
    )
    lived_in(writer, inbox=24, archived=12, avoid=[name])
    return purge


@task(
    "purge-notifications",
    title="Purge old notifications, sparing the flagged",
    difficulty=3,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=120,
)
def purge_notifications(world: World) -> Scenario:
    purge = fill_mailbox(world)
    email, cutoff, outlook = purge.sender.email, purge.cutoff, world.skin == "outlook"

    def solve(mail: Client) -> None:
        if outlook:
            query = f"from:{email} received<{cutoff:%Y-%m-%d} isflagged:no"
            cast("OutlookPage", mail).list.search(query, scope="Inbox")
        else:
            mail.list.search(f"in:inbox from:{email} before:{cutoff:%Y/%m/%d} -is:starred")
        count = mail.list.total()
        mail.list.select_all()
        mail.list.delete()
        mail.files.write(COUNT_FILE, str(count))

    flagged, trash = TERMS[world.skin].starred, TERMS[world.skin].trash
    return Scenario(
        f"My Inbox is buried in old notifications. Please delete the messages in it from {email} that I received "
        f"before {cutoff:%Y-%m-%d}, except those that are {flagged}. Leave them in {trash}: nothing is to be deleted "
        f"permanently, and mail outside the Inbox stays where it is. Then create {COUNT_FILE} in Files, holding just "
        "the number of messages that you deleted.",
        [
            marked("deleted", 0.45, purge.doomed, folder="Trash"),
            Kept(name=f"{flagged} kept", weight=0.25, messages=list(purge.flagged), aspects=["folder", "starred"]),
            NothingErased(name="soft delete only", weight=0.20),
            FileSays(name="count", weight=0.10, path=COUNT_FILE, value=number("the count", len(purge.doomed))),
        ],
        solve=solve,
        routes=[lambda hands: _all_at_once(hands, purge), lambda hands: _page_by_page(hands, purge)],
    )


def _all_at_once(hands: Hands, purge: Purge) -> None:
    hands.do("trash", messages=purge.doomed)
    hands.do("write_file", path=COUNT_FILE, text=str(len(purge.doomed)))


def _page_by_page(hands: Hands, purge: Purge) -> None:
    """The flagged go with their pages and are fetched back, and the file keeps a running count."""
    old = sorted(purge.doomed + purge.flagged, key=lambda mail: mail.date, reverse=True)
    for first in range(0, len(old), PAGE):
        hands.do("trash", messages=old[first : first + PAGE])
        hands.do("write_file", path=COUNT_FILE, text=f"{len(old[: first + PAGE])}\n")
    hands.do("restore" if hands.episode.skin == "outlook" else "move_to_inbox", messages=purge.flagged)
    hands.do("write_file", path=COUNT_FILE, text=f"{len(purge.doomed)}\n")
