"""The shop of `second-identity`: its account's settings, and its customers' mail."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from tasks.world.builder import Box, Mail
from tasks.world.cast import Company, Person
from tasks.world.writer import Writer
from webmail.formats.letter import Address
from webmail.mail.accounts import SECURITIES

BANK = "shop"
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


def draw_job(writer: Writer) -> Job:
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


def add_mail(writer: Writer, job: Job, box: Box) -> Desk:
    """Several customers asked the same, and all but one have had their answer."""
    world, rng, cast = writer.world, writer.rng, writer.cast
    answered, content = (2, 2) if world.canonical else (rng.randint(2, 3), rng.randint(1, 3))
    orders = rng.sample(range(41_000, 41_060), 1 + answered + content + 2)
    numbers = [f"TR-{number}" for number in rng.sample(range(10**6, 10**7), len(orders))]
    warehouse = cast.person(job.shop, local="warehouse")

    def receive(key: str, author: Person, to: Address, days: tuple[int, int], **slots: Any) -> Mail:
        note = writer.note(BANK, key, writer.moment(*days), author, **slots)
        return world.add_mail(writer.letter_to_team(note, to), box=box, read=rng.random() < 0.5)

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
