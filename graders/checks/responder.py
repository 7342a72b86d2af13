"""Checks on automatic replies. Each counts only while replies are on."""

from collections.abc import Iterator
from datetime import datetime

from pydantic import AwareDatetime

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, quoted
from graders.state import State
from webmail.formats.folding import fold
from webmail.mail.responder import Audience
from webmail.store.rows import Row

Finding = tuple[str, bool, str, str]
"""What was looked at, whether it is right, and in words what was expected and what was found."""

_AUDIENCES = {"none": "no one", "contacts": "contacts only", "all": "everyone"}


class _ResponderCheck(Check):
    mailbox: str | None = None

    def findings(self, run: Run, row: Row) -> Iterator[Finding]:
        raise NotImplementedError

    def judge(self, run: Run) -> Verdict:
        number, row = self._responder(run.after)
        own = set() if number is None else {Key("responder", number)}
        if not row.get("enabled"):
            return Verdict(0, "Expected automatic replies to be on, and found them off.", own=own)
        _, old = self._responder(run.before)
        given = {about for about, right, *_ in self.findings(run, old) if right} if old.get("enabled") else set()
        findings = list(self.findings(run, row))
        # What was right at the start earns nothing, but spoiling it costs as much as a part of the work.
        earned = sum(right - (about in given) for about, right, *_ in findings)
        wanted = len(findings) - len(given)
        detail = " ".join(
            f"{about} is as asked." if right else f"{about}: expected {expected}, found {found}."
            for about, right, expected, found in findings
        )
        return Verdict(max(0, earned) / wanted if wanted else 0, detail, own=own)

    def _responder(self, state: State) -> tuple[int | None, Row]:
        box = state.mailbox_number(self.mailbox)
        return next(((n, row) for n, row in state.tables["responder"].items() if row["mailbox"] == box), (None, {}))


class RepliesScheduled(_ResponderCheck):
    """Each end of the period is half."""

    start: AwareDatetime
    end: AwareDatetime

    def findings(self, run: Run, row: Row) -> Iterator[Finding]:
        def words(moment: datetime | None) -> str:
            return f"{moment.astimezone(run.episode.tz):%Y-%m-%d %H:%M %Z}" if moment else "none"

        for name, wanted in (("start", self.start), ("end", self.end)):
            found = datetime.fromisoformat(row[name]) if row[name] else None
            yield f"The {name}", found == wanted, words(wanted), words(found)


class RepliesSay(_ResponderCheck):
    """Each text is half, whatever its case and white space."""

    inside: str
    outside: str

    def findings(self, run: Run, row: Row) -> Iterator[Finding]:
        for name, wanted in (("inside", self.inside), ("outside", self.outside)):
            expected, found = (" ".join(text.split()) for text in (wanted, row[f"{name}_text"]))
            yield f"The {name} text", fold(found) == fold(expected), quoted(expected), quoted(found)


class RepliesReach(_ResponderCheck):
    """Who is answered, inside the organisation and outside it. Both must be right."""

    inside: Audience = "all"
    outside: Audience

    def findings(self, run: Run, row: Row) -> Iterator[Finding]:
        wanted, found = (self.inside, self.outside), (row["inside_audience"], row["outside_audience"])
        expected, seen = (
            f"{_AUDIENCES[inner]} inside and {_AUDIENCES[outer]} outside" for inner, outer in (wanted, found)
        )
        yield "The audience", found == wanted, expected, seen
