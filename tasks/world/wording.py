"""The text banks in `banks/`, their splits, and the slots in their text.

Every third entry of a list of wording belongs to the test split and the others to the train split, so new entries go
at the end of their list. In a text, `{name}` is a slot and `{one|other}` is a choice.
"""

import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

BANKS = Path(__file__).with_name("banks")
TEST_EVERY = 3
_SLOT = re.compile(r"\{([^{}]+)\}")


@cache
def bank(name: str) -> dict[str, Any]:
    """A whole bank, such as `topics/billing`. It is shared: don't change it."""
    return tomllib.loads((BANKS / f"{name}.toml").read_text(encoding="utf-8"))


def wording(name: str, key: str, split: str) -> list[Any]:
    """The entries of one list that a split may use."""
    entries = bank(name)[key]
    if len(entries) < TEST_EVERY:
        raise ValueError(f"{key} in the bank {name} needs {TEST_EVERY} entries, or the test split has none.")
    return [
        entry
        for position, entry in enumerate(entries, 1)
        if split == "all" or (position % TEST_EVERY == 0) == (split == "test")
    ]


class Decks:
    """Deals each list of wording like cards: nothing comes twice until all of its list has come."""

    def __init__(self, rng: Random, split: str) -> None:
        self.rng, self.split = rng, split
        self._left: dict[tuple[str, str], list[Any]] = {}

    def draw(self, name: str, key: str) -> Any:
        left = self._left.setdefault((name, key), [])
        if not left:
            left += wording(name, key, self.split)
            self.rng.shuffle(left)
        return left.pop()


class Slots:
    """The values of one message or thread. A slot is drawn when first used, and then stays the same."""

    def __init__(self, rng: Random, makers: Mapping[str, Callable[[], object]], given: Mapping[str, object]) -> None:
        self.rng, self.makers, self.values = rng, makers, dict(given)

    def fill(self, text: str) -> str:
        return _SLOT.sub(lambda found: self[found[1]], text)

    def __getitem__(self, name: str) -> str:
        if "|" in name:
            return self.rng.choice(name.split("|"))
        if name not in self.values:
            self.values[name] = self.makers[name]() if name in self.makers else self.rng.choice(bank("slots")[name])
        return str(self.values[name])
