"""Predicates over words, people and headers, for any search syntax or rule to build on."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from webmail.formats.folding import fold, words
from webmail.mail.search.predicates import Contains, Is, Pattern, Predicate, all_of, any_of

EVERYWHERE = ("subject", "from", "to", "cc", "bcc", "files", "body")
# PostgreSQL's regular expressions count no higher.
MAX_DISTANCE = 255


def has_phrase(text: str, places: Sequence[str] = EVERYWHERE, *, prefix: bool = False) -> Predicate | None:
    """These whole words, in this order; with `prefix` the last may go on. None if the text is only punctuation."""
    phrase = words(text).rstrip() if prefix else words(text)
    if phrase.strip():
        return any_of(_at(place, Contains(f"words_{place}", phrase)) for place in places)
    if any(unicodedata.category(char) == "So" for char in fold(text)):
        # An emoji is in no word, yet people search for one.
        return any_of(_at(place, Contains(f"text_{place}", fold(text))) for place in places)
    return None


def has_near(first: str, second: str, distance: int, places: Sequence[str], *, ordered: bool) -> Predicate | None:
    """Two phrases with at most `distance` words between them."""
    one, other = words(first), words(second)
    if not (one.strip() and other.strip()):
        return has_phrase(f"{first} {second}", places)
    gap = f"([^ ]+ ){{0,{min(distance, MAX_DISTANCE)}}}"
    orders = [(one, other)] if ordered else [(one, other), (other, one)]
    regex = "|".join(f"{left}{gap}{right.lstrip()}" for left, right in orders)
    # The substring test spares most messages the slower pattern.
    return any_of(
        _at(place, all_of([Contains(f"words_{place}", one), Pattern(f"words_{place}", regex)])) for place in places
    )


def has_person(text: str, roles: Sequence[str], me: Iterable[str], *, prefix: bool = False) -> Predicate | None:
    """The text is `me`, an address, or else words of a name."""
    # What a recipient field or a habit of wildcards puts around an address: `Dana <dana@corp.test>;`, `*@corp.test`.
    address = fold(text).rpartition("<")[2].strip(">;,' ").removeprefix("*")
    if address == "me":
        return any_of(has_address(own, roles) for own in sorted(me))
    if "@" in address and address != "@" and " " not in address:
        return has_address(address, roles)
    return has_phrase(text, roles, prefix=prefix)


def has_address(address: str, roles: Sequence[str]) -> Predicate:
    """The real address is `a@b.test`, ends in `@b.test` or begins with `a@`. A display name never counts."""
    local, _, domain = fold(address).rpartition("@")
    start = f"<{local}@" if local else "@"
    if "." in domain:
        return any_of(_at(role, Contains(f"text_{role}", f"{start}{domain}>\n")) for role in roles)
    # Half a domain, as in `@partner`, is its whole first label.
    rest = f"{re.escape(domain)}(\\.[^@\n]*)?" if domain else "[^@\n]*"
    regex = f"<{re.escape(local) if local else '[^<]*'}@{rest}>\n"
    return any_of(_at(role, Pattern(f"text_{role}", regex)) for role in roles)


def header_mentions(names: Iterable[str], text: str) -> Predicate:
    """A header with one of these names holds the text, and not as part of a longer word."""
    headers = "|".join(re.escape(fold(name)) for name in names)
    return Pattern("text_headers", f"\n({headers}):[^\n]*[^a-z0-9\n]{re.escape(fold(text))}[^a-z0-9]")


def joined(combine: Callable[[list[Predicate]], Predicate], parts: Iterable[Predicate | None]) -> Predicate | None:
    """The parts that are more than punctuation, combined. None if there are none."""
    kept = [part for part in parts if part]
    return combine(kept) if kept else None


def _at(place: str, predicate: Predicate) -> Predicate:
    # Only its writer knows to whom a message was blind-copied.
    return all_of([Is("outgoing"), predicate]) if place == "bcc" else predicate
