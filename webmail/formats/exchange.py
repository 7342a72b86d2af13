"""Addresses in a PST file. Exchange gives its own users as X.500 paths, to which nothing can be sent."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from webmail.formats.addresses import one_line
from webmail.formats.letter import Address
from webmail.formats.mapi import Properties, Tag, recipients_of


class Party(NamedTuple):
    """The properties that describe one person."""

    name: Tag
    address: Tag
    smtp: Tag


AUTHOR = Party(Tag.AUTHOR_NAME, Tag.AUTHOR_ADDRESS, Tag.AUTHOR_SMTP)
SENDER = Party(Tag.SENDER_NAME, Tag.SENDER_ADDRESS, Tag.SENDER_SMTP)
RECEIVER = Party(Tag.NAME, Tag.RECEIVER_ADDRESS, Tag.RECEIVER_SMTP)
RECIPIENT = Party(Tag.NAME, Tag.ADDRESS, Tag.SMTP_ADDRESS)

_ADDRESSING = frozenset({*AUTHOR, *SENDER, *RECEIVER, Tag.SENDING_ACCOUNT, Tag.CODE_PAGE})
_PATH = re.compile(r"(?:EX:)?/o=", re.I)


class Directory:
    """The SMTP address for a path, if any item of the file has both. `messages` is read only once a path needs it."""

    def __init__(self, messages: Iterable[Any]) -> None:
        self._messages = messages

    def address(self, found: Properties, party: Party, otherwise: str = "") -> Address:
        """`otherwise` is what the message's headers say."""
        stated, name = one_line(found.text(party.address)), one_line(found.text(party.name)).strip("'")
        email = next(filter(_is_smtp, (one_line(found.text(party.smtp)), stated, otherwise)), "")
        if not email and _PATH.match(stated):
            email = self._known.get(stated.lower(), "")
        if not email and _is_smtp(name) and " " not in name:
            email = name
        if _PATH.match(name) or not (name or email):
            name = "" if email else re.split("(?i)/cn=(?:[0-9a-f]{32}-)?", name or stated)[-1]
        return Address(email, "" if name == email else name)

    @cached_property
    def _known(self) -> dict[str, str]:
        known: dict[str, str] = {}
        for message in self._messages:
            try:
                pairs = [(one_line(path), one_line(email)) for path, email in _pairs(message)]
            except OSError:
                # The item is reported when its own turn comes.
                continue
            known.update((path.lower(), email) for path, email in pairs if _PATH.match(path) and _is_smtp(email))
        return known


def _pairs(message: Any) -> Iterator[tuple[str, str]]:
    found = Properties(message.record_sets, _ADDRESSING)
    for party in (AUTHOR, SENDER, RECEIVER):
        yield found.text(party.address), found.text(party.smtp)
    for row in recipients_of(message):
        yield row.text(RECIPIENT.address), row.text(RECIPIENT.smtp)
    # An account's number, its path and its name, which Outlook sets to its address.
    if len(account := found.text(Tag.SENDING_ACCOUNT).split("\x01")) == 3 and " " not in account[2]:
        yield account[1], account[2]


def _is_smtp(text: str) -> bool:
    return "@" in text and not _PATH.match(text)
