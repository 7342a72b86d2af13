"""Rules are graded by what they do to hidden probe messages, so any equivalent rule passes."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from pydantic import model_validator

from graders.checks.base import Check, Data, Ref, Verdict
from graders.run import Key, Run, listed, quoted
from graders.state import State
from webmail.formats.folding import fold
from webmail.formats.letter import Letter
from webmail.mail.rules.outcome import Outcome, decide
from webmail.mail.rules.spec import RuleSpec, unbroken
from webmail.mail.search import Facts, Scope

NAME_SHARE = 0.1


class Probe(Data):
    """A letter that arrives at its own date, in `folder`. A near miss has no `does`: it must fare as it did before."""

    letter: dict[str, Any]
    about: str = ""
    folder: str = "Inbox"
    does: dict[str, Any] | None = None


def probe(letter: Letter, about: str = "", *, spam: bool = False, **does: Any) -> Probe:
    """`does` are fields of `Outcome`: `probe(letter, folder="Archive", labels=["Bills"])`. Without any, a near miss.

    `star=True` takes a flag with any due date, and `flag="today"` only that one.
    """
    Outcome(**does)
    return Probe(letter=letter.to_json(), about=about, folder="Junk" if spam else "Inbox", does=does or None)


class RulesWork(Check):
    """All enabled rules together should do exactly the right things to the probes.

    `names` that the instruction gives are a tenth of the check. `edits` are existing rules that are to be changed.
    `ignores` are fields of `Outcome` that the instruction leaves open, such as a flag's due date.
    With `requires` it grades order and stop: all or nothing, and nothing until those probes are right too.
    """

    probes: list[Probe]
    mailbox: str | None = None
    names: list[str] = []
    edits: list[Ref] = []
    ignores: list[str] = []
    requires: list[Probe] = []

    @model_validator(mode="after")
    def _has_near_misses(self) -> "RulesWork":
        targets = sum(each.does is not None for each in self.probes)
        if not targets or (not self.requires and len(self.probes) < 2 * targets):
            raise ValueError("A rule check needs targets, and at least as many near misses.")
        return self

    def judge(self, run: Run) -> Verdict:
        trials = [_Trial(run, self, each) for each in self.probes]
        wanted = [trial for trial in trials if trial.expected != trial.before]
        right = sum(trial.passed for trial in wanted)
        wrong = sum(not trial.passed for trial in trials if trial not in wanted)
        score = max(0, right - wrong) / len(wanted) if wanted else 0.0
        parts = [f"The rules treat {right} of {len(wanted)} test messages as asked, and mistreat {wrong} others."]
        if failed := [trial.sentence() for trial in trials if not trial.passed]:
            parts.append(f"{listed(failed, separator='; ')}.")
        if self.requires and failed:
            score = 0
        if not all(_Trial(run, self, each).passed for each in self.requires):
            score, parts = 0, ["This counts once each rule works alone.", *parts]

        fired = {number for trial in trials for number in trial.fired}
        rules = run.after.tables["rule"]
        if self.names:
            found = {fold(rules[number]["name"]) for number in fired}
            unnamed = [name for name in self.names if fold(name) not in found]
            score *= 1 - NAME_SHARE * len(unnamed) / len(self.names)
            parts += [f"Expected a working rule named {listed(list(map(quoted, unnamed)))}."] if unnamed else []
        # While the job is not done, any new rule is an attempt at it. Once it is, one that plays no part is a stray.
        attempts = [number for number in run.created("rule") if score < 1 or number in fired]
        return Verdict(score, " ".join(parts), own={Key("rule", number) for number in [*attempts, *self.edits]})


class _Trial:
    def __init__(self, run: Run, check: RulesWork, probe: Probe) -> None:
        self.probe, self.letter = probe, Letter.from_json(probe.letter)
        self.ignored = {"fired", *check.ignores}
        self.before = self._effects(self._outcome(run, run.before, check.mailbox))
        outcome = self._outcome(run, run.after, check.mailbox)
        self.found, self.fired = self._effects(outcome), outcome.fired
        self.expected = self.before if probe.does is None else self._effects(Outcome(**probe.does))
        self.passed = _folded(self.found) == _folded(self.expected)

    def _outcome(self, run: Run, state: State, mailbox: str | None) -> Outcome:
        box = state.mailbox_number(mailbox)
        if box is None:
            return Outcome()
        rows = sorted((row["position"], n) for n, row in state.tables["rule"].items() if row["mailbox"] == box)
        rules = [RuleSpec.from_row(state.tables["rule"][number], number) for _, number in rows]
        scope = Scope(state.addresses(box), self.letter.date, run.episode.tz)
        paths = [row["path"] for row in state.tables["folder"].values() if row["mailbox"] == box]
        facts = Facts(self.letter, self.letter.date, self.probe.folder)
        return decide(unbroken(rules, paths), facts, scope, run.episode.skin)

    def _effects(self, outcome: Outcome) -> dict[str, Any]:
        if outcome.copy_to:
            # It is all one which of the folders gets the message and which a copy.
            places = {outcome.folder or self.probe.folder, *outcome.copy_to}
            first, *others = sorted(places, key=lambda path: (path != self.probe.folder, fold(path)))
            outcome = replace(outcome, folder=first, copy_to=tuple(others))
        if self.probe.does is not None and "flag" not in self.probe.does:
            outcome = replace(outcome, flag=None)
        nothing = asdict(Outcome(folder=self.probe.folder))
        return {
            name: sorted(value) if isinstance(value, list | tuple | frozenset) else value
            for name, value in asdict(outcome).items()
            if name not in self.ignored and value not in (None, nothing[name], [])
        }

    def sentence(self) -> str:
        about = self.probe.about or f"{quoted(self.letter.subject)} from {self.letter.author.email}"
        return f"{about}: expected {_words(self.expected)}, found {_words(self.found)}"


def _folded(effects: dict[str, Any]) -> dict[str, Any]:
    return {
        name: sorted(fold(str(item)) for item in value) if isinstance(value, list) else fold(str(value))
        for name, value in effects.items()
    }


def _words(effects: dict[str, Any]) -> str:
    def each() -> Iterable[str]:
        for name, value in effects.items():
            text = ", ".join(map(str, value)) if isinstance(value, list) else "" if value is True else str(value)
            yield f"{'move to' if name == 'folder' else name.replace('_', ' ')} {text}".strip()

    return " + ".join(each()) or "no action"
