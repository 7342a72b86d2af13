"""What the tests of tasks about rules share."""

from tasks.registry import get_task
from webmail.mail.rules.outcome import decide
from webmail.mail.rules.spec import RuleSpec
from webmail.mail.search import Facts, Scope
from webmail.models import Message

SEEDS = [("all", range(100)), ("train", range(10)), ("test", range(20))]


class _Listener:
    """Hands that only note the rules that are saved."""

    def __init__(self):
        self.rules = []

    def do(self, op, /, **args):
        if op == "save_rule":
            self.rules.append(args)
        return {"rule": len(self.rules)}


def asked_for(scenario):
    """The rules that the first route saves. Every value in their conditions must stand in the instruction."""
    scenario.routes[0](hands := _Listener())
    conditions = [condition for each in hands.rules for condition in each["criteria"].get("conditions", [])]
    assert all(value in scenario.instruction for condition in conditions for value in condition["values"])
    return hands.rules


def scores(played):
    return {check.name: check.score for check in played.grade().checks}


def inbox(played):
    return [message.number for message in played.rows(Message).filter(folder__path="Inbox")]


def worlds(task, split, seeds):
    return (get_task(task).generate(seed, "outlook", {"split": split}) for seed in seeds)


def canonical_rules(task):
    [(_, scenario)] = worlds(task, "all", [0])
    return asked_for(scenario)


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
