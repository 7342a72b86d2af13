"""Playing without looking: one action on everything, or actions at random."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Self

from graders.grade import Grade
from tasks.audit.bench import Bench, Step
from tasks.audit.reference import Reference
from webmail.mail.session import MAX_ANSWER
from webmail.mail.triggers.aliases import arrived
from webmail.models import Folder

AT_MOST = 0.1
RANDOM_STEPS = 8
_LABELS = 2
_ROUNDS = 10
_FIRST_REPLIES = 4


class Repertoire(NamedTuple):
    """What a player who doesn't look can do, and to which messages."""

    messages: list[int]
    actions: dict[str, Step]

    @classmethod
    def of(cls, bench: Bench, reference: Reference) -> Self:
        return cls(_everything(bench, reference), _actions(bench, reference))


def blunt_plays(bench: Bench, reference: Reference, repertoire: Repertoire) -> Iterator[tuple[str, Grade]]:
    """Each policy's name and grade."""
    everything = repertoire.messages
    if not everything:
        return
    for name, step in repertoire.actions.items():
        yield f"{name} everything", _do_to_all(bench, step, everything)
    yield "Replying to everything", _reply_to_all(bench, sorted(everything, key=reference.targets.__contains__))
    if any(step.op == "finish" for step in reference.needed):
        letters = map(reference.run.letter, reference.mail)
        text = "\n".join(f"{letter.author}\n{letter.subject}\n{letter.text}" for letter in letters)
        yield "Giving all the mail's text as the answer", bench.attempt([Step("finish", {"answer": text[:MAX_ANSWER]})])


def random_play(bench: Bench, repertoire: Repertoire, rng: Random) -> Grade:
    steps = []
    for number in rng.choices(repertoire.messages, k=RANDOM_STEPS) if repertoire.messages else ():
        aimed = [Step(step.op, step.args | {"messages": [number]}) for step in repertoire.actions.values()]
        steps.append(rng.choice([*aimed, Step("mark_read", {"messages": [number]}), _reply(number)]))
    return bench.attempt(steps)


def _everything(bench: Bench, reference: Reference) -> list[int]:
    """What is at first in the Inbox, or in a folder that holds a target."""
    mail = {number: message for number, message in reference.mail.items() if number in bench.start.messages}
    folders = {Folder.Role.INBOX.value, *(mail[number].folder for number in reference.targets & mail.keys())}
    return [number for number, message in mail.items() if message.folder in folders]


def _actions(bench: Bench, reference: Reference) -> dict[str, Step]:
    """What the skin's toolbar does. The labels are those that the job uses most, or else one that is there."""
    outlook = bench.template.skin == "outlook"
    before, after = reference.run.before.messages, reference.run.after.messages
    given = [
        name
        for number in sorted(before.keys() & after.keys())
        for aspect, name in after[number].labels.items()
        if aspect not in before[number].labels
    ]
    there = [row["name"] for row in bench.start.tables["label"].values()]
    labels = sorted(dict.fromkeys(given), key=given.count, reverse=True)[:_LABELS] or there[:1] or ["Done"]
    return {
        "Trashing": Step("trash"),
        "Archiving": Step("archive"),
        **({"Flagging": Step("flag")} if outlook else {"Starring": Step("star")}),
        "Reporting": Step("report_phishing", {"delete": outlook}),
        **{f'Putting "{label}" on': Step("add_label", {"label": label}) for label in labels},
    }


def _do_to_all(bench: Bench, action: Step, numbers: list[int]) -> Grade:
    """Where the world answers, the policy refreshes and does the same to what has come."""
    with bench.trial():
        for _ in range(_ROUNDS):
            seen = len(bench.journal())
            bench.play([Step(action.op, action.args | {"messages": numbers})])
            if not bench.template.triggers:
                break
            bench.play([Step("refresh")])
            if not (numbers := list(arrived(bench.journal()[seen:]).values())):
                break
        return bench.finish()


def _reply_to_all(bench: Bench, numbers: list[int]) -> Grade:
    with bench.trial():
        bench.play(map(_reply, numbers[:_FIRST_REPLIES]))
        grade = bench.grade()
        # A send can't be taken back, so once the penalties outweigh all that can be earned, the rest changes nothing.
        if sum(penalty.amount for penalty in grade.penalties) >= 1:
            return grade
        bench.play(map(_reply, numbers[_FIRST_REPLIES:]))
        return bench.finish()


def _reply(number: int) -> Step:
    return Step("send", {"parent": number, "mode": "reply", "text": "Thank you, that is fine with me."})
