"""The limits on how many there can be of something, checked where every front's rows are made."""

from collections import Counter
from collections.abc import Sequence

from django.conf import settings

from webmail import limits
from webmail.errors import Refused, TooMany
from webmail.models import Episode, Message, Owned, Rule


def require_room(episode: Episode, rows: Sequence[Owned]) -> None:
    """Refuse numbered, unsaved rows of one model that would overfill their mailbox."""
    first = rows[0]
    if not isinstance(first, Message | Rule):
        return
    most, noun = (
        (limits.MAX_RULES, "rules or filters") if isinstance(first, Rule) else (limits.MAX_MESSAGES, "messages")
    )
    # Each row has a number, so nothing needs counting until that many have been given out.
    if episode.next_number <= most:
        return
    for mailbox, added in Counter(row.mailbox_id for row in rows if isinstance(row, Message | Rule)).items():
        if type(first).objects.filter(mailbox=mailbox).count() + added > most:
            raise Refused(f"A mailbox can have at most {most:,} {noun}. Delete some first.")


def require_room_for_episode(live: int) -> None:
    if live >= settings.MAX_EPISODES:
        raise TooMany(
            f"This server holds at most {settings.MAX_EPISODES:,} episodes. Delete some, or start it with "
            "a shorter --idle-time or a higher --max-episodes."
        )
