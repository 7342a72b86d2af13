"""A check on mail that waits for its time to be sent."""

from collections.abc import Iterator
from datetime import datetime

from pydantic import AwareDatetime

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, quoted
from graders.text import own_text
from graders.values import filled
from graders.written import audience_of
from webmail.formats.folding import fold
from webmail.store.rows import Row


class SendScheduled(Check):
    """A message to `to` alone, with this subject and text, is scheduled. That is half, and its time the other half.

    An ordinary draft to them is a failed attempt. Of several attempts the best is graded, and the rest are damage.
    """

    to: str
    subject: str
    text: str
    at: AwareDatetime

    def judge(self, run: Run) -> Verdict:
        verdicts = [
            self._judge(run, key, row, at)
            for key, row, at in _attempts(run)
            if self.to.lower() in audience_of(run.letters[row["content"]])
        ]
        absent = Verdict(0, f"Expected a scheduled message to {self.to}, found none.")
        return max(verdicts, key=lambda verdict: verdict.score, default=absent)

    def _judge(self, run: Run, key: Key, row: Row, at: datetime | None) -> Verdict:
        about = f"The message to {self.to}"
        if at is None:
            return Verdict(0, f"{about}: expected it to be scheduled, found only a draft.", own={key})
        if fault := self._fault(run, row):
            return Verdict(0, f"{about}: {fault}.", own={key})
        wanted, found = (f"{moment.astimezone(run.episode.tz):%Y-%m-%d %H:%M %Z}" for moment in (self.at, at))
        if at != self.at:
            return Verdict(0.5, f"{about}: expected it to go at {wanted}, found {found}.", own={key})
        return Verdict(1, f"{about} is scheduled for {wanted}.", own={key})

    def _fault(self, run: Run, row: Row) -> str:
        letter = run.letters[row["content"]]
        text = own_text(letter.text, run.after.signature(row["mailbox"], letter.author.email))
        if others := audience_of(letter) - {self.to.lower()}:
            return f"expected no other recipient, found {', '.join(sorted(others))}"
        if fold(letter.subject) != fold(self.subject):
            return f"expected the subject {quoted(self.subject)}, found {quoted(letter.subject)}"
        if filled(text, self.text, []) is None:
            return f"expected the text {quoted(self.text)}, found {quoted(' '.join(text.split()))}"
        return ""


def _attempts(run: Run) -> Iterator[tuple[Key, Row, datetime | None]]:
    """New drafts, each with its time if it has one, and the scheduled mail that the clock has sent since."""
    for number, row in run.created("message").items():
        if row["draft"]:
            yield Key("message", number), row, datetime.fromisoformat(row["send_at"]) if row["send_at"] else None
    due = {entry.args["message"] for entry in run.journal if entry.op == "send_scheduled"}
    for number, row in run.created("outgoing").items():
        if row["message"] in due:
            yield Key("outgoing", number), row, run.letters[row["content"]].date
