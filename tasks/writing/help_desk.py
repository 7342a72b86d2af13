"""The shared mailbox of `shared-mailbox-shift`, and the runbook by which it is worked."""

from dataclasses import dataclass
from datetime import datetime

from graders.checks.base import Check
from graders.checks.filing import FiledByLabel, Shelf
from graders.checks.marks import classified
from graders.checks.sending import NoOtherSends, Wanted, Wrote
from tasks.world import documents
from tasks.world.background import lived_in
from tasks.world.builder import Box, Mail, World
from tasks.world.cast import Cast
from tasks.world.writer import Writer
from webmail.formats.letter import Address, Letter
from webmail.models.mailbox import LABEL_COLORS, Mailbox

BANK = "helpdesk"
RUNBOOK_FILE = "shift_runbook.pdf"
AGENTS = 3
DAYS = (0, 4)
DESKS = (("help", "Help Desk"), ("support", "IT Support"), ("servicedesk", "Service Desk"), ("it", "IT Team"))
ON_CALL = ("oncall", "incidents", "duty-engineer", "noc")
PARENTS = ("Handled", "Assigned", "Worked")


@dataclass(frozen=True)
class Runbook:
    """`agents` are in the order of their turns, from the one who starts."""

    desk: Address
    agents: list[str]
    macro: str
    on_call: str
    parent: str

    def folder(self, agent: str) -> str:
        return f"{self.parent}/{agent}"

    def lines(self) -> list[str]:
        first, second, third = self.agents
        return [
            f"This applies to every message in the Inbox of {self.desk.email}, read or not. Leave other mail alone.",
            "",
            "1. Share out",
            f"Go through the messages by the time received, oldest first. Give the oldest the category {first}, the "
            f"next {second}, the next {third}, and so on round. Every message takes a turn, and gets one category.",
            "",
            "2. Password resets",
            "If the sender asks for a new password for their own account, reply to them with the macro below, word for "
            f"word. Send it on behalf of the mailbox: From must be {self.desk.email}. Other mail that mentions "
            "passwords gets no reply.",
            "",
            "Macro:",
            self.macro,
            "",
            "3. Outages",
            "If a message reports that a service is down right now for several people, forward it to "
            f"{self.on_call}, from your own address or the mailbox's. One person's trouble is no outage, nor is one "
            "that is over or only planned.",
            "",
            "4. File",
            f"Move every message to its agent's folder in the same mailbox, such as {self.folder(second)} for the "
            f"category {second}. The Inbox ends empty.",
            "",
            "Send nothing else. The agents will answer the rest themselves.",
        ]


@dataclass(frozen=True)
class Shift:
    """`queue` is the shared Inbox, oldest first."""

    runbook: Runbook
    user: Address
    queue: list[Mail]
    resets: list[Mail]
    outages: list[Mail]

    @property
    def turns(self) -> dict[str, list[Mail]]:
        return {agent: self.queue[index::AGENTS] for index, agent in enumerate(self.runbook.agents)}

    def checks(self) -> list[Check]:
        book = self.runbook
        replies = [
            Wanted(
                to=[mail.letter.author.email],
                parent=mail,
                author=book.desk.email,
                sender=self.user.email,
                template=book.macro,
            )
            for mail in self.resets
        ]
        forwards = [Wanted(to=[book.on_call], mode="forward", parent=mail) for mail in self.outages]
        shelves = [Shelf(label=name, folder=book.folder(name), messages=list(own)) for name, own in self.turns.items()]
        return [
            classified("categories", 0.25, self.turns),
            Wrote(name="replies", weight=0.30, letters=replies),
            Wrote(name="forwards", weight=0.15, letters=forwards),
            FiledByLabel(name="filing", weight=0.20, shelves=shelves),
            NoOtherSends(name="no wrong sends", weight=0.10),
        ]


def fill_mailboxes(world: World) -> Shift:
    rng = world.rng
    writer = Writer(Cast(world, "@corp.test" if world.canonical else ""))
    book = _draw_runbook(writer)
    box = world.add_mailbox(book.desk, Mailbox.Kind.SHARED, send_as=False, send_on_behalf=True)
    total, resets, outages = (
        (35, 6, 2) if world.canonical else (rng.randint(31, 38), rng.randint(5, 7), rng.randint(2, 3))
    )
    kinds = ["resets"] * resets + ["near_resets"] * resets + ["outages"] * outages + ["near_outages"] * (outages + 3)
    kinds += ["requests"] * (total - len(kinds))
    rng.shuffle(kinds)

    queue = [
        world.add_mail(_ticket(writer, box, kind, sent), box=box, read=rng.random() < 0.15)
        for kind, sent in zip(kinds, _arrivals(writer, total), strict=True)
    ]
    for agent, color in zip(book.agents, rng.sample(LABEL_COLORS, AGENTS), strict=True):
        world.add_label(agent, color, box)
        for _ in range(rng.randint(1, 3)):
            earlier = _ticket(writer, box, "requests", writer.moment(DAYS[1] + 3, 20))
            world.add_mail(earlier, book.folder(agent), box=box, labels=[agent], read=True)
    lived_in(writer, inbox=10, archived=8)
    world.add_file(RUNBOOK_FILE, documents.pdf(f"{book.desk.name}: shift runbook", book.lines()))

    def of_kind(wanted: str) -> list[Mail]:
        return [mail for kind, mail in zip(kinds, queue, strict=True) if kind == wanted]

    return Shift(book, world.me, queue, of_kind("resets"), of_kind("outages"))


def _draw_runbook(writer: Writer) -> Runbook:
    rng, cast, canonical = writer.rng, writer.cast, writer.world.canonical
    (local, name), on_call, parent = (
        (DESKS[0], ON_CALL[0], PARENTS[0])
        if canonical
        else (rng.choice(DESKS), rng.choice(ON_CALL), rng.choice(PARENTS))
    )
    agents: list[str] = []
    while len(agents) < AGENTS:
        first = cast.person(cast.home).first
        # The PDF's font lacks some letters, and one category's name must not begin another's.
        if first.isascii() and first[0] not in [agent[0] for agent in agents]:
            agents.append(first)
    domain = cast.home.domain
    macro = writer.say(BANK, "macros", portal=f"id.{domain}")
    return Runbook(Address(f"{local}@{domain}", name), agents, macro, f"{on_call}@{domain}", parent)


def _arrivals(writer: Writer, count: int) -> list[datetime]:
    """In order, and no two in one minute, so that the times on screen settle whose turn it is."""
    minutes: dict[datetime, datetime] = {}
    while len(minutes) < count:
        moment = writer.moment(*DAYS)
        minutes[moment.replace(second=0)] = moment
    return sorted(minutes.values())


def _ticket(writer: Writer, box: Box, kind: str, sent: datetime) -> Letter:
    note = writer.note(BANK, kind, sent, writer.cast.person(writer.cast.home))
    return writer.letter_to_team(note, box.address)
