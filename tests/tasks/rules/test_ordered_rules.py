import pytest

from tasks.rules.specs import rule, save_and_run, when
from tests.sorting import SEEDS, asked_for, assert_targets, canonical_rules, inbox, scores, sorted_by, worlds

TASK = "ordered-rules"
DANA = when("from", "dana.lee@corp.test")
FLAG = {"flag": "today", "labels": ["Red category"]}
ROBOT = {"folder": "Automated", "mark_read": True}


@pytest.fixture
def played(start):
    return start(TASK)


@pytest.fixture
def rules():
    return canonical_rules(TASK)


@pytest.mark.parametrize(
    ("index", "other", "complaint"),
    [
        (0, rule("a", when("from", "Dana Lee"), stop=True, **FLAG), "mail from dana.lee@"),
        (0, rule("a", DANA, stop=True, **FLAG | {"flag": "tomorrow"}), "flag tomorrow"),
        (1, rule("b", when("sent_cc_me"), folder="FYI"), "both To and Cc"),
        (1, rule("b", when("not_sent_to_me"), folder="FYI"), "neither To nor Cc"),
        (2, rule("c", when("subject_contains", "Jira", "[CI"), **ROBOT), "without brackets"),
        (2, rule("c", when("subject_contains", "[Jira]"), **ROBOT), "a subject with [CI]"),
    ],
)
def test_a_rule_too_wide_or_too_narrow_falls_short(played, rules, index, other, complaint):
    rules[index] = other

    save_and_run(played, *rules)
    check = played.grade().checks[0]

    assert check.score < 1
    assert complaint in check.detail


@pytest.mark.parametrize("task", [TASK, "alert-filters"])
def test_a_wrong_order_or_no_stop_loses_that_check_alone(start, task):
    played, rules = start(task), canonical_rules(task)
    first, *_ = save_and_run(played, *rules)

    for op, args in [("move_rule", {"position": 2}), ("save_rule", rules[0] | {"stop": False})]:
        played.do(op, rule=first, **args)
        assert scores(played) == {"rules": 1, "order and stop": 0, "mail": 1}
        assert played.grade().score == 0.85
        played.undo()


def test_the_first_rule_alone_earns_nothing_for_order(played, rules):
    save_and_run(played, rules[0])

    assert scores(played)["order and stop"] == 0


def test_actions_on_everything_earn_nothing(played):
    everything = inbox(played)

    for op, args in [("star", {}), ("mark_read", {}), ("move", {"folder": "Automated"}), ("move", {"folder": "FYI"})]:
        played.do(op, messages=everything, **args)
        assert played.grade().score == 0, op


@pytest.mark.parametrize(("split", "seeds"), SEEDS)
def test_in_every_seed_the_rules_find_the_targets(split, seeds):
    for world, scenario in worlds(TASK, split, seeds):
        assert_targets(world, scenario.checks[2], sorted_by(world, asked_for(scenario)))
