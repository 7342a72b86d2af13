import pytest

from tasks.rules.specs import rule, save_and_run, when
from tests.sorting import SEEDS, asked_for, assert_targets, canonical_rules, inbox, sorted_by, worlds

TASK = "alert-filters"
PROD = {"folder": "Alerts/Prod", "flag": "no_date", "stop": True}
LIST = {"folder": "Lists/Dev", "mark_read": True}


@pytest.fixture
def played(start):
    return start(TASK)


@pytest.fixture
def rules():
    return canonical_rules(TASK)


@pytest.mark.parametrize(
    ("index", "other", "complaint"),
    [
        (0, rule("Prod alerts", when("subject_contains", "[PROD]"), **PROD), "[PROD] after its start"),
        (0, rule("Prod alerts", when("subject_begins", "[PROD"), **PROD), "[PRODUCT]"),
        (1, rule("All alerts", when("subject_begins", "ALERT"), folder="Alerts/Other"), "ALERT after its start"),
        (2, rule("Lists", when("header_contains", "dev-list"), **LIST), "direct mail"),
        (2, rule("Lists", when("recipient_contains", "dev-list"), **LIST), "not to it"),
    ],
)
def test_a_rule_too_wide_or_too_narrow_falls_short(played, rules, index, other, complaint):
    rules[index] = other

    save_and_run(played, *rules)
    check = played.grade().checks[0]

    assert check.score < 1
    assert complaint in check.detail


def test_actions_on_everything_earn_nothing(played):
    everything = inbox(played)
    moves = [("move", {"folder": path}) for path in ("Alerts/Prod", "Alerts/Other", "Lists/Dev")]

    for op, args in [("star", {}), ("mark_read", {}), *moves]:
        played.do(op, messages=everything, **args)
        assert played.grade().score == 0, op


@pytest.mark.parametrize(("split", "seeds"), SEEDS)
def test_in_every_seed_the_rules_find_the_targets(split, seeds):
    for world, scenario in worlds(TASK, split, seeds):
        assert_targets(world, scenario.checks[2], sorted_by(world, asked_for(scenario)))
