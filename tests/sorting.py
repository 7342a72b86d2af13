"""What the tests of tasks about rules share."""

import re

from tasks.registry import get_task
from webmail.mail.rules.outcome import decide
from webmail.mail.rules.spec import RuleSpec
from webmail.mail.search import Facts, Scope
from webmail.models import Message

SEEDS = [("all", range(100)), ("train", range(10)), ("test", range(20))]


def when(kind, *values, **more):
    return {"kind": kind, "values": list(values), **more}


def rule(name, *conditions, unless=(), stop=False, **actions):
    """The arguments of `save_rule`."""
    criteria = {"conditions": list(conditions), "exceptions": list(unless)}
    return {"name": name, "criteria": criteria, "actions": actions, "stop": stop}


def quotes(instruction):
    return re.findall(r'"([^"]+)"', instruction)


def save_and_run(played, *rules):
    numbers = [played.do("save_rule", **each)["rule"] for each in rules]
    played.do("run_rules")
    return numbers


def scores(played):
    return {check.name: check.score for check in played.grade().checks}


def inbox(played):
    return [message.number for message in played.rows(Message).filter(folder__path="Inbox")]


def worlds(task, split, seeds):
    return (get_task(task).generate(seed, "outlook", {"split": split}) for seed in seeds)


def sorted_by(world, rules):
    """The mail on which each rule is the first to act, in whatever folder it lies."""
    specs = [RuleSpec.from_row(each, number) for number, each in enumerate(rules)]
    scope = Scope(frozenset({world.me.email}), world.now, world.zone)
    found = [set() for _ in rules]
    for mail in world.mail:
        fired = decide(specs, Facts(mail.letter, mail.date), scope, "outlook").fired
        assert len(fired) <= 1
        for number in fired:
            found[number].add(mail)
    return found


def assert_targets(world, check, found):
    """The check's targets are just what the rules find in the Inbox, where no class is much over a third."""
    waiting = {mail for mail in world.mail if mail.folder == "Inbox"}
    assert [set(group.messages) for group in check.groups] == [mail & waiting for mail in found]
    assert all(len(group.messages) <= 0.35 * len(waiting) for group in check.groups)
