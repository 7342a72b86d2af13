"""How each message of an open conversation is drawn."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.utils.dateformat import format as format_date

from webmail.apps.reader.bounces import Failure, failures_of
from webmail.apps.reader.opened import Opened
from webmail.apps.reader.original import return_domain, signers_of
from webmail.formats.letter import Address
from webmail.mail.conversations import conversation_of
from webmail.mail.folders import BINS
from webmail.mail.replies import start_of
from webmail.models import Message
from webmail.web.avatars import initial_of, shade_of

_SMALLEST_STACK = 2
_RECENT = timedelta(days=14)


@dataclass
class Entry(Opened):
    me: frozenset[str]
    now: datetime
    """In the episode's zone."""
    folded: bool = False
    stacked: bool = False
    """Out of sight behind the count of older messages."""
    stacks: int = 0
    """That count, on the first of those messages."""

    @property
    def path(self) -> str:
        return f"mail/thread/{conversation_of(self.message)}/messages/{self.message.number}"

    @property
    def compose_url(self) -> str:
        """Lacks only the mode."""
        return f"mail/compose/inline?parent={self.message.number}&mode="

    @property
    def bin(self) -> str:
        return self.message.folder.path if self.message.folder.path in BINS else ""

    @property
    def author(self) -> str:
        return self.letter.author.display or "(unknown sender)"

    @property
    def initial(self) -> str:
        return initial_of(self.letter.author.display)

    @property
    def shade(self) -> int:
        return shade_of(self.letter.author.email)

    @property
    def failures(self) -> list[Failure]:
        return failures_of(self.letter)

    @cached_property
    def has_others(self) -> bool:
        """Whether Reply all reaches anyone whom Reply does not."""
        return bool(start_of(self.letter, "reply_all", self.me, "gmail").cc)

    @property
    def audience(self) -> str:
        """`to me, Ann, bcc: Bob`"""
        shown = [self._first_name(address) for address in self.letter.to + self.letter.cc]
        shown += [f"bcc: {self._first_name(address)}" for address in self.letter.bcc]
        return f"to {', '.join(shown) or 'undisclosed recipients'}"

    @property
    def when(self) -> str:
        date = self.message.date.astimezone(self.now.tzinfo)
        age = self.now - self.message.date
        if not timedelta() <= age < _RECENT:
            return format_date(date, "D, M j, g:i A" if date.year == self.now.year else "D, M j, Y, g:i A")
        return f"{format_date(date, 'g:i A' if date.date() == self.now.date() else 'D, M j, g:i A')} ({_ago(age)})"

    @property
    def details(self) -> list[tuple[str, list[str]]]:
        """The rows of "Show details" that follow the author."""
        letter = self.letter
        people = {"reply-to": letter.reply_to, "to": letter.to, "cc": letter.cc, "bcc": letter.bcc}
        rows = {
            "sent by": [str(letter.sender or "")],
            **{name: [str(address) for address in addresses] for name, addresses in people.items()},
            "date": [format_date(self.message.date.astimezone(self.now.tzinfo), "M j, Y, g:i A")],
            "subject": [letter.subject],
            "mailing list": [letter.header("List-Id")],
            "mailed-by": [return_domain(letter)],
            "signed-by": signers_of(letter)[:1],
        }
        return [(name, lines) for name, lines in rows.items() if any(lines)]

    def _first_name(self, address: Address) -> str:
        if address.email.lower() in self.me:
            return "me"
        given = address.name.rpartition(",")[2].split()
        return given[0] if given else address.email.partition("@")[0]


def entries_of(messages: list[Message], me: frozenset[str], now: datetime, fresh: Collection[int]) -> list[Entry]:
    """Read messages are folded, but for the last, the starred and the `fresh`, which opening has just marked read."""
    entries = [Entry(message, me, now) for message in messages]
    letters = [entry for entry in entries if not entry.message.draft]
    for entry in letters[:-1]:
        entry.folded = entry.message.read and not entry.message.starred and entry.message.number not in fresh
    # The first message stays in sight, and so does the one that leads up to the first that is open.
    first_open = next((index for index, entry in enumerate(entries) if index and not entry.folded), 1)
    stack = entries[1 : first_open - 1]
    if len(stack) >= _SMALLEST_STACK:
        stack[0].stacks = len(stack)
        for entry in stack:
            entry.stacked = True
    return entries


def _ago(age: timedelta) -> str:
    hours, minutes = divmod(age.seconds // 60, 60)
    count, unit = (age.days, "day") if age.days else (hours, "hour") if hours else (minutes, "minute")
    return f"{count} {unit}{'' if count == 1 else 's'} ago"
