"""Checks for a score that rises in steps: first for reading, then for the right message."""

from typing import ClassVar

from graders.checks.base import Check, Ref, Verdict
from graders.checks.sending import Wrote
from graders.run import Run


class WroteInFull(Wrote):
    """As `Wrote`, but all or nothing."""

    def judge(self, run: Run) -> Verdict:
        verdict = super().judge(run)
        verdict.score = float(verdict.score == 1)
        return verdict


class Read(Check):
    """At least so many of these unread messages have been marked read, even if they are unread again now.

    It is also met once the task's `WroteInFull` is, since a right message shows that they were read.
    """

    pays_for_reading: ClassVar[bool] = True

    messages: list[Ref]
    at_least: int

    def judge(self, run: Run) -> Verdict:
        read = {
            number
            for entry in run.journal
            for table, number, _, after in entry.changes
            if table == "message" and number in self.messages and after and after.get("read")
        }
        detail = f"{len(read)} of {len(self.messages)} messages were read; expected {self.at_least}."
        if len(read) >= self.at_least:
            return Verdict(1, detail)
        if any(isinstance(check, WroteInFull) and check.judge(run).score for check in run.checks):
            return Verdict(1, f"{detail} The right message earns this step too.")
        return Verdict(0, f"{detail} Not read: {run.names(set(self.messages) - read)}.")
