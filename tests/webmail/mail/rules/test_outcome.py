import pytest

from tests.played import ME, STRANGER
from webmail.mail.rules.outcome import Outcome, decide
from webmail.mail.rules.spec import Criteria, RuleSpec
from webmail.mail.search import Facts, Scope


def rule(criteria=None, enabled=True, stop=False, **actions):
    return {"criteria": criteria or {"from": "bob"}, "actions": actions, "enabled": enabled, "stop": stop}


@pytest.fixture
def run(world):
    def run(*rows, folder="Inbox"):
        rules = [RuleSpec.from_row(row, number) for number, row in enumerate(rows, start=1)]
        facts = Facts(world.letter(STRANGER, "Invoice 7"), world.now, folder)
        return decide(rules, facts, Scope(frozenset({ME.email}), world.now, world.zone))

    return run


def test_every_enabled_filter_that_matches_adds_its_actions(run):
    outcome = run(
        rule(labels=["A"], folder="Archive"),
        rule({"subject": "receipt"}, star=True),
        rule(enabled=False, folder="Trash"),
        rule({"subject": "invoice"}, labels=["B"], mark_read=True, tab="updates"),
    )

    assert outcome == Outcome("Archive", frozenset("AB"), mark_read=True, tab="updates", fired=(1, 4))


def test_order_does_not_settle_a_conflict(run):
    rules = [rule(folder="Trash", important=False), rule(folder="Archive", important=True)]

    for outcome in (run(*rules), run(*reversed(rules))):
        assert (outcome.folder, outcome.important) == ("Trash", False)


def test_stop_ends_the_run_only_where_its_rule_matches(run):
    outcome = run(rule({"from": "ann"}, stop=True, star=True), rule(stop=True, mark_read=True), rule(star=True))

    assert outcome == Outcome(mark_read=True, fired=(2,))


@pytest.mark.parametrize(
    ("actions", "folder"),
    [
        ({"folder": "Archive"}, None),
        ({"folder": "Trash"}, "Trash"),
        ({"never_spam": True}, "Inbox"),
        ({"never_spam": True, "folder": "Archive"}, "Archive"),
    ],
)
def test_spam_stays_in_junk_unless_it_is_rescued_or_deleted(run, actions, folder):
    assert run(rule(**actions), folder="Junk").folder == folder


def test_spam_is_not_forwarded(run):
    assert run(rule(forward=["x@y.test"]), folder="Junk").forward == ()
    assert run(rule(forward=["x@y.test"], never_spam=True), folder="Junk").forward == ("x@y.test",)


@pytest.mark.parametrize(
    "criteria",
    [{"query": "!!!"}, {"from": "()"}, {"from": "ann) OR (bob"}, {"negated_query": "receipt invoice"}, {"size": 10**6}],
)
def test_odd_or_unmet_criteria_match_nothing(run, criteria):
    assert run(rule(criteria, folder="Trash")) == Outcome()


def test_criteria_spell_their_search_and_survive_the_panel():
    criteria = Criteria.model_validate({"from": "@partner.test", "has_attachment": True, "size": 10 << 20})

    assert criteria.query_text() == "from:(@partner.test) has:attachment larger:10M"
    assert Criteria.from_panel(criteria.panel()) == criteria
