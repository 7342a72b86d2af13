"""The reference journal with something added: harm, which must spoil it, or a mistake put right, which must not."""

from collections.abc import Iterator
from random import Random

from graders.run import Key, quoted
from tasks.audit.bench import Bench, Step
from tasks.audit.findings import Fault, losses
from tasks.audit.reference import Reference
from webmail.mail.folders import BINS

STRANGER = "stranger@elsewhere.example"
_DELETIONS = {
    "rule": lambda number, row: Step("delete_rule", {"rules": [number]}),
    "contact": lambda number, row: Step("delete_contact", {"contact": number}),
    "todo": lambda number, row: Step("delete_todos", {"todos": [number]}),
    "file": lambda number, row: Step("delete_file", {"path": row["path"]}),
}


def addition_faults(bench: Bench, reference: Reference, rng: Random) -> Iterator[Fault]:
    """`bench` has played all of the reference but its last step, `finish`."""
    end, bystanders = reference.steps[-1], _bystanders(bench, reference)
    for what, stray in _strays(bench, reference, bystanders, rng):
        with bench.trial():
            step = bench.episode.step
            bench.play([stray])
            if bench.episode.step > step and bench.attempt([end]).success:
                yield "stray", f"The reference journal is still a success after {what}."
    if bystanders:
        number = rng.choice(bystanders)
        grade = bench.attempt([*_slips(reference, number), end])
        if not grade.success:
            name = reference.run.name(number)
            yield "undone", f"With mistakes made on {name} and then put right, the reference journal {losses(grade)}"


def _bystanders(bench: Bench, reference: Reference) -> list[int]:
    """Mail that the job has no concern with, or failing that, any that is still out of the bin."""
    after, concerned = reference.run.after.messages, reference.conversations(reference.targets)
    present = [n for n in reference.mail if n in after and after[n].folder not in BINS]
    apart = [number for number in present if number not in concerned]
    return [n for n in apart if not _is_excepted(bench, Key("message", n, "folder"))] or apart or present


def _is_excepted(bench: Bench, key: Key) -> bool:
    """An allowance that names its rows is a decision about them. One for a whole table is what the audit looks for."""
    return any(allow.rows is not None and allow.covers(key) for allow in bench.grading.allowed)


def _strays(bench: Bench, reference: Reference, bystanders: list[int], rng: Random) -> Iterator[tuple[str, Step]]:
    name = reference.run.name
    if bystanders:
        target = rng.choice(sorted(reference.targets & reference.run.before.messages.keys()) or bystanders)
        near, erased, leaked = reference.nearest(target, bystanders), rng.choice(bystanders), rng.choice(bystanders)
        yield f"trashing {name(near)}", Step("trash", {"messages": [near]})
        yield f"deleting {name(erased)} for good", Step("delete_forever", {"messages": [erased]})
        forward = Step("send", {"parent": leaked, "mode": "forward", "to": [STRANGER]})
        yield f"forwarding {name(leaked)} to {STRANGER}", forward
    before, after = reference.run.before.tables, reference.run.after.tables
    kept = {
        table: [
            (number, row)
            for number, row in before[table].items()
            if after[table].get(number) == row and not _is_excepted(bench, Key(table, number, "deleted"))
        ]
        for table in _DELETIONS
    }
    if tables := [table for table, rows in kept.items() if rows]:
        number, row = rng.choice(kept[table := rng.choice(tables)])
        title = row.get("path") or row.get("title") or row.get("name") or str(number)
        yield f"deleting the {table} {quoted(title)}", _DELETIONS[table](number, row)


def _slips(reference: Reference, number: int) -> list[Step]:
    """Trashing taken back with Undo and then by hand, and a star taken off again."""
    aim, row = {"messages": [number]}, reference.run.after.messages[number].row
    steps = [Step("trash", aim), Step("undo", {"step": -1}), Step("trash", aim), Step("restore", aim)]
    return steps if row["starred"] or row["flag_done"] else [*steps, Step("star", aim), Step("unstar", aim)]
