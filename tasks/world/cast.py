"""People and companies. No two in a world share a name or an address."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from tasks.world.builder import World
from tasks.world.wording import bank
from webmail.formats.letter import Address

PRIVATE_DOMAINS = ("postbox.example", "homemail.test", "letterly.example")
ATTEMPTS = 1000
_NO_DECOMPOSITION = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "đ": "d", "ß": "ss", "æ": "ae"})


@dataclass(frozen=True)
class Company:
    name: str
    domain: str

    def desk(self, local: str) -> Address:
        """An address that is no person's, such as `no-reply`."""
        return Address(f"{local}@{self.domain}", self.name)


@dataclass(frozen=True)
class Person:
    first: str
    last: str
    email: str
    company: Company | None = None
    title: str = ""
    phone: str = ""

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def address(self) -> Address:
        return Address(self.email, self.name)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Lower-case ASCII letters and digits, as in an address."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text.lower().translate(_NO_DECOMPOSITION)))


class Cast:
    """Creates the world's owner, and the `colleagues` and `outsiders` whom background mail is from.

    `company()` and `person()` make new ones, of whom the background knows nothing: they are a task's own. `email`
    is the owner's whole address, or only its local part for a company of the seed's choosing.
    """

    def __init__(
        self, world: World, email: str = "", *, name: str = "", colleagues: int = 10, outsiders: int = 14
    ) -> None:
        self.world, self.rng = world, world.rng
        self._taken: set[str] = set()
        local, _, domain = email.partition("@")
        self.home = self.company(domain)
        self.owner = self.person(self.home, name, local=local)
        world.set_owner(self.owner.address)
        self.colleagues = [self.person(self.home) for _ in range(colleagues)]
        self.companies = [self.company() for _ in range(outsiders // 2 + 1)]
        self.outsiders = [self.person(self.rng.choice(self.companies)) for _ in range(outsiders)]

    def company(self, domain: str = "", name: str = "") -> Company:
        """A new company, named after its domain if only that is given."""
        people = bank("people")
        kind = self.rng.choice(people["company_kinds"])
        if domain:
            return Company(name or f"{domain.partition('.')[0].replace('-', ' ').title()} {kind}", domain)
        free = [stem for stem in people["company_stems"] if stem not in self._taken]
        if not name and not free:
            raise ValueError("The bank of company names has run out.")
        stem = name or self.rng.choice(free)
        self._taken.add(stem)
        return Company(name or f"{stem} {kind}", f"{slug(stem)}.{self.rng.choice(('test', 'example'))}")

    def lookalikes(self, company: Company) -> list[Company]:
        """Two others with much the same name. Neither domain holds the company's, as whole words or as letters."""
        stem, _, ending = company.domain.partition(".")
        short = company.name.rpartition(" ")[0].removesuffix(" &")
        return [
            self.company(f"{stem}-{self.rng.choice(('group', 'labs', 'print'))}.{ending}"),
            self.company(f"{stem}.{'example' if ending == 'test' else 'test'}", f"{short} Studio"),
        ]

    def person(self, company: Company | None = None, name: str = "", *, local: str = "") -> Person:
        """A new person; without a company, one who writes from a private address."""
        first, _, last = name.partition(" ")
        if not name:
            first, last = self._new_name()
        self._taken.add(f"{first} {last}")
        domain = company.domain if company else self.rng.choice(PRIVATE_DOMAINS)
        email = f"{local or f'{slug(first)}.{slug(last)}'}@{domain}"
        phone = f"+1 {self.rng.choice((202, 312, 415, 617, 206))} 555 01{self.rng.randrange(100):02}"
        return Person(first, last, email, company, self.rng.choice(bank("people")["titles"]) if company else "", phone)

    def namesake(self, person: Person) -> Person:
        """A new person at the same company, with the same first name and a last name that is plainly another."""
        for _ in range(ATTEMPTS):
            last = self._new_name()[1]
            alike = slug(last) in slug(person.last) or slug(person.last) in slug(last)
            if not alike and f"{person.first} {last}" not in self._taken:
                return self.person(person.company, f"{person.first} {last}")
        raise ValueError("The bank of names has run out.")

    def someone(self, kind: str) -> Person:
        """A `colleague` or an `outsider` of the standing cast, or a new `private` person."""
        if kind == "private":
            return self.person()
        return self.rng.choice({"colleague": self.colleagues, "outsider": self.outsiders}[kind])

    def _new_name(self) -> tuple[str, str]:
        for _ in range(ATTEMPTS):
            culture = self.rng.choice(bank("people")["cultures"])
            first, last = self.rng.choice(culture["first"]), self.rng.choice(culture["last"])
            if f"{first} {last}" not in self._taken:
                return first, last
        raise ValueError("The bank of names has run out.")
