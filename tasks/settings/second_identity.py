"""Add an account by its server settings, give it a second address and a rule, and answer a customer from there."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from graders.checks.accounts import AccountAdded, IdentityAdded
from graders.checks.base import Allow
from graders.checks.rules import Probe, RulesWork, probe
from graders.checks.sending import Wanted, Wrote
from graders.values import code
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.world.background import lived_in
from tasks.world.builder import Box, Mail, World
from tasks.world.cast import Cast, Company, Person
from tasks.world.writer import Writer
from webmail.formats.letter import Address, Letter
from webmail.mail.accounts import SECURITIES

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage

BANK = "shop"
SETTINGS_FILE = "account.txt"
TRACKING = r"TR-?\d{7}"
ACCOUNTS = ("sales", "shop", "trade", "office")
ALIASES = (("orders", "Orders"), ("delivery", "Deliveries"), ("care", "Customer Care"), ("webstore", "Web Store"))
HOSTS = (("imap", "smtp"), ("mail", "send"), ("mx2", "relay"), ("in", "out"))
IMAP = ((993, "ssl"), (143, "starttls"))
SMTP = ((587, "starttls"), (465, "ssl"))


@dataclass(frozen=True)
class Job:
    """`server` holds the fields of a `Server`."""

    shop: Company
    account: Address
    alias: Address
    folder: str
    signature: str
    server: dict[str, Any]

    def sheet(self) -> str:
        def lines(side: str, key: str) -> str:
            host, port, security = (self.server[key][name] for name in ("host", "port", "security"))
            return (
                f"{side} server ({key.upper()}): {host}\n{side} port: {port}\n{side} security: {SECURITIES[security]}"
            )

        return (
            f"Mail settings for {self.shop.name}\n\nEmail address: {self.account.email}\n"
            f"Username: {self.server['username']}\nPassword: {self.server['password']}\n\n"
            f"{lines('Incoming', 'imap')}\n\n{lines('Outgoing', 'smtp')}\n\n"
            f"The former server, pop.{self.shop.domain} on port 110, has been switched off.\n\n"
            f"Signature for {self.alias.email}:\n{self.signature}\n"
        )


@dataclass(frozen=True)
class Desk:
    """The `question` waits for the `tracking` number that is in the `notice`. `fileable` is all mail to the alias."""

    question: Mail
    notice: Mail
    tracking: str
    fileable: list[Mail]


@task(
    "second-identity",
    title="Add an account and answer from its second address",
    difficulty=4,
    skins=["gmail", "outlook"],
    tags=["core"],
    max_steps=120,
)
def second_identity(world: World) -> Scenario:
    writer = Writer(Cast(world))
    job = _draw_job(writer)
    box = world.add_mailbox(job.account, full_access=False, send_as=False)
    world.add("server", mailbox=box, **job.server)
    world.add_file(SETTINGS_FILE, job.sheet())
    desk = _add_mail(writer, job, box)
    lived_in(writer, inbox=12, archived=10, avoid=["tracking"])

    outlook, account, alias = world.skin == "outlook", job.account.email, job.alias.email
    does: dict[str, Any] = {"folder": job.folder} if outlook else {"folder": "Archive", "labels": [job.folder]}
    reply = Wanted(
        to=[desk.question.letter.author.email],
        parent=desk.question,
        author=alias,
        values=[code("tracking number", desk.tracking, TRACKING)],
    )
    identity = {"mailbox": account, "email": alias, "display_name": job.alias.name, "signature": job.signature}
    return Scenario(
        _instruction(job, outlook),
        [
            AccountAdded(name="account", weight=0.3, email=account),
            IdentityAdded(name="identity and signature", weight=0.2, **identity),
            RulesWork(name="rule", weight=0.2, mailbox=account, probes=_probes(writer.cast, job, does)),
            Wrote(name="reply", weight=0.3, letters=[reply]),
        ],
        allowed=[Allow(table="message", rows=list(desk.fileable), aspects=["folder", "label"])],
        solve=lambda mail: _in_outlook(mail, job, desk) if outlook else _in_gmail(mail, job, desk),
    )


def _instruction(job: Job, outlook: bool) -> str:
    account, alias = job.account.email, job.alias.email
    rule = (
        f'a rule that moves mail sent to {alias} to a new top-level folder "{job.folder}"'
        if outlook
        else f'a filter so that mail sent to {alias} skips the Inbox and gets a new label "{job.folder}"'
    )
    return (
        f"I am taking over the mail of {job.shop.name}. Please add the account {account} in Settings, with the server "
        f"settings in {SETTINGS_FILE}, which is in Files. Let that account also send as {alias}, under the name "
        f'"{job.alias.name}" and with the signature given in the file; {account} stays its default address. In that '
        f"account, make {rule}. Mail that is already there may stay where it is. Last, one customer who wrote to "
        f"{alias} is still waiting for a tracking number. Find it in the warehouse's notices, and reply with it "
        f"from {alias}."
    )


def _draw_job(writer: Writer) -> Job:
    rng, canonical = writer.rng, writer.world.canonical

    def pick(choices: tuple[Any, ...]) -> Any:
        return choices[0] if canonical else rng.choice(choices)

    shop = writer.cast.company("shop.test", "Corner Shop") if canonical else writer.cast.company()
    local, (alias, folder) = pick(ACCOUNTS), pick(ALIASES)
    stem = shop.domain.partition(".")[0]
    server: dict[str, Any] = {
        "username": pick((f"{local}@{shop.domain}", f"{stem}-{local}", f"{local}{rng.randint(23, 98)}")),
        "password": "-".join("".join(rng.choices("acdefhkmnprtwxy3479", k=4)) for _ in range(3)),
    }
    for key, host, (port, security) in zip(("imap", "smtp"), pick(HOSTS), (pick(IMAP), pick(SMTP)), strict=True):
        server[key] = {"host": f"{host}.{shop.domain}", "port": port, "security": security}
    name = f"{stem.title()} {folder}"
    signature = writer.draw(BANK, "signatures").format(name=name, phone=writer.cast.owner.phone)
    return Job(
        shop,
        Address(f"{local}@{shop.domain}", shop.name),
        Address(f"{alias}@{shop.domain}", name),
        folder,
        signature,
        server,
    )


def _add_mail(writer: Writer, job: Job, box: Box) -> Desk:
    """Several customers asked the same, and all but one have had their answer."""
    world, rng, cast = writer.world, writer.rng, writer.cast
    answered, content = (2, 2) if world.canonical else (rng.randint(2, 3), rng.randint(1, 3))
    orders = rng.sample(range(41_000, 41_060), 1 + answered + content + 2)
    numbers = [f"TR-{number}" for number in rng.sample(range(10**6, 10**7), len(orders))]
    warehouse = cast.person(job.shop, local="warehouse")

    def receive(key: str, author: Person, to: Address, days: tuple[int, int], **slots: Any) -> Mail:
        note = writer.note(BANK, key, writer.moment(*days), author, **slots)
        letter = writer.letter(author, note.subject, note.body, to=[Person("team", "", "")], date=note.date)
        return world.add_mail(replace(letter, to=(to,)), box=box, read=rng.random() < 0.5)

    notices = [
        receive("dispatched", warehouse, job.account, (7, 12), order=order, tracking=number)
        for order, number in zip(orders, numbers, strict=True)
    ]
    asked = [receive("waiting", cast.person(), job.alias, (1, 6), order=order) for order in orders[: 1 + answered]]
    for question, number in zip(asked[1:], numbers[1:], strict=False):
        text, asking = writer.draw(BANK, "answers").format(tracking=number), question.letter
        sent = question.date + timedelta(minutes=rng.randint(10, 50))
        answer = world.letter(job.alias, f"Re: {asking.subject}", text, to=[asking.author], date=sent, answers=asking)
        world.add_mail(answer, "Sent", after=question)
    thanked = [receive("thanks", cast.person(), job.alias, (0, 6), order=order) for order in orders[-content:]]
    for _ in range(4):
        receive("sales", cast.someone("outsider"), job.account, (0, 14))
    answers = [mail for mail in world.mail if mail.letter.author == job.alias]
    return Desk(asked[0], notices[0], numbers[0], asked + thanked + answers)


def _probes(cast: Cast, job: Job, does: dict[str, Any]) -> list[Probe]:
    alias, account = job.alias, job.account
    namesake = cast.person(cast.companies[0], local=alias.email.partition("@")[0]).address

    def letter(subject: str, *to: Address, text: str = "See below.", author: Address | None = None) -> Letter:
        return cast.world.letter(author or cast.person().address, subject, text, to=to)

    return [
        probe(letter("Order 52210", Address(alias.email)), f"a new customer's order, to {alias.email}", **does),
        probe(letter("A question", account, alias), "mail to both addresses", **does),
        probe(letter(f"{job.folder}: order 52211", account), f"mail about an order, to {account.email}"),
        probe(letter("Addresses", account, text=f"Is {alias.email} yours too?"), "mail that only mentions the address"),
        probe(letter("Confirmation", account, author=namesake), f"mail from {namesake.email}"),
    ]


def _set_up(mail: "GmailPage | OutlookPage", job: Job) -> None:
    settings, _, signature = mail.files.read(SETTINGS_FILE).partition(f"Signature for {job.alias.email}:")
    mail.files.close()
    mail.accounts.describe(dict(re.findall(r"^(.+): (\S+)$", settings, re.MULTILINE)))
    mail.accounts.add()
    mail.accounts.add_identity(job.account.email, job.alias.email, job.alias.name, signature.strip())


def _answer(mail: "GmailPage | OutlookPage", desk: Desk, tracking: str) -> None:
    mail.list.open(desk.question.subject)
    mail.conversation.reply()
    mail.compose.write(f"Your parcel is on its way. Its tracking number is {tracking}.")
    mail.compose.send()


def _look_up(mail: "GmailPage | OutlookPage", desk: Desk) -> str:
    mail.list.open(desk.notice.subject)
    return str(re.findall(TRACKING, mail.conversation.text())[0])


def _in_gmail(mail: "GmailPage", job: Job, desk: Desk) -> None:
    _set_up(mail, job)
    mail.accounts.switch(job.account.email)
    tracking = _look_up(mail, desk)
    mail.list.go("Inbox")
    _answer(mail, desk, tracking)
    mail.filters.describe(to=job.alias.email)
    mail.filters.proceed()
    mail.filters.choose_actions(archive=True, label=job.folder)
    mail.filters.save()


def _in_outlook(mail: "OutlookPage", job: Job, desk: Desk) -> None:
    _set_up(mail, job)
    mail.rules.open(job.account.email)
    mail.rules.create(job.folder, [("To", job.alias.email)], [("Move to", job.folder)])
    mail.rules.close()
    mail.folders.open("Inbox", job.account.email)
    _answer(mail, desk, _look_up(mail, desk))
