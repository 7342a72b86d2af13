"""Threading many messages at once, by the rule of `webmail.mail.threading` but with no query for each."""

from collections import Counter
from typing import Any, NamedTuple, Self

from webmail.formats.folding import fold
from webmail.formats.letter import Letter
from webmail.mail.threading import MAX_THREAD, base_subject


class Links(NamedTuple):
    message_id: str
    related: tuple[str, ...]
    subject: str
    conversation: str = ""
    """An id that the source gave to the whole conversation."""

    @classmethod
    def of(cls, letter: Letter, conversation: str = "") -> Self:
        return cls(letter.message_id, (letter.in_reply_to, *letter.references), letter.subject, conversation)

    @classmethod
    def of_envelope(cls, fields: dict[str, Any]) -> Self:
        return cls(fields["message_id"], (fields["in_reply_to"], *fields["references"]), fields["subject"])

    @property
    def ids(self) -> list[str]:
        return [one for one in (*self.related[:1], *self.related[1:][-MAX_THREAD:], self.message_id) if one]


class Threads:
    """A file may hold a reply ahead of what it answers, so the ids that a message refers to lead to it as well."""

    def __init__(self) -> None:
        self.sizes: Counter[int] = Counter()
        # By hash, which for a large file takes a fraction of the memory.
        self._known: dict[int, int] = {}
        self._named: set[int] = set()

    def add(self, links: Links, thread: int) -> None:
        self.sizes[thread] += 1
        self.remember(links, thread)

    def remember(self, links: Links, thread: int) -> None:
        self._known |= dict.fromkeys(self._keys(links), thread)
        if links.conversation:
            self._known[hash(links.conversation)] = thread

    def join(self, links: Links, number: int) -> int:
        """The conversation of the new message `number`. Those that the source keeps apart stay apart."""
        found = [self._known.get(key) for key in self._keys(links)]
        if links.conversation:
            found = [self._known.get(hash(links.conversation)), *(one for one in found if one not in self._named)]
        thread = next((thread for thread in found if thread and self.sizes[thread] < MAX_THREAD), number)
        if links.conversation and thread == number:
            self._named.add(thread)
        self.add(links, thread)
        return thread

    @staticmethod
    def _keys(links: Links) -> list[int]:
        subject = fold(base_subject(links.subject))
        return [hash((one, subject)) for one in links.ids]
