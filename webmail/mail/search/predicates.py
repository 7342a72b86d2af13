"""The tree that every search, filter and rule compiles to.

Each node answers twice: `matches` for one message in memory, and `q` for many in SQL. A property test holds the two
equal. No node joins a table with several rows to a message, so any of them can be negated.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Q

from webmail.formats.folding import fold
from webmail.mail.search.facts import Facts
from webmail.models import Folder, Label, Labelling, Mailbox


def label_key(name: str) -> str:
    """A label's name as a search writes it: `Clients/Big Co` is `clients-big-co`."""
    return re.sub(r'[ /(){}|"“”]', "-", fold(name))


@dataclass(frozen=True)
class Names:
    """A mailbox's labels and folders. They are looked up here, because SQL can't fold a name as Python does."""

    mailbox: Mailbox

    @cached_property
    def labels(self) -> list[tuple[int, str]]:
        return list(Label.objects.filter(mailbox=self.mailbox).values_list("pk", "name"))

    @cached_property
    def folders(self) -> list[tuple[int, str]]:
        return list(Folder.objects.filter(mailbox=self.mailbox).values_list("pk", "path"))


class Predicate(ABC):
    @abstractmethod
    def matches(self, facts: Facts) -> bool: ...

    @abstractmethod
    def q(self, names: Names) -> Q:
        """A filter for the messages of the mailbox that `names` describes."""

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        """Whether it names this folder as a place to look in."""
        return False


@dataclass(frozen=True)
class AllOf(Predicate):
    parts: tuple[Predicate, ...]

    def matches(self, facts: Facts) -> bool:
        return all(part.matches(facts) for part in self.parts)

    def q(self, names: Names) -> Q:
        # An empty Q is neutral rather than true: Django drops it from an OR and from a NOT.
        return Q(*_operands(self, names)) if self.parts else ~Q(pk__in=[])

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        return any(part.asks_for(folder, negated) for part in self.parts)


@dataclass(frozen=True)
class AnyOf(Predicate):
    parts: tuple[Predicate, ...]

    def matches(self, facts: Facts) -> bool:
        return any(part.matches(facts) for part in self.parts)

    def q(self, names: Names) -> Q:
        return Q(*_operands(self, names), _connector=Q.OR) if self.parts else Q(pk__in=[])

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        return any(part.asks_for(folder, negated) for part in self.parts)


@dataclass(frozen=True)
class Not(Predicate):
    part: Predicate

    def matches(self, facts: Facts) -> bool:
        return not self.part.matches(facts)

    def q(self, names: Names) -> Q:
        return ~self.part.q(names)

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        return self.part.asks_for(folder, not negated)


def _operands(node: AllOf | AnyOf, names: Names) -> list[Q | ExpressionWrapper]:
    # Django would flatten an OR of ORs into one chain, and SQLite refuses a chain of 1,000.
    return [
        ExpressionWrapper(part.q(names), BooleanField()) if type(part) is type(node) else part.q(names)
        for part in node.parts
    ]


EVERYTHING = AllOf(())
NOTHING = AnyOf(())


def all_of(parts: Iterable[Predicate]) -> Predicate:
    distinct = tuple(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else AllOf(distinct)


def any_of(parts: Iterable[Predicate]) -> Predicate:
    distinct = tuple(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else AnyOf(distinct)


@dataclass(frozen=True)
class Contains(Predicate):
    """One of `search_columns` holds `text`, which must be folded as that column is."""

    column: str
    text: str

    def matches(self, facts: Facts) -> bool:
        return self.text in facts.columns[self.column]

    def q(self, names: Names) -> Q:
        return Q(**{f"content__{self.column}__contains": self.text})


@dataclass(frozen=True)
class Pattern(Predicate):
    """`regex` is never a user's own, and keeps to what Python and PostgreSQL read alike."""

    column: str
    regex: str

    def matches(self, facts: Facts) -> bool:
        return re.search(self.regex, facts.columns[self.column]) is not None

    def q(self, names: Names) -> Q:
        return Q(**{f"content__{self.column}__regex": self.regex})


@dataclass(frozen=True)
class Is(Predicate):
    state: Literal["read", "starred", "important", "muted", "outgoing", "draft"]

    def matches(self, facts: Facts) -> bool:
        return bool(getattr(facts, self.state))

    def q(self, names: Names) -> Q:
        return Q(**{self.state: True})


@dataclass(frozen=True)
class Waiting(Predicate):
    field: Literal["snoozed_until", "send_at"]

    def matches(self, facts: Facts) -> bool:
        return getattr(facts, self.field) is not None

    def q(self, names: Names) -> Q:
        return Q(**{f"{self.field}__isnull": False})


@dataclass(frozen=True)
class InTab(Predicate):
    tab: str

    def matches(self, facts: Facts) -> bool:
        return facts.tab == self.tab

    def q(self, names: Names) -> Q:
        return Q(tab=self.tab)


@dataclass(frozen=True)
class InFolder(Predicate):
    path: str

    def matches(self, facts: Facts) -> bool:
        return self._is(facts.folder)

    def q(self, names: Names) -> Q:
        return Q(folder_id__in=[key for key, path in names.folders if self._is(path)])

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        return self._is(folder) and not negated

    def _is(self, path: str) -> bool:
        return fold(path) == fold(self.path)


@dataclass(frozen=True)
class Anywhere(Predicate):
    """True of all mail. It differs from `EVERYTHING` in opening Spam and Trash to a search."""

    def matches(self, facts: Facts) -> bool:
        return True

    def q(self, names: Names) -> Q:
        return EVERYTHING.q(names)

    def asks_for(self, folder: str, negated: bool = False) -> bool:
        return not negated


@dataclass(frozen=True)
class Labelled(Predicate):
    """It has the label of this name, or with no name, any label."""

    name: str | None = None

    def matches(self, facts: Facts) -> bool:
        return any(map(self._is, facts.labels))

    def q(self, names: Names) -> Q:
        keys = [key for key, name in names.labels if self._is(name)]
        return Q(Exists(Labelling.objects.filter(message=OuterRef("pk"), label_id__in=keys)))

    def _is(self, name: str) -> bool:
        return self.name is None or label_key(name) == label_key(self.name)


@dataclass(frozen=True)
class HasFiles(Predicate):
    def matches(self, facts: Facts) -> bool:
        return bool(facts.letter.files)

    def q(self, names: Names) -> Q:
        return Q(content__has_files=True)


@dataclass(frozen=True)
class HasImportance(Predicate):
    """What the user or a rule has set, or else what the sender did."""

    level: str

    def matches(self, facts: Facts) -> bool:
        return (facts.importance or facts.letter.importance) == self.level

    def q(self, names: Names) -> Q:
        return Q(importance=self.level) | Q(importance="", content__envelope__importance=self.level)


@dataclass(frozen=True)
class Larger(Predicate):
    size: int

    def matches(self, facts: Facts) -> bool:
        return facts.letter.size > self.size

    def q(self, names: Names) -> Q:
        return Q(content__size__gt=self.size)


@dataclass(frozen=True)
class Before(Predicate):
    moment: datetime

    def matches(self, facts: Facts) -> bool:
        return facts.date < self.moment

    def q(self, names: Names) -> Q:
        return Q(date__lt=self.moment)
