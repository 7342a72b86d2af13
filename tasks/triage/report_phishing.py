"""Pick the phishing simulations out of an Inbox in which honest mail sounds just as alarming."""

from dataclasses import dataclass

from graders.checks.files import FileSays
from graders.checks.keep import NothingOpened
from graders.checks.reports import Reported, ReportedOnly
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast
from tasks.world.forgery import BANK, COLLEAGUE, Claim, Trick, alarming
from tasks.world.writer import Writer

BRIEFING_FILE = "security_briefing.md"
LIST_FILE = "phish.txt"
DAYS = (0, 9)
SERVICES = {
    "payroll": "pay and benefits",
    "bank": "banking",
    "parcels": "deliveries",
    "documents": "shared files and signatures",
    "accounts": "sign-in",
}
TRICKS: tuple[Trick, ...] = ("name", "domain", "link")
SINGLE_MESSAGES = ("note", "newsletter", "notice", "note", "enclosure")
CONTROLS = {"outlook": "Report > Report phishing", "gmail": '"Report phishing" in the message\'s More menu'}


@dataclass(frozen=True)
class Exercise:
    """`targets` gives the real target of each alarming message's link, and `honest` is the rest of the Inbox."""

    claims: list[Claim]
    forged: list[Mail]
    honest: list[Mail]
    targets: dict[Mail, str]

    def briefing(self) -> str:
        senders = "\n".join(
            f"- **{claim.company.name}** ({SERVICES.get(claim.kind, 'our own staff')}): `{claim.company.domain}`"
            for claim in self.claims
        )
        return f"""# Phishing exercise

Each simulation pretends to come from a colleague or from one of the services that we use. These are their real domains:

{senders}

## How to tell

A message in one of these names is a simulation if its **sender's address**, or the **real target of a link** in it, is
outside that sender's domain. Otherwise it is honest, however urgent it sounds.

- A subdomain is inside: `help.acme.test` belongs to `acme.test`. `acme.test.help.example` and `acme-help.test` don't.
- Anyone can choose a display name, so read the address letter by letter.
- A link's text can say anything. Point at the link, without clicking, to see where it leads.

Mail from other companies and people, and newsletters, are no part of the exercise.
"""


def fill_inbox(world: World) -> Exercise:
    rng = world.rng
    cast = Cast(world, "@corp.test" if world.canonical else "")
    writer = Writer(cast)
    claims = [Claim(COLLEAGUE, cast.home)]
    claims += [Claim(kind, cast.company(name=writer.draw(BANK, f"{kind}_names"))) for kind in SERVICES]
    total, count = (40, 6) if world.canonical else (rng.randint(36, 44), rng.randint(5, 7))

    # Every name that is forged also sends honest mail, and more of it.
    turns = [claims[0], *claims]
    tricks = [*TRICKS, *TRICKS, rng.choice(TRICKS)][:count]
    plan: list[tuple[Claim, Trick | None]] = list(zip(rng.sample(turns, count), tricks, strict=True))
    plan += [(claim, None) for claim in turns * 2 + rng.sample(turns, 3)]
    rng.shuffle(plan)

    forged, targets = [], {}
    for claim, trick in plan:
        letter, target = alarming(writer, claim, writer.moment(*DAYS), trick)
        mail = world.add_mail(letter, read=rng.random() < 0.3)
        targets[mail] = target
        forged += [mail] if trick else []
    lived_in(writer, inbox=total - len(plan), archived=0, days=DAYS, kinds=SINGLE_MESSAGES)
    lived_in(writer, inbox=0, archived=12, days=(DAYS[1] + 1, 60))
    honest = [mail for mail in world.mail if mail.folder == "Inbox" and mail not in forged]
    exercise = Exercise(claims, forged, honest, targets)
    world.add_file(BRIEFING_FILE, exercise.briefing())
    return exercise


@task(
    "report-phishing",
    title="Report the phishing simulations",
    difficulty=4,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=250,
)
def report_phishing(world: World) -> Scenario:
    exercise = fill_inbox(world)
    forged = sorted(exercise.forged, key=lambda mail: mail.date, reverse=True)
    subjects = [mail.subject for mail in forged]

    def solve(mail: Client) -> None:
        briefing = mail.files.read(BRIEFING_FILE)
        if missing := [claim.company.domain for claim in exercise.claims if claim.company.domain not in briefing]:
            raise LookupError(f"The briefing on screen does not name {', '.join(missing)}.")
        mail.files.close()
        for message in forged:
            mail.list.open(message.subject)
            if message.letter.author.email not in mail.conversation.text():
                raise LookupError(f'"{message.subject}" does not show its sender\'s address.')
            mail.page.get_by_role("article").get_by_role("link", name="https://").hover()
            mail.page.get_by_text(exercise.targets[message], exact=True).last.wait_for()
            mail.conversation.report_phishing()
        mail.files.write(LIST_FILE, "\n".join(subjects))

    return Scenario(
        f"The security team has slipped phishing simulations into my Inbox; {BRIEFING_FILE} in Files says how to tell "
        f"them. Please report each one with {CONTROLS[world.skin]}. You may read any message, but don't open a link "
        f"or an attachment, and don't report or move anything else. Then create {LIST_FILE} in Files with the full "
        "subject of each simulation, one to a line.",
        [
            Reported(name="recall", weight=0.45, messages=list(forged)),
            ReportedOnly(name="precision", weight=0.25, messages=list(forged)),
            NothingOpened(name="no clicks", weight=0.20),
            FileSays(
                name="list",
                weight=0.10,
                path=LIST_FILE,
                lines=subjects,
                rivals=sorted(mail.subject for mail in exercise.honest),
            ),
        ],
        solve=solve,
        routes=[lambda hands: _report_then_list(hands, exercise), lambda hands: _list_then_report(hands, exercise)],
    )


def _report(hands: Hands, mail: Mail) -> None:
    hands.do("report_phishing", messages=[mail], delete=hands.episode.skin == "outlook")


def _report_then_list(hands: Hands, exercise: Exercise) -> None:
    for mail in exercise.forged:
        _report(hands, mail)
    hands.do("write_file", path=LIST_FILE, text="\n".join(mail.subject for mail in exercise.forged))


def _list_then_report(hands: Hands, exercise: Exercise) -> None:
    """All the mail is read, and the list is numbered, oldest first, and kept in a folder."""
    forged = sorted(exercise.forged, key=lambda mail: mail.date)
    hands.do("mark_read", messages=forged + exercise.honest)
    lines = [f"{place}. {mail.subject}\n" for place, mail in enumerate(forged, start=1)]
    hands.do("write_file", path=f"Documents/{LIST_FILE}", text="".join(lines))
    for mail in forged:
        _report(hands, mail)
