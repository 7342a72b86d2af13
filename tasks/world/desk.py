"""One person's mailbox, in which one job or several are set."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import wraps
from typing import Self, TypeVar

from tasks.world import dates
from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast
from tasks.world.skins import TERMS
from tasks.world.writer import Writer

T = TypeVar("T")


class Desk:
    """Jobs at one desk keep apart by taking new people from `cast`, subjects from `writer` and names from here."""

    def __init__(self, world: World, email: str = "", name: str = "") -> None:
        """The owner is made up, unless `email` and `name` say who it is."""
        self.world, self.rng, self.terms = world, world.rng, TERMS[world.skin]
        self.cast = Cast(world, email, name=name)
        self.writer = Writer(self.cast)
        self._reserved: list[str] = []

    @classmethod
    def setting(cls, job: Callable[[Self], T]) -> Callable[[World], T]:
        """A task's function, which sets one job at a new desk and then fills that."""

        @wraps(job)
        def build(world: World) -> T:
            desk = cls(world)
            scenario = job(desk)
            desk.fill()
            return scenario

        return build

    def instruction(self, name: str, key: str, /, **values: object) -> str:
        """Draw a text of a bank, and fill its slots with `values` and the skin's `Terms`."""
        terms = vars(self.terms) | {"Mute": self.terms.mute.capitalize()}
        return str(self.writer.draw(name, key).format(**terms, **values))

    def reserve(self, *words: str) -> None:
        """Keep words out of the background mail, and out of names still to be drawn."""
        self._reserved += [word.casefold() for word in words]

    def name(self, choices: Sequence[str]) -> str:
        """Draw and reserve a name for a label, folder, file or list, which can't be mistaken for an earlier one."""
        free = [
            choice
            for choice in choices
            if not any(choice.casefold() in word or word in choice.casefold() for word in self._reserved)
        ]
        if not free:
            raise ValueError(f"All of these names are taken: {', '.join(choices)}.")
        name = self.rng.choice(free)
        self.reserve(name)
        return name

    def coming_days(self) -> list[date]:
        """The working days of the next few weeks, but for the nearest."""
        return dates.working_days(self.world.now.date(), 3, 25)

    def fill(self) -> None:
        """Add the mail that no job is about. It comes last, so that it can avoid what the jobs reserved."""
        lived_in(self.writer, inbox=10, archived=6, days=(0, 30), avoid=self._reserved)
