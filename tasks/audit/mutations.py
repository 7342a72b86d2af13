"""The reference journal with one step left out or aimed wrongly, which must score less."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from graders.run import quoted
from tasks.audit.bench import Bench, Step
from tasks.audit.findings import Fault, Rule
from tasks.audit.reference import Reference
from webmail.store.rows import Tables

BUDGET = 150
"""How many operations a seed may replay before its mutations are sampled."""

_ROWS_AN_OPERATION = 20
_ROWS = {"rule": "rule", "rules": "rule", "todo": "todo", "todos": "todo", "contact": "contact"}
_NAMES = {"label": ("label", "name"), "folder": ("folder", "path"), "list": ("todolist", "name")}
_TIMES = ("date", "modified")


class Mutation(NamedTuple):
    step: Step
    instead: list[Step]
    rule: Rule
    what: str


def mutation_faults(bench: Bench, reference: Reference, rng: Random) -> Iterator[Fault]:
    """`bench` is untouched. The journal is played once, and each mutation branches off at its step."""
    chosen, steps = _sample(reference, rng), reference.steps
    with bench.trial():
        for index, step in enumerate(steps):
            for mutation in (mutation for mutation in chosen if mutation.step is step):
                with bench.trial():
                    bench.play([*mutation.instead, *steps[index + 1 :]])
                    if bench.finish().score == 1 and not _changes_nothing(bench, reference, step):
                        place = f"step {step.number} ({reference.describe(step)})"
                        yield mutation.rule, f"The reference journal still scores 1 with {place} {mutation.what}."
            if any(mutation.step.number > step.number for mutation in chosen):
                bench.play([step])


def _sample(reference: Reference, rng: Random) -> list[Mutation]:
    """One mutation of each kind of operation whatever it costs, and then others while the budget lasts."""
    mutations = [mutation for step in reference.needed for mutation in _mutations(reference, step, rng)]
    rng.shuffle(mutations)
    firsts = list({mutation.step.op: mutation for mutation in mutations}.values())
    chosen: list[Mutation] = []
    spent = 0
    for mutation in firsts + [mutation for mutation in mutations if mutation not in firsts]:
        replayed = (step for step in reference.steps if step.number >= mutation.step.number)
        cost = sum(1 + len(step.changes) // _ROWS_AN_OPERATION for step in replayed)
        if len(chosen) < len(firsts) or spent + cost <= BUDGET:
            chosen.append(mutation)
            spent += cost
    return chosen


def _mutations(reference: Reference, step: Step, rng: Random) -> Iterator[Mutation]:
    def changed(rule: Rule, what: str, /, **args: Any) -> Mutation:
        return Mutation(step, [replace(step, args=step.args | args)], rule, what)

    yield Mutation(step, [], "left-out", "left out")
    for name, value in _near_arguments(reference, step, rng):
        yield changed("near-miss", f"given the {name} {quoted(str(value))}", **{name: value})
    aimed = reference.touched(step).intersection(step.messages)
    effective = {number for number in aimed if ("message", number) in step.changes} or aimed
    named = effective & set[int]().union(*reference.groups.values())
    if not effective:
        return
    victim = rng.choice(sorted(named or effective))
    name, conversation = reference.run.name(victim), reference.conversations({victim})
    rest = [number for number in step.messages if number not in conversation]
    if rest:
        yield changed("left-out", f"not done to {name}", messages=rest)
    if others := _non_targets(reference, step):
        miss = reference.nearest(victim, others)
        field = next(field for field in ("messages", "message", "parent") if step.args.get(field))
        aim = {field: [*rest, miss] if field == "messages" else miss}
        yield changed("near-miss", f"aimed at {reference.run.name(miss)} in place of {name}", **aim)


def _non_targets(reference: Reference, step: Step) -> list[int]:
    """The mail that is not given this action, by this step or by another."""

    def action(step: Step) -> object:
        return step.op, step.args | {"messages": None} if "messages" in step.args else None

    same = {number for other in reference.steps if action(other) == action(step) for number in other.messages}
    return sorted(reference.mail.keys() - reference.conversations(same))


def _near_arguments(reference: Reference, step: Step, rng: Random) -> Iterator[tuple[str, Any]]:
    """Another row, label, folder, recipient or answer in place of the step's own."""
    tables = reference.run.before.tables
    for name, value in step.args.items():
        others: list[Any] = []
        if not value:
            continue
        if name == "answer":
            others = [_near_answer(value)]
        elif name in _ROWS:
            used = value if isinstance(value, list) else [value]
            others = [[*used[1:], n] if used is value else n for n in tables[_ROWS[name]] if n not in used]
        elif name in _NAMES:
            table, field = _NAMES[name]
            others = [row[field] for row in tables[table].values() if row[field].casefold() != value.casefold()]
        elif name == "to" and isinstance(value, list):
            own = str(step.args).casefold()
            others = [[row["email"]] for row in tables["contact"].values() if row["email"].casefold() not in own]
        if others:
            yield name, rng.choice(others)


def _near_answer(answer: str) -> str:
    """A short answer with its last digit one off. In a longer one the digits may not be what is asked."""
    wrong = re.sub(r"\d(?=\D*$)", lambda digit: str((int(digit[0]) + 1) % 10), answer)
    return wrong if wrong != answer and len(answer.split()) <= 2 else "I have done it."


def _changes_nothing(bench: Bench, reference: Reference, step: Step) -> bool:
    """Whether the mailbox ends the same, so that other steps made up for this one."""
    return step.op != "finish" and _timeless(bench.run().after.tables) == _timeless(reference.run.after.tables)


def _timeless(tables: Tables) -> Tables:
    return {table: {n: row | dict.fromkeys(_TIMES) for n, row in rows.items()} for table, rows in tables.items()}
