"""Grading a task in which only one interface counts."""

from dataclasses import replace

from graders.checks.base import Verdict
from graders.run import Run, played
from graders.state import State
from webmail.models import Entry
from webmail.store.work import WORLD


def only_through(run: Run, interface: str) -> Run:
    """The run as it would be had the agent used nothing but `interface`."""
    counted: dict[int, Entry] = {}
    foreign_rules: set[int] = set()
    for entry in run.journal:
        if entry.cause is None:
            counts = entry.by == interface or entry.op == "finish"
        else:
            counts = entry.cause in counted and (entry.by != "rule" or foreign_rules.isdisjoint(entry.args["rules"]))
        if counts or entry.by == WORLD:
            counted[entry.number] = entry
        else:
            foreign_rules.update(number for table, number, *_ in entry.changes if table == "rule")
    if len(counted) == len(run.journal):
        return run
    journal = list(counted.values())
    return replace(run, journal=journal, after=State(played(run.start, journal)))


def lesser(whole: Verdict, restricted: Verdict, interface: str) -> Verdict:
    """Work done elsewhere earns nothing, but harm done elsewhere is still harm."""
    if restricted.score >= whole.score:
        return whole
    detail = f"Only changes made through {interface} count. {restricted.detail}"
    return replace(whole, score=restricted.score, detail=detail)
