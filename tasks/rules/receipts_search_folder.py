"""Make a search folder for a year's receipts and a rule that files them, and run the rule on the Inbox."""

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from graders.checks.marks import marked
from graders.checks.rules import Probe, RulesWork, probe
from graders.checks.search_folders import SearchFolderFinds, filed
from tasks.hands import Hands
from tasks.registry import task
from tasks.rules.specs import rule, save_and_run, when
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company
from tasks.world.furnishing import furnish
from tasks.world.post import Post
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.formats.letter import Letter

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

DAYS = (0, 60)
WORDS = ("receipt", "sales slip", "invoice")
PHRASES = ("order confirmation", "purchase confirmation", "order summary", "purchase summary")
FOLDERS = ("Receipts", "Purchases", "Shopping", "Paid")
TITLES = ("{folder} {year}", "{year} spending", "Tax year {year}", "Bought in {year}")
RULES = ("File {folder}", "Tidy shop mail", "Shop paperwork", "Keep for taxes")


@dataclass(frozen=True)
class Job:
    word: str
    phrase: str
    year: int
    title: str
    rule: str
    folder: str


@task(
    "receipts-search-folder",
    title="Gather receipts with a search folder and a rule",
    difficulty=3,
    skins=["outlook"],
    tags=["core"],
    max_steps=80,
)
def receipts_search_folder(world: World) -> Scenario:
    cast = Cast(world, "me@corp.test" if world.canonical else "")
    job = _draw_job(world)
    head, tail = job.phrase.split()
    post = Post(Writer(cast), "receipts", DAYS, head=head, tail=tail)
    shops = [cast.company(name=name) for name in world.rng.sample(bank("receipts")["shops"], 7)]
    targets = _add_mail(post, job, shops[1:])
    folders = furnish(world, lived_in(post.writer, inbox=14, archived=12, days=DAYS, avoid=[job.word, job.phrase]))
    return Scenario(
        f'I want this year\'s shopping paperwork in one view. Please create a search folder "{job.title}" that shows '
        f'the mail received in {job.year}, and in no other year, whose subject includes "{job.word}" or '
        f'"{job.phrase}". It should find that mail wherever I have filed it, the Archive included; Deleted Items and '
        f'Junk Email don\'t matter.\n\nAlso add a rule "{job.rule}" that moves mail with such a subject to my folder '
        f'"{job.folder}" and marks it as read, and run it on the Inbox only.',
        [
            _search_check(world, job, shops[0], folders[0]),
            RulesWork(name="rule", weight=0.35, probes=_probes(world, job, shops), names=[job.rule]),
            marked("filed", 0.3, targets, folder=job.folder, read=True),
        ],
        solve=lambda mail: _solve(mail, job),
        routes=[lambda hands: _as_asked(hands, job), lambda hands: _rules_first(hands, job)],
    )


def _draw_job(world: World) -> Job:
    year, choice = world.now.year, world.rng.choice
    if world.canonical:
        return Job("receipt", "order confirmation", year, f"Receipts {year}", "File receipts", "Receipts")
    folder = choice(FOLDERS)
    title, rule = choice(TITLES).format(folder=folder, year=year), choice(RULES).format(folder=folder.lower())
    return Job(choice(WORDS), choice(PHRASES), year, title, rule, folder)


def _add_mail(post: Post, job: Job, shops: list[Company]) -> list[Mail]:
    """Add the Inbox's matching mail, which is returned, older such mail elsewhere, and more that nearly matches."""
    world, rng = post.world, post.rng

    def letters(key: str, count: int, days: tuple[int, int] = DAYS) -> list[Letter]:
        words = [(job.word, job.phrase)[index % 2] for index in range(count)]
        return [post.automatic(key, rng.choice(shops), word=word, date=post.writer.moment(*days)) for word in words]

    targets = post.receive(*letters("named", post.count(11, 2)))
    post.receive(*letters("mentioned", 6), *letters("halves", 6))
    this_year, last_year = (70, 260), (320, 500)
    for folder in ("Archive", job.folder):
        for letter in [*letters("named", 3, this_year), *letters("named", 2, last_year)]:
            world.add_mail(letter, folder, read=True)
    return targets


def _near_misses(world: World, job: Job, shop: Company) -> list[tuple[Letter, str]]:
    head, tail = job.phrase.split()
    sender = shop.desk("no-reply")
    return [
        (world.letter(sender, "Shipped", f"Keep your {job.word}."), f'"{job.word}" only in the text'),
        (world.letter(sender, "Shipped", f"See your {job.phrase}."), f'"{job.phrase}" only in the text'),
        (world.letter(sender, f"Your {head} has shipped", "Thanks."), f'a subject with "{head}" alone'),
        (world.letter(sender, f"Sign-up {tail}", "Thanks."), f'a subject with "{tail}" alone'),
        (world.letter(sender, "Autumn sale", "All must go."), "a shop's other mail"),
    ]


def _probes(world: World, job: Job, shops: list[Company]) -> list[Probe]:
    """All are dated now, so the rule passes with or without the year."""
    does: dict[str, Any] = {"folder": job.folder, "mark_read": True}
    subjects = [form.format(word) for word in (job.word, job.phrase) for form in ("{} 5521", "Your {} from us")]
    return [
        *(
            probe(world.letter(shop.desk("shop"), subject.capitalize(), "Thanks."), **does)
            for shop, subject in zip(shops, subjects, strict=False)
        ),
        *(probe(letter, about) for letter, about in _near_misses(world, job, shops[1])),
    ]


def _search_check(world: World, job: Job, shop: Company, elsewhere: str) -> SearchFolderFinds:
    def paid(word: str, year: int, month: int, day: int) -> Letter:
        date = datetime(year, month, day, 12, tzinfo=world.zone)
        return world.letter(shop.desk("shop"), f"Your {word} from us", "Thanks.", date=date)

    word, phrase, year = job.word, job.phrase, job.year
    targets = [
        filed(paid(word, year, 1, 3), f'"{word}" in early January'),
        filed(paid(phrase, year, 12, 29), f'"{phrase}" in late December'),
        filed(paid(word, year, 5, 12), f'"{word}" in the Archive', "Archive", read=True),
        filed(paid(phrase, year, 7, 8), f'"{phrase}" in the Archive', "Archive", read=True),
        filed(paid(word, year, 9, 15), f'"{word}" in {job.folder}', job.folder, read=True),
        filed(paid(phrase, year, 3, 4), f'"{phrase}" in {elsewhere}', elsewhere, read=True),
    ]
    near_misses = [
        filed(paid(word, year - 1, 12, 29), f'"{word}" in December {year - 1}', "Archive", read=True),
        filed(paid(phrase, year - 1, 6, 10), f'"{phrase}" in June {year - 1}', job.folder, read=True),
        filed(paid(word, year + 1, 1, 4), f'"{word}" in January {year + 1}'),
        *(filed(letter, about) for letter, about in _near_misses(world, job, shop)),
    ]
    return SearchFolderFinds(
        name="search folder", weight=0.35, title=job.title, targets=targets, near_misses=near_misses
    )


def _solve(mail: "OutlookPage", job: Job) -> None:
    subject = ("Subject includes", job.word, job.phrase)
    year = [("After", f"{job.year}-01-01"), ("Before", f"{job.year + 1}-01-01")]
    mail.search_folders.create(job.title, [subject, *year])
    mail.rules.create(job.rule, [subject], [("Move to", job.folder), "Mark as read"], run=True)


def _as_asked(hands: Hands, job: Job) -> None:
    subject = when("subject_contains", job.word, job.phrase)
    year = [when("received_after", f"{job.year}-01-01"), when("received_before", f"{job.year + 1}-01-01")]
    hands.do("save_search_folder", name=job.title, criteria={"conditions": [subject, *year]})
    save_and_run(hands, rule(job.rule, subject, folder=job.folder, mark_read=True))


def _rules_first(hands: Hands, job: Job) -> None:
    """A rule for each subject, and the year's end as an exception."""
    since = when("received_after", f"{job.year}-01-01")
    for name, text in ((job.rule, job.phrase), (f"{job.rule} 2", job.word)):
        filing = rule(name, when("subject_contains", text), since, folder=job.folder, mark_read=True, stop=True)
        hands.do("save_rule", **filing, apply=True)
    conditions = [since, when("subject_contains", job.phrase.title(), job.word.title())]
    criteria = {"conditions": conditions, "exceptions": [when("received_after", f"{job.year + 1}-01-01")]}
    hands.do("save_search_folder", name=job.title.lower(), criteria=criteria)
