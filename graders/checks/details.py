"""Checks on details that the agent types in. Case, accents and punctuation don't count, except in an address."""

import re

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, quoted
from graders.text import plain_words

NATIONAL_DIGITS = 10


class SignatureSet(Check):
    """The primary mailbox's signature has these lines, in order. Blank lines and a `--` line are ignored."""

    lines: list[str]

    def judge(self, run: Run) -> Verdict:
        number = run.after.mailbox_number() or 0
        found = run.after.tables["mailbox"][number]["signature"]
        right = list(filter(None, map(_plain, found.splitlines()))) == list(map(_plain, self.lines))
        expected, seen = (quoted(" / ".join(lines)) for lines in (self.lines, found.splitlines()))
        detail = "The signature is as asked." if right else f"Expected the signature {expected}, found {seen}."
        return Verdict(float(right), detail, own={Key("mailbox", number, "signature")})


class ContactAdded(Check):
    """A new contact has this address. Each of its four details is a quarter; a phone may lack its country code."""

    email: str
    full_name: str
    title: str
    company: str
    phone: str

    def judge(self, run: Run) -> Verdict:
        created = run.created("contact")
        number = next((n for n, row in created.items() if row["email"].lower() == self.email.lower()), None)
        if number is None:
            named = {Key("contact", n) for n, row in created.items() if _plain(row["name"]) == _plain(self.full_name)}
            return Verdict(0, f"Expected a new contact with the address {self.email}, found none.", own=named)
        row = created[number]
        wanted = {"name": self.full_name, "title": self.title, "company": self.company, "phone": self.phone}
        faults = [
            f"Expected the {field} {quoted(value)}, found {quoted(row[field])}."
            for field, value in wanted.items()
            if not (_same_phone(row[field], value) if field == "phone" else _plain(row[field]) == _plain(value))
        ]
        detail = " ".join(faults) or f"The contact {self.full_name} is as asked."
        return Verdict(1 - len(faults) / len(wanted), detail, own={Key("contact", number)})


def _plain(text: str) -> str:
    return plain_words(text).strip()


def _same_phone(found: str, wanted: str) -> bool:
    typed, digits = (re.sub(r"\D", "", text) for text in (found, wanted))
    return typed in (digits, f"00{digits}", digits[-NATIONAL_DIGITS:])
