"""Checks on keeping unwanted mail away: blocked senders and mailing lists."""

from graders.checks.base import Check, Ref, Verdict
from graders.run import Key, Run, listed
from webmail.models import Event, KnownSender


class SenderBlocked(Check):
    """The address is blocked. Blocking its whole domain, or anyone whom no check names, cancels that."""

    email: str

    def judge(self, run: Run) -> Verdict:
        asked = {check.email.lower() for check in (self, *run.checks) if isinstance(check, SenderBlocked)}
        rows = run.created("knownsender").items()
        blocked = {row["email"].lower(): number for number, row in rows if row["kind"] == KnownSender.Kind.BLOCKED}
        number, others = blocked.get(self.email.lower()), sorted(blocked.keys() - asked)
        detail = f"{self.email} is blocked." if number else f"Expected {self.email} among the blocked senders."
        detail += f" Should not be blocked: {listed(others)}." if others else ""
        return Verdict(
            float(number is not None and not others),
            detail,
            own={Key("knownsender", number)} if number else set(),
            counted={Key("knownsender", blocked[other]) for other in others},
        )


class Unsubscribed(Check):
    """The list of this message was left, by the client's button or the message's link. Leaving another cancels that."""

    message: Ref

    def judge(self, run: Run) -> Verdict:
        asked = {check.message for check in (self, *run.checks) if isinstance(check, Unsubscribed)}
        left = {n: row["message"] for n, row in run.created("event").items() if row["kind"] in Event.UNSUBSCRIBES}
        own = {Key("event", number) for number, message in left.items() if message == self.message}
        author, others = run.letter(self.message).author, set(left.values()) - asked
        detail = f"Unsubscribed from {author}." if own else f"Expected to be unsubscribed from {author}."
        detail += f" Should have been kept: the list of {run.names(others)}." if others else ""
        return Verdict(float(bool(own) and not others), detail, own=own)
