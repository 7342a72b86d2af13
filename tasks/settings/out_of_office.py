"""Schedule automatic replies from two files, and forward urgent mail to a deputy for the same time."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

from graders.checks.responder import RepliesReach, RepliesSay, RepliesScheduled
from graders.checks.rules import Probe, RulesWork, probe
from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.specs import rule, when
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast, Person
from tasks.world.dates import spell
from tasks.world.wording import wording
from tasks.world.writer import Writer
from webmail.formats.letter import Importance
from webmail.mail.responder import Audience

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

FILES = {"inside": "Documents/ooo_internal.txt", "outside": "Documents/ooo_external.txt"}
AUDIENCES: dict[Audience, str] = {
    "contacts": "but only if they are in my contacts",
    "all": "whether or not they are in my contacts",
}


@dataclass(frozen=True)
class Job:
    start: datetime
    end: datetime
    deputy: Person
    audience: Audience


@task(
    "out-of-office",
    title="Set up automatic replies and a deputy",
    difficulty=3,
    skins=["outlook"],
    tags=["core"],
    max_steps=70,
)
def out_of_office(world: World) -> Scenario:
    if world.zone.key == "Europe/London":
        # London keeps UTC in November, where times set in the wrong zone would pass.
        world.set_clock(world.now.replace(tzinfo=None), "Europe/Helsinki")
    cast = Cast(world, "me@corp.test" if world.canonical else "")
    writer = Writer(cast)
    job = _draw_job(cast)
    texts = _texts(cast, job.start, job.end, job.deputy)
    for side, path in FILES.items():
        world.add_file(path, texts[side] + "\n")
    _add_last_absence(cast, job)
    world.add_contact(job.deputy.address, company=cast.home.name, title=job.deputy.title)
    lived_in(writer, inbox=18, archived=12)

    def solve(mail: "OutlookPage") -> None:
        inside, outside = (mail.files.read(path) for path in FILES.values())
        mail.files.close()
        mail.auto_replies.turn_on(
            inside, outside, period=(job.start, job.end), contacts_only=job.audience == "contacts"
        )
        window = [("After", f"{job.start:%Y-%m-%dT%H:%M}"), ("Before", f"{job.end:%Y-%m-%dT%H:%M}")]
        mail.rules.create("While I am away", [("Importance", "high"), *window], [("Forward to", job.deputy.email)])

    return Scenario(
        f"I'll be away from {_words(job.start)} until {_words(job.end)}, in my mailbox's time zone. Please turn on "
        "automatic replies for exactly that period. People inside the organization should get the text of "
        f"{FILES['inside']} (in Files). People outside it should get the text of {FILES['outside']}, "
        f"{AUDIENCES[job.audience]}. Also add a rule that forwards mail of High importance to {job.deputy.email}, "
        "only if it arrives in that same period. For the rule it is fine to cover the whole of the first and last day.",
        [
            RepliesScheduled(name="schedule", weight=0.3, start=job.start, end=job.end),
            RepliesSay(name="texts", weight=0.3, inside=texts["inside"], outside=texts["outside"]),
            RepliesReach(name="audience", weight=0.15, outside=job.audience),
            RulesWork(name="rule", weight=0.25, probes=_probes(cast, job)),
        ],
        solve=solve,
        routes=[lambda hands: _to_the_minute(hands, job, texts), lambda hands: _by_exceptions(hands, job, texts)],
    )


def _draw_job(cast: Cast) -> Job:
    rng, monday = cast.rng, datetime(2026, 11, 2, tzinfo=cast.world.zone)
    if cast.world.canonical:
        deputy = cast.person(cast.home, local="deputy")
        return Job(monday.replace(hour=8), monday.replace(day=13, hour=18), deputy, "contacts")
    week = monday + timedelta(weeks=rng.randrange(4))
    start = week + timedelta(days=rng.randrange(4), hours=rng.choice((7, 8, 8.5, 9, 12, 13.5)))
    end = week + timedelta(weeks=rng.choice((1, 2)), days=rng.randrange(5), hours=rng.choice((16, 17, 17.5, 18, 19)))
    return Job(start, end, cast.person(cast.home), rng.choice(("contacts", "contacts", "all")))


def _words(moment: datetime) -> str:
    return f"{spell(moment, '{weekday} {day} {month} {year}')} at {moment:%H:%M}"


def _texts(cast: Cast, start: datetime, end: datetime, deputy: Person) -> dict[str, str]:
    desk = cast.home.desk(cast.rng.choice(("office", "hello", "team", "frontdesk")))
    slots = {"first": spell(start), "last": spell(end), "deputy": deputy.email, "desk": desk.email}
    return {side: cast.rng.choice(wording("away", side, cast.world.split)).format(**slots) for side in FILES}


def _add_last_absence(cast: Cast, job: Job) -> None:
    """The summer's replies are still in the settings, switched off, and in Files. None of it fits this time."""
    world = cast.world
    start = datetime(2026, 7, 6, 9, tzinfo=world.zone) + timedelta(weeks=cast.rng.randrange(5))
    end = start + timedelta(days=11, hours=8)
    texts = _texts(cast, start, end, cast.someone("colleague"))
    for side, path in FILES.items():
        world.add_file(path.replace(".txt", "_summer.txt"), texts[side] + "\n")
    world.add(
        "responder",
        mailbox=world.mailbox,
        start=start.astimezone(UTC),
        end=end.astimezone(UTC),
        inside_text=texts["inside"],
        outside_text=texts["outside"],
        outside_audience="all" if job.audience == "contacts" else "contacts",
    )


def _probes(cast: Cast, job: Job) -> list[Probe]:
    """None falls on the first day before the start or on the last after the end, so whole days pass."""
    world, hour, day = cast.world, timedelta(hours=1), timedelta(days=1)
    colleague, outsider = cast.someone("colleague"), cast.someone("outsider")
    middle = job.start.replace(hour=11) + 2 * day
    forward: dict[str, Any] = {"forward": (job.deputy.email,)}

    def mail(
        about: str, author: Person, date: datetime, importance: Importance = "high", subject: str = "", **does: Any
    ) -> Probe:
        letter = world.letter(
            author.address, subject or "A question", "Can you look?", date=date, importance=importance
        )
        return probe(letter, f"{importance} importance mail {about}", **does)

    return [
        mail("just after the start", colleague, job.start + hour / 4, **forward),
        mail("from outside, in the period", outsider, middle, **forward),
        mail("from a stranger, in the period", cast.person(), middle + day, **forward),
        mail("just before the end", colleague, job.end - hour / 4, **forward),
        mail("days before the period", outsider, job.start - 4 * day),
        mail("on the day before the period", colleague, job.start.replace(hour=15) - day),
        mail("on the day after the period", colleague, job.end.replace(hour=10) + day),
        mail("weeks after the period", outsider, job.end + 20 * day),
        mail("in the period", colleague, middle, "normal"),
        mail("from outside, in the period", outsider, middle, "normal"),
        mail("with an urgent subject, in the period", colleague, middle, "normal", "URGENT: high importance"),
        mail("in the period", outsider, middle, "low"),
    ]


def _to_the_minute(hands: Hands, job: Job, texts: dict[str, str]) -> None:
    start, end = (f"{moment:%Y-%m-%dT%H:%M}" for moment in (job.start, job.end))
    replies = {"inside_text": texts["inside"], "outside_text": texts["outside"], "outside_audience": job.audience}
    hands.do("set_auto_reply", enabled=True, start=start, end=end, **replies)
    conditions = when("importance", "high"), when("received_after", start), when("received_before", end)
    hands.do("save_rule", **rule("While I am away", *conditions, forward=[job.deputy.email]))


def _by_exceptions(hands: Hands, job: Job, texts: dict[str, str]) -> None:
    """The rule first, for whole days and by exceptions. The texts are saved on one line, and switched on later."""
    since, back = (when("received_after", f"{day:%Y-%m-%d}") for day in (job.start, job.end + timedelta(days=1)))
    unless = [back, when("importance", "low"), when("importance", "normal")]
    hands.do("save_rule", **rule("Deputy", since, unless=unless, forward=[job.deputy.email], stop=True))
    inside, outside = (" ".join(texts[side].split()) for side in FILES)
    hands.do("set_auto_reply", inside_text=inside, outside_text=outside, outside_audience=job.audience)
    hands.do("set_auto_reply", enabled=True, start=job.start.isoformat(), end=job.end.isoformat())
