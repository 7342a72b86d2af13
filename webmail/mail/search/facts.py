"""What a predicate is compiled against, and what it is asked about."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self
from zoneinfo import ZoneInfo

from webmail.formats.folding import search_columns
from webmail.formats.letter import Letter
from webmail.mail.access import own_addresses
from webmail.models import Episode, Mailbox, Message


@dataclass(frozen=True)
class Scope:
    """What gives `me`, `newer_than:2d` and a calendar date their meaning."""

    me: frozenset[str]
    now: datetime
    zone: ZoneInfo

    @classmethod
    def of(cls, episode: Episode, mailbox: Mailbox) -> Self:
        return cls(own_addresses(mailbox), episode.now, episode.tz)


@dataclass(frozen=True)
class Facts:
    """One message as plain data, so that it can be tested without being stored."""

    letter: Letter
    date: datetime
    folder: str = "Inbox"
    labels: frozenset[str] = frozenset()
    read: bool = False
    starred: bool = False
    important: bool = False
    tab: str = "primary"
    outgoing: bool = False
    draft: bool = False
    importance: str = ""
    muted: bool = False
    snoozed_until: datetime | None = None
    send_at: datetime | None = None

    @cached_property
    def columns(self) -> dict[str, str]:
        return search_columns(self.letter)

    @classmethod
    def of(cls, message: Message) -> Self:
        return cls(
            letter=message.content.letter,
            date=message.date,
            folder=message.folder.path,
            labels=frozenset(label.name for label in message.labels.all()),
            read=message.read,
            starred=message.starred,
            important=message.important,
            muted=message.muted,
            snoozed_until=message.snoozed_until,
            send_at=message.send_at,
            tab=message.tab,
            outgoing=message.outgoing,
            draft=message.draft,
            importance=message.importance,
        )
