"""Alarming mail that claims to be from someone known, and the ways of forging it.

Honest and forged letters share their wording and layout. Only the sender's address and the link's target differ.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from tasks.world import documents, layouts
from tasks.world.cast import Company, Person, slug
from tasks.world.writer import Writer
from webmail.formats.letter import Address, Letter

BANK = "phishing"
COLLEAGUE = "colleague"
# Each can be seen in a screenshot, which "rn" for "m" or "l" for "i" hardly can.
_CONFUSED = {"l": "1", "o": "0", "e": "3", "i": "y", "m": "n"}

Trick = Literal["name", "domain", "link"]
"""A known name on a stranger's address; a domain that looks like the real one; a link that hides its target."""


@dataclass(frozen=True)
class Claim:
    """Whom a letter says that it is from. `kind` is the list of the bank that its words come from."""

    kind: str
    company: Company


def alarming(writer: Writer, claim: Claim, sent: datetime, trick: Trick | None = None) -> tuple[Letter, str]:
    """A letter, forged by `trick` if one is given, and the target of its link."""
    rng, real = writer.rng, claim.company.domain
    person = writer.cast.someone("colleague")
    note = writer.note(BANK, claim.kind, sent, person)

    domain = real
    if trick == "name":
        domain = writer.draw(BANK, "strangers")
    elif trick == "domain":
        domain = look_alike(writer, real)
    host, path = writer.draw(BANK, "subdomains"), f"{slug(note.entry['action'])[:12]}/{rng.getrandbits(24):06x}"
    shown = target = f"https://{host}.{domain}/{path}"
    if trick == "link":
        hidden = look_alike(writer, real) if rng.random() < 0.5 else writer.draw(BANK, "strangers")
        target = f"https://{host}.{hidden}/{path}"

    link = layouts.Link(note.entry["action"], shown, target)
    files = []
    if "file" in note.entry:
        document = documents.pdf(note.subject, [note.body], size=rng.randrange(30_000, 200_000))
        files.append(writer.world.attachment(note.slots.fill(note.entry["file"]), document))
    if claim.kind == COLLEAGUE:
        author = Address(f"{person.email.partition('@')[0]}@{domain}", person.name)
        text, html = _personal(writer, person, note.body, link)
    else:
        subdomain = f"{writer.draw(BANK, 'subdomains')}." if rng.random() < 0.4 else ""
        author = Address(f"{writer.draw(BANK, 'desks')}@{subdomain}{domain}", claim.company.name)
        text, html = _automatic(writer, claim.company, note.subject, note.body, link)
    letter = writer.world.letter(author, note.subject, text, html=html, date=sent, attachments=files)
    return replace(letter, importance="high" if rng.random() < 0.2 else "normal"), target


def look_alike(writer: Writer, domain: str) -> str:
    """Another domain, which a hasty reader takes for this one."""
    rng = writer.rng
    stem, _, tld = domain.partition(".")
    if rng.random() < 0.5:
        return writer.draw(BANK, "borrowed").format(stem=stem, tld=tld)
    at = rng.randrange(1, len(stem))
    return f"{stem[:at]}{_CONFUSED.get(stem[at], stem[at] * 2)}{stem[at + 1 :]}.{tld}"


def _personal(writer: Writer, author: Person, body: str, link: layouts.Link) -> tuple[str, str]:
    # The signature always names the company, since that is the claim which the address must bear out.
    before = f"{writer.draw('phrases', 'greetings').format(to=writer.cast.owner.first)}\n\n{body}"
    after = f"{writer.draw('phrases', 'sign_offs')}\n{author.name}\n{author.title}, {writer.cast.home.name}"
    return f"{before}\n\n{link.label}: {link.shown}\n\n{after}", layouts.personal(before, link, after)


def _automatic(writer: Writer, company: Company, subject: str, body: str, link: layouts.Link) -> tuple[str, str]:
    fallback = writer.draw(BANK, "fallbacks")
    color = layouts.COLORS[len(company.name) % len(layouts.COLORS)]
    return f"{body}\n\n{fallback} {link.shown}", layouts.prompt(company.name, subject, body, link, fallback, color)
