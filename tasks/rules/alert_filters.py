"""Make three ordered rules on the start of a subject, a word in it and a header, and run them on the Inbox."""

from dataclasses import dataclass, replace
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
from webmail.formats.letter import Address, Letter

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

DAYS = (0, 14)
# Each with two others that hold it, which a rule that leaves out a bracket catches.
STAGES = {"PROD": ("PREPROD", "PRODUCT"), "LIVE": ("PRELIVE", "LIVESTREAM"), "CORE": ("NONCORE", "CORE-TEST")}
WORDS = ("ALERT", "ALARM", "WARNING", "INCIDENT")
LISTS = {"dev-list": "Dev", "eng-talk": "Engineering", "backend-crew": "Backend", "infra-chat": "Infra"}
MONITORS = ("Watchtower", "Pulsecheck", "Nightowl", "Uptick")


@dataclass(frozen=True)
class Job:
    """`names` and `folders` go with the three rules in their order."""

    stage: str
    word: str
    list_id: str
    names: tuple[str, str, str]
    folders: tuple[str, str, str]

    @property
    def tag(self) -> str:
        return f"[{self.stage}]"

    @property
    def other_list(self) -> str:
        return f"{self.list_id.partition('-')[0]}-announce"


@task(
    "alert-filters",
    title="Sort alerts and list mail with ordered rules",
    difficulty=3,
    skins=["outlook"],
    tags=["core"],
    max_steps=100,
)
def alert_filters(world: World) -> Scenario:
    cast = Cast(world, "dev@corp.test" if world.canonical else "")
    job = _draw_job(world)
    post = Post(Writer(cast), "operations", DAYS)
    classes = _add_mail(post, job)
    for path in job.folders:
        world.add_folder(path)
    furnish(world, lived_in(post.writer, inbox=10, archived=14, days=(0, 30), avoid=[job.word, job.tag]))

    (first, second, third), (urgent, other, listed) = job.names, job.folders
    marks = [Mark(folder=urgent, starred=True), Mark(folder=other), Mark(folder=listed, read=True)]
    groups = [Group(mark=mark, messages=mail) for mark, mail in zip(marks, classes, strict=True)]
    basic, others, overlapping = _probes(post, job)
    return Scenario(
        "Monitoring and list mail are burying my Inbox. Please create these three rules, in this order.\n\n"
        f'1. "{first}": if the subject begins with "{job.tag}", move the message to the folder {urgent}, flag it (any '
        "due date will do) and stop processing more rules.\n"
        f'2. "{second}": if the subject includes "{job.word}", move the message to {other}.\n'
        f'3. "{third}": if the List-Id header includes "{job.list_id}", move the message to {listed} and mark it as '
        "read.\n\n"
        "Then run them all on my Inbox, so that the mail there is sorted just as new mail will be.",
        [
            RulesWork(name="rules", weight=0.4, probes=[*basic, *others], names=list(job.names), ignores=["flag"]),
            RulesWork(name="order and stop", weight=0.15, probes=overlapping, requires=basic, ignores=["flag"]),
            Marked(name="mail", weight=0.45, groups=groups),
        ],
        solve=lambda mail: _solve(mail, job),
        routes=[lambda hands: _as_asked(hands, job), lambda hands: _last_first(hands, job)],
    )


def _draw_job(world: World) -> Job:
    if world.canonical:
        names = ("Prod alerts", "All alerts", "Lists")
        return Job("PROD", "ALERT", "dev-list", names, ("Alerts/Prod", "Alerts/Other", "Lists/Dev"))
    choice = world.rng.choice
    stage, word, list_id = choice(list(STAGES)), choice(WORDS), choice(list(LISTS))
    root = choice((f"{word.title()}s", "Monitoring", "On call"))
    names = (
        f"{stage.title()} {choice((f'{word.lower()}s', 'first', 'systems'))}",
        f"{choice(('All', 'Other', 'Remaining'))} {word.lower()}s",
        choice(("Lists", "Mailing list", f"{LISTS[list_id]} list")),
    )
    other, lists = choice(("Other", "General", "Rest")), choice(("Lists", "Groups", "Forums"))
    return Job(stage, word, list_id, names, (f"{root}/{stage.title()}", f"{root}/{other}", f"{lists}/{LISTS[list_id]}"))


def _address(world: World, name: str) -> Address:
    return Address(f"{name}@lists.{world.me.domain}", name)


def _through(world: World, name: str) -> list[tuple[str, str]]:
    """The headers that a list adds."""
    return [("List-Id", f"<{name}.lists.{world.me.domain}>"), ("Precedence", "list")]


def _add_mail(post: Post, job: Job) -> list[list[Mail]]:
    """Add the mail of each rule, which is returned, and more that nearly matches."""
    world, rng, cast = post.world, post.rng, post.writer.cast
    monitor = cast.company(name=rng.choice(MONITORS))
    before, after = STAGES[job.stage]

    def incident(tag: str, **fields: Any) -> Letter:
        return post.automatic("incidents", monitor, tag, local="monitor", **fields)

    def colleague(key: str, tag: str = "", **fields: Any) -> Letter:
        return post.personal(key, cast.someone("colleague"), tag, **fields)

    def posted(name: str, key: str = "posts") -> Letter:
        readers = Person("all", "", _address(world, name).email)
        letter = colleague(key, to=[readers], headers=_through(world, name))
        return replace(letter, to=(_address(world, name),))

    urgent = post.receive(
        *(incident(f"{job.tag} {job.word}:") for _ in range(post.count(3))),
        incident(job.tag),
        incident(job.tag, to=[_address(world, job.list_id)], headers=_through(world, job.list_id)),
    )
    tags = [f"[{before}] {job.word}:", f"{job.word}: {job.tag}", f"[STAGING] {job.word}:", f"{job.word}:"]
    other = post.receive(*(incident(tags[index % len(tags)]) for index in range(post.count(6))))
    listed = post.receive(*(posted(job.list_id) for _ in range(post.count(7))))
    post.receive(
        colleague("incidents", f"FW: {job.tag}"),
        colleague("updates", f"[{after}]"),
        *(incident(f"[{stage}]") for stage in (before, "STAGING", "SANDBOX") * 2),
        *(colleague("mentioned", word=word) for word in (job.word, job.tag)),
        *(posted(job.other_list, "updates") for _ in listed),
        colleague("posts", cc=[_address(world, job.list_id)]),
    )
    return [urgent, other, listed]


def _probes(post: Post, job: Job) -> tuple[list[Probe], list[Probe], list[Probe]]:
    """The plainest case of each rule; further cases and near misses; and mail that two rules match."""
    world, tag, word, name = post.world, job.tag, job.word, job.list_id
    before, after = STAGES[job.stage]
    urgent: dict[str, Any] = {"folder": job.folders[0], "star": True}
    other: dict[str, Any] = {"folder": job.folders[1]}
    listed: dict[str, Any] = {"folder": job.folders[2], "mark_read": True}
    on_list: dict[str, Any] = {"to": [_address(world, name)], "headers": _through(world, name)}

    def letter(subject: str, text: str = "Details below.", **fields: Any) -> Letter:
        return world.letter(post.writer.cast.someone("colleague").address, subject, text, **fields)

    basic = [
        probe(letter(f"{tag} Disk full"), f"a subject that begins with {tag}", **urgent),
        probe(letter(f"{word}: disk full"), f"a subject with {word}", **other),
        probe(letter("A question", **on_list), f"a post to {name}", **listed),
    ]
    others = [
        probe(letter(f"{tag} Release done", cc=[world.me], to=[]), f"{tag} mail that is copied to me", **urgent),
        probe(letter(f"Disk {word} on node 4"), f"a subject with {word} after its start", **other),
        probe(letter("Hello", headers=_through(world, name)), f"mail through {name} that is not to it", **listed),
        probe(letter(f"Re: {tag} Disk full"), f"a subject with {tag} after its start"),
        *(probe(letter(f"[{stage}] Disk full"), f"a subject that begins with [{stage}]") for stage in (before, after)),
        probe(letter("Quiet night", f"No {word} and no {tag} mail."), f"{word} and {tag} only in the text"),
        probe(letter("News", headers=_through(world, job.other_list)), f"a post to {job.other_list}"),
        probe(letter("A question", cc=[_address(world, name)]), f"direct mail that is copied to {name}"),
        probe(letter(f"Joining {name}"), f"{name} only in the subject"),
    ]
    overlapping = [
        probe(letter(f"{tag} {word}: disk full"), f"a subject with both {tag} and {word}", **urgent),
        probe(letter(f"{tag} Disk full", **on_list), f"{tag} mail through {name}", **urgent),
    ]
    return basic, others, overlapping


def _solve(mail: "OutlookPage", job: Job) -> None:
    (first, second, third), (urgent, other, listed) = job.names, job.folders
    mail.rules.create(first, [("Subject begins with", job.tag)], [("Move to", urgent), ("Flag for follow-up", "today")])
    mail.rules.create(second, [("Subject includes", job.word)], [("Move to", other)])
    header = ("Message header includes", "List-Id", job.list_id)
    mail.rules.create(third, [header], [("Move to", listed), "Mark as read"])
    mail.rules.run_all()


def _as_asked(hands: Hands, job: Job) -> None:
    (first, second, third), (urgent, other, listed) = job.names, job.folders
    save_and_run(
        hands,
        rule(first, when("subject_begins", job.tag), folder=urgent, flag="today", stop=True),
        rule(second, when("subject_contains", job.word), folder=other),
        rule(third, when("header_contains", job.list_id, header="List-Id"), folder=listed, mark_read=True),
    )


def _last_first(hands: Hands, job: Job) -> None:
    """Equivalent rules, made from the last to the first and each moved to the top."""
    (first, second, third), (urgent, other, listed) = job.names, job.folders
    for each in (
        rule(third, when("header_contains", f"List-Id: <{job.list_id}"), folder=listed, mark_read=True, stop=True),
        rule(second, when("header_contains", job.word.lower(), header="Subject"), folder=other, stop=True),
        rule(first, when("subject_begins", job.tag.lower()), folder=urgent, flag="no_date", stop=True),
    ):
        hands.do("move_rule", rule=hands.do("save_rule", **each)["rule"], position=0)
    hands.do("run_rules")
