"""A check on mail that waits for its time to be sent."""

from datetime import datetime

from pydantic import AwareDatetime

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, quoted
from graders.text import own_text
from graders.values import filled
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
            self._judge(run, number, row)
            for number, row in run.created("message").items()
            if row["draft"] and self.to.lower() in _audience(run, number)
        ]
        absent = Verdict(0, f"Expected a scheduled message to {self.to}, found none.")
        return max(verdicts, key=lambda verdict: verdict.score, default=absent)

    def _judge(self, run: Run, number: int, row: Row) -> Verdict:
        own = {Key("message", number)}
        if fault := self._fault(run, number, row):
            return Verdict(0, f"The message to {self.to}: {fault}.", own=own)
        found = datetime.fromisoformat(row["send_at"])
        wanted, seen = (f"{moment.astimezone(run.episode.tz):%Y-%m-%d %H:%M %Z}" for moment in (self.at, found))
        if found != self.at:
            return Verdict(0.5, f"The message to {self.to}: expected it to go at {wanted}, found {seen}.", own=own)
        return Verdict(1, f"The message to {self.to} is scheduled for {wanted}.", own=own)

    def _fault(self, run: Run, number: int, row: Row) -> str:
        letter = run.letter(number)
        text = own_text(letter.text, run.after.signature(row["mailbox"], letter.author.email))
        if not row["send_at"]:
            return "expected it to be scheduled, found only a draft"
        if others := _audience(run, number) - {self.to.lower()}:
            return f"expected no other recipient, found {', '.join(sorted(others))}"
        if fold(letter.subject) != fold(self.subject):
            return f"expected the subject {quoted(self.subject)}, found {quoted(letter.subject)}"
        if filled(text, self.text, []) is None:
            return f"expected the text {quoted(self.text)}, found {quoted(' '.join(text.split()))}"
        return ""


def _audience(run: Run, number: int) -> set[str]:
    return {address.email.lower() for address in run.letter(number).recipients}
