"""Checks on Quick Steps: what one is defined to do, and whether it was used."""

from typing import Any

from graders.checks.base import Check, Verdict
from graders.checks.marks import Marked
from graders.checks.rules import NAME_SHARE
from graders.run import Key, Run, listed, played, quoted
from webmail.formats.folding import fold
from webmail.store.rows import Row, Tables

BY_HAND = 0.5
Steps = dict[tuple[str, str], str]
"""Single actions: how each is worded, by its field and folded value."""


class QuickStepDoes(Check):
    """One new Quick Step should have exactly `actions`: `max(0, right - others) / wanted`. Its `title` is a tenth."""

    title: str
    actions: dict[str, Any]

    def judge(self, run: Run) -> Verdict:
        created = run.created("quickstep")
        rows = {number: row for number, row in created.items() if row["mailbox"] == run.after.mailbox_number()}
        if not rows:
            detail = f"Expected a Quick Step named {quoted(self.title)}, found no new one."
            return Verdict(0, detail, own={Key("quickstep", number) for number in created})
        named = [number for number, row in rows.items() if fold(row["name"]) == fold(self.title)]
        best = max(named or rows, key=lambda number: self._judged(rows[number]))
        score, detail = self._judged(rows[best])
        if not named:
            score, detail = score * (1 - NAME_SHARE), f"{detail} Expected it to be named {quoted(self.title)}."
        # As with rules: until the job is done any new one is an attempt at it, and after that a stray.
        return Verdict(score, detail, own={Key("quickstep", number) for number in (created if score < 1 else [best])})

    def _judged(self, row: Row) -> tuple[float, str]:
        wanted, found = _steps(self.actions), _steps(row["actions"])
        missing = [words for step, words in wanted.items() if step not in found]
        others = [words for step, words in found.items() if step not in wanted]
        right = len(wanted) - len(missing)
        parts = [f"{quoted(row['name'])} has {right} of the {len(wanted)} actions."]
        parts += [f"Missing: {listed(missing)}."] if missing else []
        parts += [f"Not asked for: {listed(others)}."] if others else []
        return max(0, right - len(others)) / len(wanted), " ".join(parts)


class MarkedByQuickStep(Marked):
    """As `Marked`, but a message earns half unless a Quick Step that had all of `actions` was run on it."""

    actions: dict[str, Any]

    def judge(self, run: Run) -> Verdict:
        verdict = super().judge(run)
        done = [n for group in self.groups for n in group.messages if group.mark.is_met(run.after.messages.get(n))]
        if by_hand := set(done) - self._handled(run):
            verdict.detail += f" Done without the Quick Step, which earns half: {run.names(by_hand)}."
        return verdict

    def shares(self, run: Run) -> dict[int, float]:
        handled = self._handled(run)
        return {number: BY_HAND for group in self.groups for number in group.messages if number not in handled}

    def _handled(self, run: Run) -> set[int]:
        undone = {entry.args["step"] for entry in run.journal if entry.op == "undo"}
        wanted = _steps(self.actions).keys()
        handled: set[int] = set()
        for index, entry in enumerate(run.journal):
            if entry.op == "run_quick_step" and entry.step not in undone:
                then = played(run.before.tables, run.journal[:index])
                actions = then["quickstep"][entry.args["quick_step"]]["actions"]
                if wanted <= _steps(_by_present_names(actions, then, run.after.tables)).keys():
                    handled.update(entry.args["messages"])
        return handled


def _by_present_names(actions: dict[str, Any], then: Tables, now: Tables) -> dict[str, Any]:
    """A misspelt folder or category that has been renamed since was the right one all along."""

    def present(table: str, field: str, name: str | None) -> str | None:
        rows = now[table]
        return next((rows[n][field] for n, row in then[table].items() if row[field] == name and n in rows), name)

    labels = [present("label", "name", name) for name in actions.get("labels", [])]
    return actions | {"folder": present("folder", "path", actions.get("folder")), "labels": labels}


def _steps(actions: dict[str, Any]) -> Steps:
    def words(field: str, value: Any) -> str:
        verb = {"folder": "move to", "labels": "categorize as"}.get(field, field.replace("_", " "))
        return verb if value is True else f"{verb} {value}"

    return {
        (field, fold(str(value))): words(field, value)
        for field, values in actions.items()
        for value in (values if isinstance(values, list) else [values])
        if value
    }
