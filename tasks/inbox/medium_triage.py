"""Label the urgent mail, delete the spam, and answer those who wait."""

from dataclasses import dataclass
from datetime import timedelta

from graders.checks.marks import marked
from graders.checks.sending import Wrote
from tasks import toolbar
from tasks.hands import Hands
from tasks.inbox.requests import BANK, Request, add_note, add_request
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Person
from tasks.world.skins import TERMS
from tasks.world.writer import Writer

LABEL = "Urgent"


@dataclass(frozen=True)
class Inbox:
    urgent: list[Mail]
    spam: list[Mail]
    waiting: list[Request]
    calm: list[Mail]


def fill_mailbox(world: World) -> Inbox:
    rng = world.rng
    world.set_clock(world.now.replace(hour=14))
    writer = Writer(cast := Cast(world, "@corp.test" if world.canonical else ""))

    def some() -> range:
        return range(3 if world.canonical else rng.randint(2, 3))

    def add(key: str, author: Person | None = None) -> Mail:
        # Urgent mail says "today", so it must be today's; other kinds come today too, or the date would tell.
        today = key == "urgent" or rng.random() < 0.6
        sent = world.now - timedelta(minutes=rng.randint(5, 100)) if today else writer.moment(0, 5)
        return add_note(writer, writer.note(BANK, key, sent, author))

    inbox = Inbox(
        urgent=[add("urgent") for _ in some()],
        spam=[add("spam", cast.person(cast.company())) for _ in some()],
        waiting=[add_request(writer, cast.person(cast.company())) for _ in some()],
        calm=[add("calm") for _ in range(4)],
    )
    inbox.calm.extend(world.add_mail(writer.newsletter(writer.moment(0, 5)), read=False) for _ in range(2))
    world.add_label(LABEL)
    lived_in(writer, inbox=0, archived=8, days=(8, 45), avoid=[LABEL])
    return inbox


@task(
    "medium_triage",
    title="Triage a small Inbox",
    difficulty=2,
    skins=["gmail", "outlook"],
    tags=["openenv"],
    max_steps=60,
)
def medium_triage(world: World) -> Scenario:
    inbox = fill_mailbox(world)

    def solve(mail: Client) -> None:
        mail.list.label(LABEL, *(each.subject for each in inbox.urgent))
        mail.list.delete(*(each.subject for each in inbox.spam))
        for request in inbox.waiting:
            request.answer(mail)

    def route(hands: Hands) -> None:
        toolbar.label(hands, LABEL, inbox.urgent)
        hands.do("trash", messages=inbox.spam)
        for request in inbox.waiting:
            request.reply(hands)

    return Scenario(
        f'Please go through my Inbox. Put the {TERMS[world.skin].label} "{LABEL}" on each '
        "genuine message that says I must do something today, whatever its tone. Delete the spam, meaning scams and "
        "strangers' advertising; I did subscribe to the newsletters. Where a genuine message asks for a reply, reply "
        "with the reference that it asks for and no other. Leave everything else as it is.",
        [
            marked("labels", 0.35, inbox.urgent, labels=[LABEL]),
            marked("spam", 0.30, inbox.spam, folder="Trash"),
            Wrote(name="replies", weight=0.35, letters=[request.wanted for request in inbox.waiting]),
        ],
        solve=solve,
        routes=[route],
    )
