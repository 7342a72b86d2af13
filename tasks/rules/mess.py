"""The three accounts of `undo-bad-rule`, as their rules have left them."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Literal

from graders.checks.base import Check
from graders.checks.keep import Kept
from graders.checks.marks import classified
from graders.checks.rules import RulesWork, probe
from tasks.world.background import lived_in
from tasks.world.builder import Box, Handle, Mail, World
from tasks.world.cast import Cast, Company, Person, slug
from tasks.world.writer import ATTEMPTS, Writer
from webmail.formats.letter import Address, Letter

Kind = Literal["subject_contains", "subject_or_body_contains", "sender_contains"]

BANK = "cleanup"
HEADER = "X-Orig-Folder"
KINDS: tuple[Kind, ...] = ("subject_contains", "sender_contains", "subject_or_body_contains")
WORDS = ("offer", "sale", "deal", "discount")
NAMES = ("Cleanup", "Tidy up", "Declutter", "No more ads")
SENDERS = ("promo", "marketing", "specials", "campaigns")
FOLDERS = ("Clients", "Contracts", "Finance", "Keep", "Projects", "Projects/Current", "Records", "Suppliers", "Team")
MARGIN_DAYS = 3


@dataclass(frozen=True)
class Account:
    """An account, and its rule: mail that meets the condition `kind` with any of `values` is moved to `bin`."""

    box: Box
    kind: Kind
    values: list[str]
    bin: str
    rule: Handle
    companies: list[Company]
    victims: list[Mail] = field(default_factory=list)
    promos: list[Mail] = field(default_factory=list)
    bystanders: list[Mail] = field(default_factory=list)

    @property
    def email(self) -> str:
        return self.box.address.email

    def catches(self, letter: Letter) -> bool:
        searched = {"subject_contains": letter.subject, "sender_contains": letter.author.email}
        text = searched.get(self.kind, f"{letter.subject}\n{letter.text}\n{letter.html}").casefold()
        return any(value in text for value in self.values)


@dataclass(frozen=True)
class Mess:
    """`sender` is the part before the @ of what the rule was meant for."""

    name: str
    sender: str
    since: date
    accounts: list[Account]

    def checks(self, world: World) -> list[Check]:
        homes = by_home([mail for account in self.accounts for mail in account.victims])
        promos = [mail for account in self.accounts for mail in account.promos]
        return [
            classified("restored", 0.5, homes, by="folder"),
            Kept(name="promos left", weight=0.2, messages=list(promos)),
            *(self._rule_check(world, account) for account in self.accounts),
        ]

    def _rule_check(self, world: World, account: Account) -> RulesWork:
        """As many probes need the rule as need it out of the way, so switching it off earns nothing."""
        by_sender = account.kind == "sender_contains"
        domains = [value[1:] for value in account.values] if by_sender else ["kiosk.example", "bazaar.test"]
        subjects = ["News", "Hello"] if by_sender else [f"About the {word}" for word in account.values]

        def letter(email: str, subject: str) -> Letter:
            return world.letter(Address(email), subject, "See below.", to=[account.box.address])

        pairs = list(zip(domains, subjects, strict=True))
        probes = [
            *(probe(letter(f"kim@{domain}", subject), folder="Inbox") for domain, subject in pairs),
            probe(letter(f"{self.sender}@newcomer.example", "Just in"), folder=account.bin),
            *(probe(letter(f"{self.sender}@{domain}", subject)) for domain, subject in pairs),
            probe(letter(f"{self.sender}-desk@newcomer.example", "Just in")),
            probe(letter("kim@newcomer.example", f"Mail from {self.sender}@newcomer.example")),
        ]
        name = f"rule of {account.email}"
        return RulesWork(name=name, weight=0.1, probes=probes, mailbox=account.email, edits=[account.rule])


def home_of(mail: Mail) -> str:
    return dict(mail.letter.headers)[HEADER]


def by_home(messages: list[Mail]) -> dict[str, list[Mail]]:
    homes: dict[str, list[Mail]] = {}
    for mail in messages:
        homes.setdefault(home_of(mail), []).append(mail)
    return homes


def make_mess(world: World) -> Mess:
    rng, canonical = world.rng, world.canonical
    cast = Cast(world)
    writer, owner = Writer(cast), cast.owner
    boxes = [
        world.mailbox,
        world.add_mailbox(Address(f"{slug(owner.first)}@{cast.company().domain}", owner.name)),
        world.add_mailbox(cast.person(name=owner.name).address),
    ]
    name, sender = (NAMES[0], SENDERS[0]) if canonical else (rng.choice(NAMES), rng.choice(SENDERS))
    since = date(2026, 9, 1) if canonical else date(2026, rng.choice((8, 9)), rng.randint(1, 15))
    words, bins = rng.sample(WORDS, 4), rng.sample(("Trash", "Archive"), 2)
    accounts = []
    for box, kind, place in zip(boxes, rng.sample(KINDS, 3), [*bins, rng.choice(bins)], strict=True):
        companies = [cast.company(), cast.company()]
        values = [f"@{each.domain}" for each in companies] if kind == "sender_contains" else [words.pop(), words.pop()]
        criteria = {"conditions": [{"kind": kind, "values": values}]}
        rule = world.add_rule(criteria, {"folder": place}, box, name=name, stop=True)
        accounts.append(Account(box, kind, values, place, rule, companies))

    mess = Mess(name, sender, since, accounts)
    total, folders = 23 if canonical else rng.randint(19, 25), rng.sample(FOLDERS, len(FOLDERS))
    for index, account in enumerate(accounts):
        _Filler(writer, mess, account).fill((total + index) // 3, folders[index::3])
    lived_in(writer, inbox=8, archived=4, avoid=[*accounts[0].values, f"{sender}@"])
    return mess


class _Filler:
    """Writes one account's mail. All of it has the header, so the header alone gives no victim away."""

    def __init__(self, writer: Writer, mess: Mess, account: Account) -> None:
        self.writer, self.world, self.cast, self.rng = writer, writer.world, writer.cast, writer.rng
        self.sender, self.account = mess.sender, account
        age = (self.world.now.date() - mess.since).days
        self.recent, self.older = (0, age - MARGIN_DAYS), (age + MARGIN_DAYS, age + 40)
        self.by_sender = account.kind == "sender_contains"

    def fill(self, victims: int, folders: list[str]) -> None:
        account, homes = self.account, [*folders, "Inbox"]

        def put(letters: list[Letter], folder: str = "") -> list[Mail]:
            """In `folder`, or else each in its home."""
            return [
                self.world.add_mail(
                    replace(letter, to=(account.box.address,), headers=(*letter.headers, (HEADER, home))),
                    folder or home,
                    box=account.box,
                    read=not folder or self.rng.random() < 0.4,
                )
                for letter, home in zip(letters, homes * len(letters), strict=False)
            ]

        namesake = self.cast.person(account.companies[0], local=f"{self.sender}-desk")
        caught = [self._caught(self.recent, namesake), *(self._caught(self.recent) for _ in range(victims - 1))]
        self.rng.shuffle(caught)
        account.victims.extend(put(caught, account.bin))
        account.promos.extend(put([self._promo() for _ in range(4)], account.bin))
        account.bystanders.extend(put([self._caught(self.older) for _ in range(2)], account.bin))
        account.bystanders.extend(put([self._missed() for _ in range(3)], account.bin))
        put([self._missed() for _ in homes])

    def _caught(self, days: tuple[int, int], author: Person | None = None) -> Letter:
        sent, word = self.writer.moment(*days), self.rng.choice(self.account.values)
        if self.by_sender:
            return self._letter("plain", sent, author or self.cast.person(self.rng.choice(self.account.companies)))
        in_text = self.account.kind == "subject_or_body_contains" and self.rng.random() < 0.4
        return self._letter("passing" if in_text else word, sent, author, word)

    def _missed(self) -> Letter:
        """Recent mail that is close to the rule's condition, and outside it."""
        for _ in range(ATTEMPTS):
            sent = self.writer.moment(*self.recent)
            if self.by_sender:
                lookalike = self.rng.choice(self.cast.lookalikes(self.rng.choice(self.account.companies)))
                letter = self._letter("plain", sent, self.cast.person(lookalike))
            else:
                letter = self._letter(self.rng.choice(("passing", "plain")), sent, word=self.rng.choice(WORDS))
            if not self.account.catches(letter):
                return letter
        raise ValueError(f"The bank {BANK} has too little mail that the rule would miss.")

    def _promo(self) -> Letter:
        shop, word = self.rng.choice(self.account.companies), self.rng.choice(self.account.values)
        word = self.rng.choice(WORDS) if self.by_sender else word
        note = self.writer.note(BANK, "promos", self.writer.moment(*self.recent), shop=shop.name, word=word)
        return self.writer.notice(shop, note.subject, note.body, local=self.sender, date=note.date)

    def _letter(self, key: str, sent: datetime, author: Person | None = None, word: str = "") -> Letter:
        author = author or self.cast.someone(self.rng.choice(("colleague", "outsider")))
        note = self.writer.note(BANK, key, sent, author, word=word)
        return self.writer.letter_of(note)
