"""Addresses as people type them into a recipient field."""

import re
from collections.abc import Iterator

from webmail.formats.letter import Address

MAX_EMAIL_LENGTH = 254

_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_DOMAIN_LABEL = r"(?!-)(?:[^\W_]|-){1,63}(?<!-)"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@(?:{_DOMAIN_LABEL}\.)+(?!\d+$){_DOMAIN_LABEL}")
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*+"|<[^<>,;]*+>|\([^()]*+\)|[^"<(,;]+|.')
_BRACKETED = re.compile(r"(.*)<([^<>]*)>")
_COMMENTED = re.compile(r"([^\s()]+) ?\(([^()]*)\)")
_CONTROLS = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def is_valid_email(email: str) -> bool:
    """Whether mail could be sent to this bare address."""
    return len(email) <= MAX_EMAIL_LENGTH and _EMAIL.fullmatch(email) is not None


def parse_addresses(text: str) -> list[Address]:
    """Read a list separated by commas or semicolons. What is no address stays as typed, in `email`, on one line."""
    return [address for entry in _entries(one_line(text)) if entry for address in _read(entry)]


def one_line(text: str) -> str:
    """The text with each run of white space and control characters as one space."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def _entries(text: str) -> Iterator[str]:
    pieces: list[str] = []
    for piece in [*_PIECE.findall(text), ","]:
        if piece in (",", ";"):
            yield "".join(pieces).strip()
            pieces = []
        else:
            pieces.append(piece)


def _read(entry: str) -> list[Address]:
    if (match := _BRACKETED.fullmatch(entry)) and match[2].strip():
        name = match[1].strip()
        quoted = re.fullmatch(r'"((?:[^"\\]|\\.)*+)"', name)
        # Taking an unquoted address for a name would drop a recipient in silence.
        if quoted or "@" not in name or name == match[2]:
            return [Address(match[2].strip(), re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else name)]
    if (match := _COMMENTED.fullmatch(entry)) and is_valid_email(match[1]):
        return [Address(match[1], match[2].strip())]
    if all(is_valid_email(word) for word in entry.split()):
        return [Address(word) for word in entry.split()]
    return [Address(entry)]
