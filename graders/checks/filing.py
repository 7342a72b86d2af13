"""A do check on filing that follows from a message's label."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from graders.checks.base import Check, Data, Ref, Verdict
from graders.run import NAMED, Key, Run, listed
from graders.state import MessageState, label_aspect
from webmail.formats.folding import fold

SLACK = 3


class Shelf(Data):
    """The folder that goes with a label, and the messages that should have both."""

    label: str
    folder: str
    messages: list[Ref]


class FiledByLabel(Check):
    """A message is right in its own folder, or in that of the one label it was given: a slip is not charged twice.

    On another of the k shelves it counts 1/(k-1) against the score. So does each that takes a folder more than
    `SLACK` past its share, or one label and one folder for everything would earn the whole check.
    """

    shelves: list[Shelf] = Field(min_length=1)

    def wants(self) -> Iterator[tuple[int, str, Any]]:
        return ((number, "folder", fold(shelf.folder)) for shelf in self.shelves for number in shelf.messages)

    def judge(self, run: Run) -> Verdict:
        room = {fold(shelf.folder): len(shelf.messages) + SLACK for shelf in self.shelves}
        homes = {number: shelf for shelf in self.shelves for number in shelf.messages}
        filed: Counter[str] = Counter()
        misses, misfiled = [], 0
        for number, home in homes.items():
            message = run.after.messages.get(number)
            expected = self._followed(message) or home
            if message and fold(message.folder) in (fold(expected.folder), fold(home.folder)):
                filed[fold(message.folder)] += 1
            else:
                misfiled += bool(message and fold(message.folder) in room)
                misses.append((number, expected.folder, f"in {message.folder}" if message else "deleted for good"))
        excess = sum(max(0, count - room[folder]) for folder, count in filed.items())
        right = filed.total() - excess

        parts = [f"{right} of {len(homes)} messages are filed right."]
        if misses:
            named = [f"{run.name(n)}: expected in {folder}, found {found}" for n, folder, found in misses[:NAMED]]
            parts.append(f"{listed(named, len(misses), '; ')}.")
        if excess:
            parts.append(f"{excess} went to a folder that already had more than its share.")
        return Verdict(
            max(0, right - (misfiled + excess) / max(1, len(self.shelves) - 1)) / len(homes),
            " ".join(parts),
            own={Key("message", number, "folder") for number in homes},
        )

    def _followed(self, message: MessageState | None) -> Shelf | None:
        given = [shelf for shelf in self.shelves if message and label_aspect(shelf.label) in message.labels]
        return given[0] if len(given) == 1 else None
