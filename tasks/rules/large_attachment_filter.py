"""Make a filter on sender, attachment and size, and apply it to the mail that is already there."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from graders.checks.marks import marked
from graders.checks.rules import Probe, RulesWork, probe
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.world import documents
from tasks.world.background import enclosure, lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company, Person
from tasks.world.documents import MEGABYTE
from tasks.world.writer import Writer
from webmail.formats.letter import Letter

if TYPE_CHECKING:
    from tasks.pages.gmail.filters import Size
    from tasks.pages.gmail.page import GmailPage

DAYS = (0, 30)
# The filter's third action, as the instruction words it.
EXTRAS = {"never_spam": "never be sent to Spam", "mark_read": "be marked as read", "star": "be starred"}
LABELS = ("Large-{}", "{} big files", "Heavy mail", "{} documents", "Bulky", "Big from {}")
# Sizes of attachments, as multiples of the limit. Both stay on their side of it whether or not one allows for encoding.
LARGE, SMALL = (1.15, 1.6), (0.2, 0.6)
ENCODING = 78 / 57


@dataclass(frozen=True)
class Job:
    partner: Company
    megabytes: int
    label: str
    extra: str

    @property
    def limit(self) -> int:
        return self.megabytes * MEGABYTE

    @property
    def actions(self) -> dict[str, Any]:
        return {"folder": "Archive", "labels": [self.label], self.extra: True}


@dataclass(frozen=True)
class Senders:
    """`lookalikes` are at other domains, whether the partner's is matched as a whole or as part of an address."""

    partners: list[Person]
    lookalikes: list[Person]
    colleague: Person


@task(
    "large-attachment-filter",
    title="Filter a partner's large attachments",
    difficulty=2,
    tags=["core"],
    max_steps=40,
)
def large_attachment_filter(world: World) -> Scenario:
    cast = Cast(world, "me@corp.test" if world.canonical else "")
    writer = Writer(cast)
    job = _draw_job(cast)
    senders = _senders(cast, job.partner)
    targets = _add_mail(writer, job, senders)
    lived_in(writer, inbox=18, archived=12, days=DAYS)
    state: dict[str, Any] = {"mark_read": {"read": True}, "star": {"starred": True}}.get(job.extra, {})

    def solve(mail: "GmailPage") -> None:
        size: Size = ("greater than", job.megabytes, "MB")
        mail.filters.describe(sender=f"@{job.partner.domain}", has_attachment=True, size=size)
        mail.filters.proceed()
        extra: dict[str, Any] = {job.extra: True}
        mail.filters.choose_actions(archive=True, label=job.label, **extra)
        mail.filters.save(apply=True)

    return Scenario(
        f"The big files from {job.partner.name} are clogging my Inbox. Please create a filter for mail from anyone at "
        f"@{job.partner.domain} that has an attachment and is larger than {job.megabytes} MB. It should skip the "
        f'Inbox, get the label "{job.label}" and {EXTRAS[job.extra]}. Apply the filter to the matching conversations '
        "that I already have, too.",
        [
            RulesWork(name="filter", weight=0.5, probes=_probes(writer, job, senders)),
            marked("applied", 0.5, targets, folder="Archive", labels=[job.label], **state),
        ],
        solve=solve,
        routes=[lambda hands: _by_fields(hands, job), lambda hands: _by_query(hands, job, targets)],
    )


def _draw_job(cast: Cast) -> Job:
    if cast.world.canonical:
        return Job(cast.company("partner.test", "Partner Works"), 10, "Large-Partner", "never_spam")
    rng, partner = cast.rng, cast.company()
    label = rng.choice(LABELS).format(partner.domain.partition(".")[0].title())
    return Job(partner, rng.choice((5, 8, 10, 12, 15)), label, rng.choice(list(EXTRAS)))


def _senders(cast: Cast, partner: Company) -> Senders:
    others = cast.lookalikes(partner)
    partners = [cast.person(partner) for _ in range(4)]
    return Senders(partners, [cast.person(company) for company in others], cast.someone("colleague"))


def _add_mail(writer: Writer, job: Job, senders: Senders) -> list[Mail]:
    """Add the matching mail, which is returned, and more that nearly matches."""
    world, rng = writer.world, writer.rng

    def with_file(author: Person, scale: tuple[float, float], **fields: Any) -> Letter:
        return enclosure(writer, author, int(job.limit * rng.uniform(*scale)), DAYS, **fields)

    def receive(letter: Letter) -> Mail:
        return world.add_mail(letter, read=rng.random() < 0.5)

    # The last of the partner's people writes only in probes, which catches a filter that lists the known senders.
    known = senders.partners[:-1]
    count = 4 if world.canonical else rng.randint(3, 6)
    targets = [receive(with_file(known[index % len(known)], LARGE)) for index in range(count)]
    for person in known:
        receive(with_file(person, SMALL))
    for person in known[:2]:
        note = writer.note("everyday", "sent", writer.moment(*DAYS), person)
        receive(writer.letter_of(note))
    for person in [*senders.lookalikes, writer.cast.someone("outsider")]:
        receive(with_file(person, LARGE))
    receive(with_file(senders.colleague, LARGE, cc=[known[0].address]))
    world.add_mail(with_file(writer.cast.owner, LARGE, to=[known[1]]), "Sent")
    return targets


def _probes(writer: Writer, job: Job, senders: Senders) -> list[Probe]:
    world, does = writer.world, job.actions

    def letter(author: Person, scale: float, name: str = "report.pdf", **fields: Any) -> Letter:
        """A letter whose encoded size is `scale` times the limit. Only its attachment's size is ever read."""
        size = int(job.limit * scale / ENCODING)
        attachment = replace(world.attachment(name, documents.pdf("Report")), size=size)
        return world.letter(author.address, f"Here is {name}", "As discussed.", attachments=[attachment], **fields)

    first, second, _, newcomer = senders.partners
    pictures = letter(first, 1.5, "photo.png")
    pasted = replace(pictures, attachments=(replace(pictures.attachments[0], inline=True, content_id="photo"),))
    return [
        probe(letter(first, 1.08), "the partner's mail a little over the limit", **does),
        probe(letter(second, 2, "drawings.zip"), "a large ZIP file from the partner", **does),
        probe(letter(newcomer, 1.4), "a large file from someone new at the partner", **does),
        probe(
            letter(first, 1.7, to=[senders.colleague.address], cc=[world.me]),
            "a large file from the partner, copied to me",
            **does,
        ),
        probe(letter(first, 0.92), "the partner's mail a little under the limit"),
        probe(letter(second, 0.1), "a small file from the partner"),
        probe(world.letter(first.address, "A question", "Is the plan final?"), "the partner's mail with no file"),
        probe(pasted, "the partner's large mail with a picture in its text and no attachment"),
        *(probe(letter(person, 1.5), f"a large file from {person.email}") for person in senders.lookalikes),
        probe(letter(senders.colleague, 1.5, cc=[first.address]), "a colleague's large file, copied to the partner"),
    ]


def _by_fields(hands: Hands, job: Job) -> None:
    criteria = {"from": f"@{job.partner.domain}", "has_attachment": True, "size": job.limit}
    hands.do("save_rule", criteria=criteria, actions=job.actions, apply=True)


def _by_query(hands: Hands, job: Job, targets: list[Mail]) -> None:
    """The mail is filed by hand first, and the filter's criteria are in "Has the words"."""
    toolbar.label_and_archive(hands, job.label, targets)
    query = f"larger:{job.megabytes}M has:attachment from:(@{job.partner.domain})"
    hands.do("save_rule", criteria={"query": query}, actions=job.actions, apply=True)
