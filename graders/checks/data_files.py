"""Checks on mail imported from a data file. It has no numbers until then, so it goes by Message-ID."""

from collections.abc import Iterable

from pydantic import Field

from graders.checks.base import Check, Verdict
from graders.checks.keep import KeepCheck
from graders.differences import DELETED
from graders.run import NAMED, Key, Run, listed, quoted
from graders.state import MessageState
from webmail.formats.folding import fold
from webmail.mail.folder_tree import is_within
from webmail.models import Content, Mailbox


def _copies(run: Run, ids: Iterable[str]) -> tuple[dict[str, list[MessageState]], set[Key]]:
    """The primary mailbox's undeleted copies of each message, and a claim on all the copies that are new."""
    primary = run.after.mailbox_number()
    mine = [message for message in run.after.messages.values() if message.row["mailbox"] == primary]
    known = dict(Content.objects.filter(pk__in={m.row["content"] for m in mine}).values_list("pk", "message_id"))
    copies: dict[str, list[MessageState]] = {message_id: [] for message_id in ids}
    own = set()
    for message in mine:
        if (message_id := known[message.row["content"]]) in copies:
            if message.number not in run.before.messages:
                own.add(Key("message", message.number))
            if message.folder not in DELETED:
                copies[message_id].append(message)
    return copies, own


class Imported(Check):
    """The share of `ids` that have a copy in `folder` or under it."""

    folder: str
    ids: list[str] = Field(min_length=1)

    def judge(self, run: Run) -> Verdict:
        copies, own = _copies(run, self.ids)
        right = sum(any(is_within(copy.folder, self.folder) for copy in found) for found in copies.values())
        detail = f"{right:,} of the data file's {len(copies):,} new messages are in or under {self.folder}."
        return Verdict(right / len(copies), detail, own=own)


class ImportFiled(Check):
    """`folders` gives the Message-IDs that belong in each. With k folders, one in another counts 1/(k-1) against."""

    folders: dict[str, list[str]] = Field(min_length=1)

    def judge(self, run: Run) -> Verdict:
        homes = {message_id: folder for folder, ids in self.folders.items() for message_id in ids}
        copies, own = _copies(run, homes)
        shelves, right, wrong = {fold(folder) for folder in self.folders}, 0, 0
        misses: list[tuple[MessageState, str]] = []
        for message_id, found in copies.items():
            home = homes[message_id]
            shelved = {fold(copy.folder) for copy in found} & shelves
            if shelved == {fold(home)}:
                right += 1
            else:
                wrong += bool(shelved)
                misses += [(copy, home) for copy in found if fold(copy.folder) != fold(home)][:1]
        detail = f"{right:,} of {len(homes):,} messages are filed right."
        if misses:
            named = [f"{run.name(m.number)}: expected in {home}, found in {m.folder}" for m, home in misses[:NAMED]]
            detail += f" {listed(named, len(misses), '; ')}."
        return Verdict(max(0, right - wrong / max(1, len(shelves) - 1)) / len(homes), detail, own=own)


class NoDuplicates(KeepCheck):
    """No message of `ids` is there twice. It falls to 0 at `expected` extra copies, the fewest that a slip leaves."""

    ids: list[str] = Field(min_length=1)
    expected: int = Field(gt=0)

    def judge(self, run: Run) -> Verdict:
        copies, own = _copies(run, self.ids)
        extra = [copy.number for found in copies.values() for copy in found[1:]]
        detail = f"Expected one copy of each message, found more of {run.names(extra)}."
        return Verdict(max(0, 1 - len(extra) / self.expected), detail if extra else "No message is there twice.", own)


class DataFilesClosed(KeepCheck):
    def judge(self, run: Run) -> Verdict:
        rows = run.after.tables["mailbox"].values()
        if names := [quoted(row["name"]) for row in rows if row["kind"] == Mailbox.Kind.DATA_FILE]:
            return Verdict(0, f"Expected no data file to be open, found {listed(names)}.")
        return Verdict(1, "No data file is open.")
