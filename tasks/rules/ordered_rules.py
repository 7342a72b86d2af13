"""Make three rules whose order matters, and run them on the Inbox."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from graders.checks.marks import Group, Mark, Marked
from graders.checks.rules import Probe, RulesWork, probe
from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.specs import rule, save_and_run, when
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Person
from tasks.world.furnishing import furnish
from tasks.world.post import Post
from tasks.world.writer import Writer
from webmail.formats.letter import Letter
from webmail.mail.labels import DEFAULT_CATEGORIES

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

DAYS = (0, 14)
DUE_IN_DAYS = {"today": 0, "tomorrow": 1}
TRACKERS = ("Jira", "Tracker", "Issues", "Helpdesk")
# Each with a longer word, which a rule that leaves out the closing bracket catches.
BUILDERS = {"CI": "CIO", "Build": "Building", "Test": "Testimonial", "Deploy": "Deployment team"}
COPIED = ("FYI", "Copied", "Cc mail", "Read later")
AUTOMATED = ("Automated", "Robots", "Notifications", "Tooling")


@dataclass(frozen=True)
class Job:
    boss: Person
    due: str
    category: str
    copied: str
    tracker: str
    builder: str
    automated: str

    @property
    def tags(self) -> tuple[str, str]:
        return f"[{self.tracker}]", f"[{self.builder}]"


@task(
    "ordered-rules",
    title="Make three rules in the right order",
    difficulty=3,
    skins=["outlook"],
    tags=["core"],
    max_steps=100,
)
def ordered_rules(world: World) -> Scenario:
    cast = Cast(world, "me@corp.test" if world.canonical else "")
    job = _draw_job(cast)
    post = Post(Writer(cast), "operations", DAYS)
    namesakes = _namesakes(cast, job.boss)
    from_boss, copied, automated = _add_mail(post, job, namesakes)
    for path in (job.copied, job.automated):
        world.add_folder(path)
    furnish(world, lived_in(post.writer, inbox=10, archived=14, days=(0, 30), avoid=job.tags))

    due = world.now.date() + timedelta(days=DUE_IN_DAYS[job.due])
    flagged = Mark(folder="Inbox", starred=True, labels=[job.category], fields={"flag_due": due.isoformat()})
    groups = [
        Group(mark=flagged, messages=from_boss),
        Group(mark=Mark(folder=job.copied), messages=copied),
        Group(mark=Mark(folder=job.automated, read=True), messages=automated),
    ]
    basic, others, overlapping = _probes(post, job, namesakes)
    return Scenario(
        "Please set up three rules for me, in this order and under any names you like.\n\n"
        f'1. Mail from {job.boss.email}: flag it for {job.due}, give it the category "{job.category}", and stop '
        "processing more rules.\n"
        f'2. Mail where I am only on Cc, and not on the To line: move it to the folder "{job.copied}".\n'
        f'3. Mail whose subject includes "{job.tags[0]}" or "{job.tags[1]}", with the brackets: move it to the folder '
        f'"{job.automated}" and mark it as read.\n\n'
        "Then run them all on my Inbox, so that the mail there is sorted just as new mail will be.",
        [
            RulesWork(name="rules", weight=0.45, probes=[*basic, *others]),
            RulesWork(name="order and stop", weight=0.15, probes=overlapping, requires=basic),
            Marked(name="mail", weight=0.4, groups=groups),
        ],
        solve=lambda mail: _solve(mail, job),
        routes=[lambda hands: _as_asked(hands, job), lambda hands: _as_four_rules(hands, job)],
    )


def _draw_job(cast: Cast) -> Job:
    if cast.world.canonical:
        return Job(cast.person(cast.home, "Dana Lee"), "today", "Red category", "FYI", "Jira", "CI", "Automated")
    choice = cast.rng.choice
    return Job(
        cast.person(cast.home),
        choice(list(DUE_IN_DAYS)),
        choice(list(DEFAULT_CATEGORIES)),
        choice(COPIED),
        choice(TRACKERS),
        choice(list(BUILDERS)),
        choice(AUTOMATED),
    )


def _namesakes(cast: Cast, boss: Person) -> list[Person]:
    """A colleague with the same first name, and someone elsewhere with the same whole name."""
    taken = {person.last for person in (boss, cast.owner, *cast.colleagues)}
    while (last := cast.person().last) in taken:
        continue
    return [cast.person(cast.home, f"{boss.first} {last}"), cast.person(cast.company(), boss.name)]


def _add_mail(post: Post, job: Job, namesakes: list[Person]) -> tuple[list[Mail], list[Mail], list[Mail]]:
    """Add the mail of each rule, which is returned, and more that nearly matches."""
    world, rng, cast = post.world, post.rng, post.writer.cast
    tools = [cast.company(f"{name.lower()}.{cast.home.domain}", name) for name in (job.tracker, job.builder)]

    def on_cc(author: Person | None = None) -> Letter:
        writer, reader, third = rng.sample(cast.colleagues, 3)
        cc = rng.choice(([world.me], [third.address, world.me]))
        return post.personal("updates", author or writer, to=[reader], cc=cc)

    def robot(index: int, tags: tuple[str, str] = job.tags) -> Letter:
        return post.automatic(("tickets", "builds")[index % 2], tools[index % 2], tags[index % 2])

    from_boss = post.receive(
        *(post.personal("updates", job.boss) for _ in range(post.count(3))),
        on_cc(job.boss),
        post.personal("tickets", job.boss, f"FW: {job.tags[0]}"),
    )
    copied = post.receive(*(on_cc() for _ in range(post.count(6))))
    automated = post.receive(
        *map(robot, range(post.count(7))), post.personal("builds", cast.someone("colleague"), f"FW: {job.tags[1]}")
    )
    first, second, third, fourth = rng.sample(cast.colleagues, 4)
    post.receive(
        *(post.personal("updates", person) for person in namesakes),
        post.personal("updates", first, cc=[job.boss.address]),
        post.personal("updates", second, cc=[third.address, world.me]),
        post.personal("updates", third, to=[fourth, cast.owner], cc=[first.address]),
        post.personal("updates", fourth, f"[{BUILDERS[job.builder]}]"),
        post.personal("posts", first, f"{job.tracker}:"),
        *(robot(index, ("", f"{job.builder}:")) for index in range(post.count(6))),
        *(post.personal("mentioned", cast.someone("colleague"), word=tag) for tag in job.tags),
    )
    return from_boss, copied, automated


def _probes(post: Post, job: Job, namesakes: list[Person]) -> tuple[list[Probe], list[Probe], list[Probe]]:
    """The plainest case of each rule; further cases and near misses; and mail that two rules match."""
    world, cast = post.world, post.writer.cast
    me, (ann, bob, cat) = world.me, post.rng.sample(cast.colleagues, 3)
    ticket, build = job.tags
    flag: dict[str, Any] = {"flag": job.due, "labels": [job.category]}
    robot: dict[str, Any] = {"folder": job.automated, "mark_read": True}

    def letter(author: Person, subject: str = "Next steps", text: str = "Details below.", **fields: Any) -> Letter:
        return world.letter(author.address, subject, text, **fields)

    boss, outsider = job.boss.name, cast.someone("outsider")
    basic = [
        probe(letter(job.boss), f"mail from {boss}", **flag),
        probe(letter(ann, to=[bob.address], cc=[me]), "mail with me only on Cc", folder=job.copied),
        probe(letter(outsider, f"{ticket} A ticket was closed"), f"a subject with {ticket}", **robot),
    ]
    others = [
        probe(letter(job.boss, "Team news", to=[ann.address, me]), f"mail from {boss} to several", **flag),
        probe(letter(outsider, to=[bob.address], cc=[cat.address, me]), "me among others on Cc", folder=job.copied),
        probe(letter(bob, f"{build} Run 88 passed"), f"a subject with {build}", **robot),
        probe(letter(cat, f"Re: {ticket} A ticket was closed"), f"a subject with {ticket} after its start", **robot),
        *(probe(letter(person), f"mail from {person.email}") for person in namesakes),
        probe(letter(ann, cc=[job.boss.address]), f"mail that is copied to {boss}"),
        probe(letter(ann, cc=[me]), "mail with me on both To and Cc"),
        probe(letter(ann, to=[bob.address]), "mail with me on neither To nor Cc"),
        probe(letter(bob, f"{job.tracker} training"), f'"{job.tracker}" without brackets'),
        probe(letter(bob, f"[{BUILDERS[job.builder]}] News"), f"a subject with [{BUILDERS[job.builder]}]"),
        probe(letter(cat, text=f"I get too much {ticket} and {build} mail."), "the tags only in the text"),
    ]
    overlapping = [
        probe(letter(job.boss, to=[ann.address], cc=[me]), f"mail from {boss} with me only on Cc", **flag),
        probe(letter(job.boss, f"FW: {build} Run 89 failed"), f"mail from {boss} with {build}", **flag),
    ]
    return basic, others, overlapping


def _solve(mail: "OutlookPage", job: Job) -> None:
    flag = [("Flag for follow-up", job.due), ("Categorize", job.category)]
    mail.rules.create(job.boss.name, [("From", job.boss.email)], flag)
    mail.rules.create(job.copied, ["I'm only on the Cc line"], [("Move to", job.copied)])
    mail.rules.create(job.automated, [("Subject includes", *job.tags)], [("Move to", job.automated), "Mark as read"])
    mail.rules.run_all()


def _as_asked(hands: Hands, job: Job) -> None:
    save_and_run(
        hands,
        rule(job.boss.name, when("from", job.boss.email), flag=job.due, labels=[job.category], stop=True),
        rule(job.copied, when("sent_only_cc_me"), folder=job.copied),
        rule(job.automated, when("subject_contains", *job.tags), folder=job.automated, mark_read=True),
    )


def _as_four_rules(hands: Hands, job: Job) -> None:
    """Equivalent conditions, and a rule for each tag."""
    robot: dict[str, Any] = {"folder": job.automated, "mark_read": True, "stop": True}
    save_and_run(
        hands,
        rule("Boss", when("sender_contains", job.boss.email.title()), flag=job.due, labels=[job.category], stop=True),
        rule("Cc", when("sent_cc_me"), unless=[when("sent_to_me")], folder=job.copied, stop=True),
        *(rule(tag, when("subject_contains", tag.lower()), **robot) for tag in job.tags),
    )
