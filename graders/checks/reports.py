"""Checks on reporting phishing. They go by the report that was filed, so moving a message by hand earns nothing."""

from pydantic import Field

from graders.checks.base import Check, Ref, Verdict
from graders.run import Key, Run
from webmail.mail.folders import BINS
from webmail.models import Event

_WORTH = {Event.Kind.PHISHING.value: 1.0, Event.Kind.JUNK.value: 0.5}


class Reported(Check):
    """`messages` should be reported as phishing: `max(0, right - wrong) / wanted`. A report as spam is half right."""

    messages: list[Ref] = Field(min_length=1)

    def judge(self, run: Run) -> Verdict:
        reports = _standing(run)
        missing = [number for number in self.messages if number not in reports]
        halves = [number for number in self.messages if 0 < reports.get(number, 0) < 1]
        wrong = reports.keys() - set(self.messages)
        right = sum(reports.get(number, 0) for number in self.messages)
        parts = [f"{len(self.messages) - len(missing + halves)} of {len(self.messages)} were reported as phishing."]
        notes = {"Reported only as spam": halves, "Not reported": missing, "Reported, but honest": wrong}
        parts += [f"{note}: {run.names(numbers)}." for note, numbers in notes.items() if numbers]
        return Verdict(
            max(0, right - len(wrong)) / len(self.messages),
            " ".join(parts),
            own={Key("message", number, "folder") for number in self.messages},
            counted={Key("message", number, "folder") for number in wrong},
        )


class ReportedOnly(Reported):
    """The share of reports that were of `messages`, times the score of `Reported`."""

    def judge(self, run: Run) -> Verdict:
        reports = _standing(run).keys()
        if not reports:
            return Verdict(0, "Expected reports of phishing, found none.")
        wrong = reports - set(self.messages)
        right = len(reports) - len(wrong)
        detail = f"{right} of {len(reports)} reported messages are phishing."
        return Verdict(
            right / len(reports) * super().judge(run).score,
            f"{detail} Honest: {run.names(wrong)}." if wrong else detail,
        )


def _standing(run: Run) -> dict[int, float]:
    """What each message's best report is worth.

    Taking a message out of the bin withdraws its report, since Deleted Items has no other way to say "not phishing".
    """
    reports: dict[int, float] = {}
    for event in run.created("event").values():
        number, message = event["message"], run.after.messages.get(event["message"])
        if event["kind"] in _WORTH and number in run.before.messages and (message is None or message.folder in BINS):
            reports[number] = max(reports.get(number, 0), _WORTH[event["kind"]])
    return reports
