"""One person's mailbox, in which one job or several are set."""

from collections.abc import Sequence

from tasks.world.background import lived_in
from tasks.world.builder import World
from tasks.world.cast import Cast
from tasks.world.writer import Writer


class Desk:
    """Jobs at one desk keep apart by taking new people from `cast`, subjects from `writer` and names from here."""

    def __init__(self, world: World, email: str = "", name: str = "") -> None:
        """The owner is made up, unless `email` and `name` say who it is."""
        self.world, self.rng = world, world.rng
        self.cast = Cast(world, email, name=name)
        self.writer = Writer(self.cast)
        self._reserved: list[str] = []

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

    def fill(self) -> None:
        """Add the mail that no job is about. It comes last, so that it can avoid what the jobs reserved."""
        lived_in(self.writer, inbox=10, archived=6, days=(0, 30), avoid=self._reserved)
