"""Gather what a long thread finally agreed, and write to the person whom it names."""

from dataclasses import dataclass
from datetime import date, timedelta

from graders.checks.steps import Read, WroteInFull
from graders.values import code, day, number
from graders.written import Wanted
from tasks.hands import Hands
from tasks.inbox.requests import BANK, look_up
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client, write
from tasks.world import dates
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Person
from tasks.world.writer import Writer
from webmail.formats.letter import Letter

ORDER = r"PO[\W_]?\d{5}"
MESSAGE = "The date is {date}. The budget is {budget}, on order {order}."
SHOWN = {"date": r"\w+ \d+, \d{4}", "budget": r"\$[\d,]*\d", "order": ORDER, "contact": r"[^()]+ \([^()]+\)"}


@dataclass(frozen=True)
class Terms:
    day: date
    budget: int
    order: str
    contact: Person

    def texts(self) -> dict[str, str]:
        return {
            "date": dates.spell(self.day, "{month} {day}, {year}"),
            "budget": f"${self.budget:,}",
            "order": self.order,
            "contact": f"{self.contact.name} ({self.contact.address.email})",
        }


@dataclass(frozen=True)
class Planning:
    """`templates` holds the bank's text for the turn that settles each fact."""

    event: str
    thread: list[Mail]
    first: Terms
    final: Terms
    templates: dict[str, str]


def _draw_terms(writer: Writer) -> list[Terms]:
    rng, venue, today = writer.rng, writer.cast.company(), writer.world.now.date()
    monday = today - timedelta(days=today.weekday())
    drawn = (rng.sample(pool, 2) for pool in (range(3, 9), range(4_000, 30_000, 50), range(10_000, 100_000)))
    return [
        Terms(monday + timedelta(weeks=weeks, days=rng.randrange(5)), budget, f"PO-{order}", writer.cast.person(venue))
        for weeks, budget, order in zip(*drawn, strict=True)
    ]


def _add_planning(writer: Writer, event: str, asides: int) -> Planning:
    """No turn quotes another, or the last would hold every fact."""
    world, rng = writer.world, writer.rng
    first, final = _draw_terms(writer)
    templates = {fact: writer.draw(BANK, f"final_{fact}") for fact in SHOWN}
    early = [writer.draw(BANK, f"first_{fact}").format(value=text) for fact, text in first.texts().items()]
    late = [templates[fact].format(value=text) for fact, text in final.texts().items()]
    late += [writer.draw(BANK, "asides") for _ in range(asides)]
    turns = [writer.draw(BANK, "opening"), *rng.sample(early, len(early)), *rng.sample(late, len(late))]
    people, subject = rng.sample(writer.cast.colleagues, 3), f"{event} planning"
    writer.claim(subject)
    letters: list[Letter] = []
    for index, sent in enumerate(sorted(writer.moment(0, 6) for _ in turns)):
        author = people[index % len(people)]
        letters.append(
            world.letter(
                author.address,
                f"Re: {subject}" if letters else subject,
                f"Hi all,\n\n{turns[index]}\n\n{writer.signature(author)}",
                to=[world.me, *(person.address for person in people if person != author)],
                date=sent + timedelta(seconds=index),
                answers=letters[-1] if letters else None,
            )
        )
    return Planning(event, writer.add_thread(letters, read=False), first, final, templates)


def fill_mailbox(world: World) -> list[Planning]:
    """The thread that the task is about, and one like it about another event."""
    writer = Writer(Cast(world, "@corp.test" if world.canonical else ""))
    plannings = [
        _add_planning(writer, writer.draw(BANK, "events"), 1 if world.canonical else world.rng.randint(0, 2))
        for _ in range(2)
    ]
    lived_in(writer, inbox=8, archived=6, avoid=[planning.event for planning in plannings])
    return plannings


def _read_thread(mail: Client, thread: list[Mail], skin: str) -> str:
    if skin == "gmail":
        mail.list.open(thread[0].subject)
        return " ".join(mail.conversation.text(index) for index in range(len(thread)))  # type: ignore[call-arg]
    texts = []
    for index in range(len(thread) - 1):
        mail.list.open(thread[-1].subject, index)
        texts.append(mail.conversation.text())
    return " ".join(texts)


@task(
    "hard_thread",
    title="Pass on what a long thread agreed",
    difficulty=3,
    skins=["gmail", "outlook"],
    tags=["openenv"],
    max_steps=40,
)
def hard_thread(world: World) -> Scenario:
    planning = fill_mailbox(world)[0]
    thread, final = planning.thread, planning.final
    values = [day("date", final.day), number("budget", final.budget), code("purchase order", final.order, ORDER)]

    def solve(mail: Client) -> None:
        screen = _read_thread(mail, thread, world.skin)
        seen = {fact: look_up(screen, planning.templates[fact], "value", shown) for fact, shown in SHOWN.items()}
        write(mail, [seen["contact"].rpartition("(")[2].rstrip(")")], planning.event, MESSAGE.format(**seen))

    def route(hands: Hands) -> None:
        hands.do("send", to=[final.contact.address.email], subject=planning.event, text=MESSAGE.format(**final.texts()))

    return Scenario(
        f"My colleagues have been planning the {planning.event.lower()} in a long thread, and changed their minds "
        "along the way. Read it all, then send a new message to our present contact at the venue, and nobody else, "
        "with the date, the budget and the purchase order number. Give the final ones, and no other dates or figures.",
        [
            Read(name="thread found", weight=0.2, messages=thread, at_least=1),
            Read(name="thread read", weight=0.3, messages=thread, at_least=len(thread)),
            WroteInFull(
                name="message",
                weight=0.5,
                letters=[Wanted(to=[final.contact.address.email], mode="new", values=values)],
            ),
        ],
        solve=solve,
        routes=[route],
    )
