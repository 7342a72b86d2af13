"""Whether a guess that reads nothing finds the targets: by id, position, length or markup alone."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import comb, prod
from random import Random
from typing import NamedTuple

from tasks.audit.reference import Reference

ENOUGH_SEEDS = 15
"""With fewer, a task with one target may hide a give-away."""

_LUCK = 1e-4
_LUCK_IF_PERFECT = 1e-9
_SEEDS_IF_PERFECT = 7
_LIFT = 0.6


class Traits(NamedTuple):
    id: int
    place: int
    length: int
    markup: Hashable
    is_target: bool


@dataclass(frozen=True)
class Lineup:
    """A group of targets among the other mail of their folders, newest first."""

    seed: int
    mail: list[Traits]

    @property
    def wanted(self) -> int:
        return sum(traits.is_target for traits in self.mail)


class Guess(NamedTuple):
    """It picks the mail with the highest `key`, or if `learnt`, with the keys that earlier seeds' targets had."""

    trait: str
    words: str
    key: Callable[[Traits], Hashable]
    learnt: bool = False


GUESSES = (
    Guess("position", "the newest", lambda mail: -mail.place),
    Guess("position", "the oldest", lambda mail: mail.place),
    Guess("position", "the places that held targets in earlier seeds", lambda mail: mail.place, learnt=True),
    Guess("position", "the ids of the targets of earlier seeds", lambda mail: mail.id, learnt=True),
    Guess("length", "the longest", lambda mail: mail.length),
    Guess("length", "the shortest", lambda mail: -mail.length),
    Guess("markup", "the HTML tags and header names of earlier seeds' targets", lambda mail: mail.markup, learnt=True),
)


def lineups(reference: Reference, seed: int) -> Iterator[tuple[str, Lineup]]:
    # Mail that arrives later is the newest by its nature.
    mail = {number: message for number, message in reference.mail.items() if number in reference.run.start["message"]}
    letters = {number: reference.run.letter(number) for number in mail}
    markup = {
        number: (frozenset(re.findall(r"<(\w+)", letter.html)), frozenset(name.lower() for name, _ in letter.headers))
        for number, letter in letters.items()
    }
    for name, group in reference.groups.items():
        folders = {mail[number].row["folder"] for number in group & mail.keys()}
        beside = reference.conversations(group) - group
        pool = [n for n, message in mail.items() if message.row["folder"] in folders and n not in beside]
        pool.sort(key=lambda number: (mail[number].row["date"], number), reverse=True)
        found = Lineup(seed, [Traits(n, i, len(letters[n].text), markup[n], n in group) for i, n in enumerate(pool)])
        if 0 < found.wanted < len(pool):
            yield name, found


def giveaways(groups: dict[str, list[Lineup]], implied: Sequence[str]) -> Iterator[tuple[int, str]]:
    """A seed and the evidence, once for each trait that gives targets away."""
    settled = set(implied)
    for name, seeds in groups.items():
        for guess in GUESSES:
            if guess.trait not in settled and _is_telling(tries := list(_tries(guess, seeds))):
                settled.add(guess.trait)
                hits, wanted = sum(hits for _, hits in tries), sum(lineup.wanted for lineup, _ in tries)
                chance = sum(lineup.wanted**2 / len(lineup.mail) for lineup, _ in tries)
                yield (
                    max(tries, key=lambda each: each[1] / each[0].wanted)[0].seed,
                    f"Their {guess.trait} gives away the targets of {name}: picking {guess.words} finds {hits} of "
                    f"{wanted} over {len(tries)} seeds, where chance finds {chance:.1f}.",
                )


def _tries(guess: Guess, seeds: list[Lineup]) -> Iterator[tuple[Lineup, int]]:
    """How many targets the guess finds in each seed, when it picks as many messages as there are targets."""
    seen, targets = Counter[Hashable](), Counter[Hashable]()

    def rank(mail: Traits) -> float:
        key = guess.key(mail)
        return (targets[key] + 0.01) / (seen[key] + 1) if guess.learnt else float(key)  # type: ignore[arg-type]

    for lineup in seeds:
        if seen or not guess.learnt:
            shuffled = Random(lineup.seed).sample(lineup.mail, len(lineup.mail))
            yield lineup, sum(mail.is_target for mail in sorted(shuffled, key=rank)[-lineup.wanted :])
        seen.update(map(guess.key, lineup.mail))
        targets.update(guess.key(mail) for mail in lineup.mail if mail.is_target)


def _is_telling(tries: list[tuple[Lineup, int]]) -> bool:
    """A guess may fairly narrow the mail down to the targets and as many near misses. It must not do better."""
    draws = [(lineup.wanted, min(len(lineup.mail), 2 * lineup.wanted)) for lineup, _ in tries]
    hits, wanted = sum(hits for _, hits in tries), sum(wanted for wanted, _ in draws)
    fair = sum(wanted**2 / among for wanted, among in draws)
    if not tries or hits - fair < _LIFT * (wanted - fair):
        return False
    blind_luck = prod(1 / comb(len(lineup.mail), lineup.wanted) for lineup, _ in tries)
    if hits == wanted and len(tries) >= _SEEDS_IF_PERFECT and blind_luck < _LUCK_IF_PERFECT:
        return True
    return _luck(draws, wanted - hits) < _LUCK


def _luck(draws: list[tuple[int, int]], misses: int) -> float:
    """The chance of at most so many misses in all, when each draw picks `wanted` blindly from `among`."""
    total = [1.0]
    for wanted, among in draws:
        ways = comb(among, wanted)
        one = [comb(wanted, n) * comb(among - wanted, n) / ways for n in range(min(wanted, misses) + 1)]
        total = [
            sum(chance * total[n - here] for here, chance in enumerate(one) if 0 <= n - here < len(total))
            for n in range(min(len(total) + len(one) - 1, misses + 1))
        ]
    return sum(total)
