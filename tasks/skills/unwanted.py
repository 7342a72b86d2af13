"""Stopping unwanted mail: blocking a sender, and leaving a mailing list."""

from html import escape

from graders.checks.senders import SenderBlocked, Unsubscribed
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.errands import BANK, DAYS, instruct, receive, trio
from tasks.skills.jobs import skill
from tasks.world.builder import Mail
from tasks.world.cast import Company, Person, slug
from tasks.world.desk import Desk
from tasks.world.wording import bank
from webmail.formats.letter import Address


@skill("block-sender", title="Block a sender")
def block_sender(desk: Desk) -> Scenario:
    pest, *others = trio(desk)

    def pitch(person: Person) -> Mail:
        note = desk.writer.note(BANK, "pitches", desk.writer.moment(*DAYS), person)
        return receive(desk, desk.writer.letter_of(note))

    target, *_ = [pitch(person) for person in (pest, *others) for _ in range(2)]

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        mail.conversation.block_sender()

    route = doing("block_sender", sender=pest.email)
    return Scenario(
        instruct(desk, "block-sender", name=pest.name),
        [SenderBlocked(name="sender blocked", weight=1, email=pest.email)],
        solve=solve,
        routes=[route],
    )


@skill("unsubscribe-from-list", title="Unsubscribe from a mailing list")
def unsubscribe_from_list(desk: Desk) -> Scenario:
    company, other = desk.cast.company(), desk.cast.company()
    names = desk.rng.sample(bank(BANK)["lists"], desk.rng.randint(3, 4))
    target, *_ = [*(_issue(desk, company, name) for name in names), _issue(desk, other, names[0])]

    def solve(mail: Client) -> None:
        mail.list.open(target.subject)
        mail.conversation.unsubscribe()

    route = doing("unsubscribe", message=target)
    return Scenario(
        instruct(desk, "unsubscribe-from-list", title=f'"{target.letter.author.name}"'),
        [Unsubscribed(name="unsubscribed", weight=1, message=target)],
        solve=solve,
        routes=[route],
    )


def _issue(desk: Desk, company: Company, name: str) -> Mail:
    title, local = f"{company.name} {name}", slug(name)
    note = desk.writer.note(BANK, "mailings", desk.writer.moment(*DAYS))
    link = f"https://{company.domain}/unsubscribe/{desk.rng.getrandbits(32):08x}"
    letter = desk.world.letter(
        Address(f"{local}@{company.domain}", title),
        note.subject,
        f"{note.body}\n\nUnsubscribe: {link}",
        date=note.date,
        html=f'<h2>{escape(title)}</h2><p>{escape(note.body)}</p><p><a href="{link}">Unsubscribe</a></p>',
        headers=[("List-Id", f"{title} <{local}.{company.domain}>"), ("List-Unsubscribe", f"<{link}>")],
    )
    return receive(desk, letter)
