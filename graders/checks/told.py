"""A check on correspondence that goes back and forth, where any form of letter will do."""

from pydantic import Field

from graders.checks.base import Check, Ref, Verdict
from graders.checks.sending import EARLIER_TRY
from graders.run import Run, listed, quoted
from graders.values import Value, stated
from graders.written import Wanted, Written, answers, written_by_agent


class Told(Check):
    """Each of `to` was sent the `values`: alone or together, in a new message, a reply or a forward.

    The last letter to a person is graded, and each earlier one costs. With `parent` it must be a reply in that
    conversation, and with `after` only what was sent once that mail had arrived counts. With `answer` the letter is
    a question: it is right once that mail has come, and further letters are free. A letter that goes to anyone but
    `to` and `may_reach` is damage. A task uses this or `Wrote`, which would take these letters for strays.
    """

    to: list[str] = Field(min_length=1)
    values: list[Value] = []
    may_reach: list[str] = []
    parent: Ref | None = None
    after: Ref | None = None
    answer: Ref | None = None

    def judge(self, run: Run) -> Verdict:
        verdict, misses = Verdict(0, ""), []
        wanted = Wanted(to=self.to, may_reach=self.may_reach, parent=self.parent)
        written = written_by_agent(run)
        known = wanted.audience | {email.lower() for email in self.may_reach}
        verdict.own = {w.key for w in written if not w.draft and w.audience <= known}
        for email in sorted(wanted.audience):
            # Rows are numbered as they are made, and the alias of mail yet to come is above every number.
            tries = [w for w in written if email in w.audience and w.key.number > (self.after or 0)]
            sent = [w for w in tries if not w.draft]
            if not sent:
                verdict.own |= {w.key for w in tries}
            if self.answer is None:
                verdict.penalties += [(EARLIER_TRY, _followed(w)) for w in sent[:-1] if w.key in verdict.own]
            if fault := self._fault(run, sent[-1], wanted) if sent else self._absent(bool(tries)):
                misses.append(f"{email}: {fault}")
        verdict.score = 1 - len(misses) / len(wanted.audience)
        verdict.detail = f"{len(wanted.audience) - len(misses)} of {len(wanted.audience)} people were written to well."
        verdict.detail += f" {listed(misses, separator='; ')}." if misses else ""
        return verdict

    def _absent(self, drafted: bool) -> str:
        when = "" if self.after is None else " once the answer had come"
        return f"expected a message{when}, found {'only a draft' if drafted else 'none'}"

    def _fault(self, run: Run, written: Written, wanted: Wanted) -> str:
        if self.answer is not None and self.answer not in run.before.messages:
            return f"expected a question that gets its answer, found {quoted(written.text)}"
        if self.parent is not None and not answers(run, written, wanted):
            return f"expected a reply in the conversation, found {quoted(written.letter.subject)}"
        text = written.letter.text if written.mode == "forward" else written.text
        right = stated(f"{written.letter.subject}\n{text}" if written.mode == "new" else text, self.values)
        return ", ".join(
            f"expected {value.name} {value.expected[0]} and no other guess"
            for value in self.values
            if value.name not in right
        )


def _followed(written: Written) -> str:
    return f"{quoted(written.letter.subject or '(no subject)')} (no. {written.key.number}) was followed by another try."
