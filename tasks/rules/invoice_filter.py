"""Make a rule on sender and subject that files and tags, and run it on the Inbox."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from graders.checks.marks import marked
from graders.checks.rules import Probe, RulesWork, probe
from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.specs import rule, save_and_run, when
from tasks.scenario import Scenario
from tasks.world import documents
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company, Person
from tasks.world.furnishing import furnish
from tasks.world.post import Post
from tasks.world.skins import filed_under
from tasks.world.writer import Writer
from webmail.formats.letter import Letter

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage

DAYS = (0, 30)
WORDS = ("invoice", "statement", "proforma")
FOLDERS = ("{Word}s", "{vendor} {word}s", "Payables", "Supplier {word}s", "Accounts")
NAMES = ("Vendor {word}s", "{vendor} billing", "File {word}s", "Sort {vendor}")
TAGS = ("To Pay", "Unpaid", "To Approve", "Needs Booking", "Next Payment Run")


@dataclass(frozen=True)
class Job:
    vendor: Company
    word: str
    name: str
    folder: str
    tag: str


@dataclass(frozen=True)
class Senders:
    """The `newcomer` is at the vendor and writes only in probes, which catches a rule that lists the known senders."""

    vendors: list[Person]
    newcomer: Person
    lookalikes: list[Person]


@task(
    "invoice-filter",
    title="File and tag a vendor's invoices with a rule",
    difficulty=2,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=50,
)
def invoice_filter(world: World) -> Scenario:
    cast = Cast(world, "ap@corp.test" if world.canonical else world.rng.choice(("ap", "accounts", "payables")))
    job = _draw_job(cast)
    post = Post(Writer(cast), "invoices", DAYS, word=job.word, vendor=job.vendor.name)
    senders = _senders(cast, job.vendor)
    targets = _add_mail(post, job, senders)
    world.add_label(job.tag, "red")
    furnish(world, lived_in(post.writer, inbox=12, archived=14, days=DAYS, avoid=[job.word]))

    outlook = world.skin == "outlook"
    filed = filed_under(world.skin, job.folder)
    does = filed | {"labels": [*filed.get("labels", []), job.tag]}
    routes = (_one_rule, _by_header) if outlook else (_two_filters, _by_query)
    return Scenario(
        _instruction(job, outlook),
        [
            RulesWork(name="rule", weight=0.4, probes=_probes(post, senders, does), names=[job.name] * outlook),
            marked("mail filed", 0.4, targets, **filed),
            marked("tag", 0.2, targets, labels=[job.tag]),
        ],
        solve=lambda mail: _in_outlook(mail, job) if outlook else _in_gmail(mail, job),
        routes=[partial(route, job=job) for route in routes],
    )


def _instruction(job: Job, outlook: bool) -> str:
    opening = f"I keep losing the {job.word}s from {job.vendor.name} among my other mail."
    matches = f'the sender\'s address contains @{job.vendor.domain} and the subject contains "{job.word}"'
    if outlook:
        return (
            f'{opening} Please make a rule named "{job.name}": when {matches}, move the message to a new top-level '
            f'folder "{job.folder}" and give it the category "{job.tag}". Then run the rule on my Inbox.'
        )
    return (
        f"{opening} Please set up filtering: when {matches}, the message should skip the Inbox and get both a new "
        f'label "{job.folder}" and my label "{job.tag}". Use as many filters as that takes, and apply them to the '
        "matching conversations that I already have, too."
    )


def _draw_job(cast: Cast) -> Job:
    if cast.world.canonical:
        return Job(cast.company("vendor.test", "Vendor Supply"), "invoice", "Vendor invoices", "Invoices", "To Pay")
    rng, vendor = cast.rng, cast.company()
    word = rng.choice(WORDS)
    slots = {"word": word, "Word": word.title(), "vendor": vendor.domain.partition(".")[0].title()}
    return Job(vendor, word, rng.choice(NAMES).format(**slots), rng.choice(FOLDERS).format(**slots), rng.choice(TAGS))


def _senders(cast: Cast, vendor: Company) -> Senders:
    people = [cast.person(vendor, local=local) for local in ("", "", cast.rng.choice(("billing", "accounts")))]
    return Senders(people, cast.person(vendor), [cast.person(company) for company in cast.lookalikes(vendor)])


def _add_mail(post: Post, job: Job, senders: Senders) -> list[Mail]:
    """Add the matching mail, which is returned, and more that nearly matches."""
    world, rng, cast = post.world, post.rng, post.writer.cast

    def bill(author: Person) -> Letter:
        letter = post.personal("named", author)
        if rng.random() < 0.3:
            return letter
        document = documents.pdf(letter.subject, [f"Issued by {author.name}"])
        return replace(letter, attachments=(world.attachment(f"{rng.randrange(10**5, 10**6)}.pdf", document),))

    targets = post.receive(*(bill(senders.vendors[index % 3]) for index in range(post.count(7, 2))))
    for key in ("mentioned", "plain"):
        post.receive(*(post.personal(key, person) for person in senders.vendors))
    post.receive(*map(bill, [*senders.lookalikes, *rng.sample(cast.outsiders, 3)]))
    post.receive(post.personal("discussed", cast.someone("colleague")))
    post.receive(post.personal("discussed", cast.someone("colleague"), cc=[senders.vendors[0].address]))
    world.add_mail(post.personal("discussed", cast.owner, to=[cast.someone("colleague")]), "Sent")
    return targets


def _probes(post: Post, senders: Senders, does: dict[str, Any]) -> list[Probe]:
    world, cast, word = post.world, post.writer.cast, post.slots["word"]
    first, second, desk = senders.vendors
    colleague = cast.someone("colleague")
    pdf = world.attachment("scan.pdf", documents.pdf("Scan"))

    def letter(author: Person, subject: str = f"{word.title()} 20417", text: str = "See below.", **more: Any) -> Letter:
        return world.letter(author.address, subject, text, **more)

    copied = letter(second, f"Overdue {word}", to=[colleague.address], cc=[world.me])
    return [
        probe(letter(desk, attachments=[pdf]), f"the vendor's {word} with a file", **does),
        probe(
            letter(first, f"Your {word} for October"), f'the vendor\'s mail with "{word}" inside its subject', **does
        ),
        probe(letter(senders.newcomer), f"the {word} of someone new at the vendor", **does),
        probe(copied, f"the vendor's {word}, copied to me", **does),
        probe(letter(desk, "Price list", attachments=[pdf]), "the vendor's other mail"),
        probe(
            letter(first, "On its way", f"The {word} follows."), f'the vendor\'s mail with "{word}" only in its text'
        ),
        *(probe(letter(person), f"the {word} of {person.email}") for person in senders.lookalikes),
        probe(letter(cast.someone("outsider")), f"another company's {word}"),
        probe(letter(colleague, cc=[desk.address]), "a colleague's mail, copied to the vendor"),
    ]


def _in_gmail(mail: "GmailPage", job: Job) -> None:
    for label in (job.folder, job.tag):
        mail.filters.describe(sender=f"@{job.vendor.domain}", subject=job.word)
        mail.filters.proceed()
        mail.filters.choose_actions(archive=True, label=label)
        mail.filters.save(apply=True)


def _in_outlook(mail: "OutlookPage", job: Job) -> None:
    conditions = [("Sender address includes", f"@{job.vendor.domain}"), ("Subject includes", job.word)]
    mail.rules.create(job.name, conditions, [("Move to", job.folder), ("Categorize", job.tag)], run=True)


def _one_rule(hands: Hands, job: Job) -> None:
    conditions = when("sender_contains", f"@{job.vendor.domain}"), when("subject_contains", job.word)
    hands.do("create_folder", path=job.folder)
    save_and_run(hands, rule(job.name, *conditions, folder=job.folder, labels=[job.tag]))


def _by_header(hands: Hands, job: Job) -> None:
    """An equivalent rule, which runs as it is saved."""
    sender = when("header_contains", f"@{job.vendor.domain.upper()}", header="From")
    conditions = when("subject_contains", job.word.title()), sender
    hands.do("create_folder", path=job.folder)
    hands.do(
        "save_rule", **rule(job.name.lower(), *conditions, folder=job.folder, labels=[job.tag], stop=True), apply=True
    )


def _two_filters(hands: Hands, job: Job) -> None:
    criteria = {"from": f"@{job.vendor.domain}", "subject": job.word}
    hands.do("save_rule", criteria=criteria, actions={"labels": [job.tag]}, apply=True)
    hands.do("save_rule", criteria=criteria, actions={"folder": "Archive", "labels": [job.folder]}, apply=True)


def _by_query(hands: Hands, job: Job) -> None:
    """A filter for each action, with its criteria in "Has the words"."""
    criteria = {"query": f"subject:{job.word} from:(@{job.vendor.domain})"}
    hands.do("create_label", name=job.folder)
    for actions in ({"folder": "Archive"}, {"labels": [job.folder]}, {"labels": [job.tag]}):
        hands.do("save_rule", criteria=criteria, actions=actions, apply=True)
