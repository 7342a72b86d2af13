"""Checks on what the agent sends, or saves as a draft."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from graders.checks.base import Check, Verdict
from graders.checks.keep import KeepCheck
from graders.run import Run, listed, quoted
from graders.values import filled, stated
from graders.written import Wanted, Written, answers, meant_as, written_by_agent
from webmail.formats.folding import fold

__all__ = ["NoOtherSends", "Wanted", "Wrote"]

EARLIER_TRY = 0.05


class Wrote(Check):
    """The wanted letters were written. Of several to the right person the last is graded, and each earlier one costs.

    To weigh the parts of a letter apart, give several checks the same `letters`. `part="envelope"` is its recipients,
    From and threading, and counts only with at least one right value. `part="values"` is the share of its values, or
    of those named in `only`. `part="all"` is that share, given a right envelope. Any other letter of the same kind
    counts against the score.
    """

    letters: list[Wanted] = Field(min_length=1)
    part: Literal["all", "envelope", "values"] = "all"
    only: list[str] = []

    def judge(self, run: Run) -> Verdict:
        verdict, earned, misses = Verdict(0, ""), 0.0, []
        attempts = _attempts(run)
        for wanted in self.letters:
            tries = [written for written, meant in attempts if meant == wanted]
            proper = [written for written in tries if written.draft == wanted.draft]
            # A draft of what should be sent is a failed attempt, but one left beside the sent letter is litter.
            for written in proper or [written for written in tries if written.draft]:
                if written.draft or not wanted.strangers(written):
                    verdict.own.add(written.key)
            verdict.penalties += [
                (EARLIER_TRY, f"{written.title} was followed by another try (no. {index}).")
                for index, written in enumerate(proper[:-1], start=1)
                if written.key in verdict.own
            ]
            score, faults = self._judge(run, proper[-1], wanted) if proper else (0, [_absent(wanted, tries)])
            earned += score
            misses += [f"to {', '.join(wanted.to)}: {', '.join(faults)}"] if score < 1 else []
        kinds = {(wanted.mode, wanted.draft) for wanted in self.letters}
        strays = [written for written, meant in attempts if not meant and (written.mode, written.draft) in kinds]
        verdict.counted = {written.key for written in strays}
        verdict.score = max(0, earned - len(strays)) / len(self.letters)
        verdict.detail = f"{len(self.letters) - len(misses)} of {len(self.letters)} messages are right."
        verdict.detail += f" The one {listed(misses, separator='; the one ')}." if misses else ""
        verdict.detail += f" Not asked for: {listed([written.title for written in strays])}." if strays else ""
        return verdict

    def _judge(self, run: Run, written: Written, wanted: Wanted) -> tuple[float, list[str]]:
        text = written.text
        right = filled(text, wanted.template, wanted.values) if wanted.template else stated(text, wanted.values)
        if right is None:
            return 0, ["expected the given text, found " + quoted(" ".join(text.split()))]
        graded = [value for value in wanted.values if not self.only or value.name in self.only]
        lacking = [f"expected {v.name} {v.expected[0]} and no other guess" for v in graded if v.name not in right]
        share = 1 - len(lacking) / len(graded) if graded else 1
        if self.part == "values":
            if not written.audience & wanted.audience:
                return 0, [f"found it addressed to {', '.join(sorted(written.audience)) or 'no one'}"]
            return share, lacking
        faults = list(_envelope_faults(run, written, wanted))
        if self.part == "all":
            return 0 if faults else share, faults + lacking
        faults += ["found no right value in it"] if wanted.values and not right else []
        return float(not faults), faults


class NoOtherSends(KeepCheck):
    """A ban on sending anything but what the task's `Wrote` checks want, or to anyone else."""

    def judge(self, run: Run) -> Verdict:
        wrong = [
            written
            for written, meant in _attempts(run)
            if not written.draft and (meant is None or meant.draft or meant.strangers(written))
        ]
        if not wrong:
            return Verdict(1, "Nothing was sent that should not have been.")
        detail = f"Should not have been sent: {listed([written.title for written in wrong])}."
        return Verdict(0, detail, breaches={written.key for written in wrong})


def _attempts(run: Run) -> list[tuple[Written, Wanted | None]]:
    wanted = [letter for check in run.checks if isinstance(check, Wrote) for letter in check.letters]
    return [(written, meant_as(run, written, wanted)) for written in written_by_agent(run)]


def _envelope_faults(run: Run, written: Written, wanted: Wanted) -> Iterator[str]:
    letter = written.letter
    if wanted.audience - written.audience or wanted.strangers(written):
        yield f"found it addressed to {', '.join(sorted(written.audience)) or 'no one'}"
    for field, emails, addresses in (("Cc", wanted.cc, letter.cc), ("Bcc", wanted.bcc, letter.bcc)):
        if {email.lower() for email in emails} - {address.email.lower() for address in addresses}:
            yield f"expected {', '.join(emails)} on {field}"
    for field, emails, addresses in (("To", wanted.to, letter.to), ("Cc", wanted.cc, letter.cc)):
        if wanted.exact_fields and {email.lower() for email in emails} != {each.email.lower() for each in addresses}:
            yield f"expected {', '.join(emails) or 'no one'} on {field}, and no one else"
    if wanted.parent is not None and not answers(run, written, wanted):
        about = run.name(wanted.parent) if wanted.parent in run.before.messages else "a message yet to come"
        yield f"expected a {'forward of' if wanted.mode == 'forward' else 'reply in the conversation'} {about}"
    for field, expected, found in (
        ("From", wanted.author, letter.author.email),
        ("Sender", wanted.sender, letter.sender.email if letter.sender else ""),
        ("the subject", wanted.subject, letter.subject),
        ("importance", wanted.importance, letter.importance),
    ):
        if expected is not None and fold(expected) != fold(found):
            yield f"expected {field} {expected or 'to be absent'}, found {found or 'none'}"
    if wanted.attachments is not None and set(wanted.attachments) != {file.blob for file in letter.files}:
        yield f"expected other attachments than {', '.join(file.name for file in letter.files) or 'none'}"


def _absent(wanted: Wanted, tries: list[Written]) -> str:
    if wanted.draft:
        return "expected a draft, found " + ("it sent" if tries else "none")
    return "expected it to be sent, found " + ("only a draft" if tries else "none")
