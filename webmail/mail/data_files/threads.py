"""Threading many messages at once, by the rule of `webmail.mail.threading` but with no query for each."""

from collections import Counter
from typing import NamedTuple

from webmail.formats.folding import fold
from webmail.mail.threading import MAX_THREAD, base_subject


class Links(NamedTuple):
    message_id: str
    related: tuple[str, ...]
    subject: str
    conversation: str = ""
    """An id that the source gave to the whole conversation."""


class Threads:
    def __init__(self) -> None:
        self._known: dict[tuple[str, str | None], int] = {}
        self._sizes: Counter[int] = Counter()

    def add(self, links: Links, thread: int) -> None:
        self._sizes[thread] += 1
        self._known |= dict.fromkeys(self._keys(links, (links.message_id,)), thread)

    def join(self, links: Links, number: int) -> int:
        """The conversation of the new message `number`."""
        found = (self._known.get(key) for key in self._keys(links, (*links.related, links.message_id)))
        thread = next((thread for thread in found if thread and self._sizes[thread] < MAX_THREAD), number)
        self.add(links, thread)
        return thread

    @staticmethod
    def _keys(links: Links, ids: tuple[str, ...]) -> list[tuple[str, str | None]]:
        subject = fold(base_subject(links.subject))
        return [key for key in [(links.conversation, None), *((one, subject) for one in ids)] if key[0]]
