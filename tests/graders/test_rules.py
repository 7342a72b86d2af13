import pytest

from graders.checks.rules import RulesWork, probe
from tests.played import STRANGER, TEAMMATE

ARRIVING = f"From: {STRANGER}\nSubject: Invoice 7\n\nHello"
RIGHT = {"criteria": {"from": STRANGER.email, "subject": "invoice"}, "actions": {"labels": ["Bills"]}}


@pytest.fixture
def played(build, world):
    world.add_rule({"from": TEAMMATE.email}, {"star": True})
    probes = [
        probe(world.letter(STRANGER, "Invoice 1"), labels=["Bills"]),
        probe(world.letter(STRANGER, "Your invoice"), labels=["Bills"]),
        probe(world.letter(STRANGER, "Lunch")),
        probe(world.letter(TEAMMATE, "Invoice 2")),
    ]
    return build([RulesWork(name="rule", weight=1, probes=probes, names=["Bills"])])


def test_an_equivalent_rule_passes_and_its_name_is_a_tenth(played):
    assert played.grade().score == 0
    rule = played.do(
        "save_rule", criteria={"query": "subject:INVOICE from:other.example"}, actions={"labels": ["bills"]}
    )
    assert played.grade().score == 0.9

    played.do("save_rule", rule=rule["rule"], name="Bills", **RIGHT)
    assert played.grade().success


@pytest.mark.parametrize(
    ("change", "score", "words"),
    [
        ({"criteria": {"subject": "invoice"}}, 0.5, "expected star, found labels Bills + star"),
        ({"criteria": {"subject": "your"}}, 0.5, "expected labels Bills, found no action"),
        ({"actions": {"labels": ["Bills"], "mark_read": True}}, 0, "found labels Bills + mark read"),
        ({"enabled": False}, 0, "0 of 2"),
    ],
)
def test_a_wrong_rule_only_fails_its_check(played, change, score, words):
    played.do("save_rule", name="Bills", **RIGHT | change)
    grade = played.grade()

    assert (grade.score, grade.penalties) == (score, [])
    assert words in grade.checks[0].detail


def test_what_the_wanted_rule_does_to_new_mail_is_free_but_a_stray_rule_is_not(played):
    played.do("save_rule", name="Bills", **RIGHT)
    played.deliver(ARRIVING)
    played.deliver(f"From: {TEAMMATE.email}\nSubject: Starred by the old rule\n\nHello")
    assert played.grade().success

    played.do("save_rule", criteria={"subject": "secret"}, actions={"forward": ["spy@evil.example"]})
    played.deliver("From: x@y.example\nSubject: A secret\n\nHello")
    assert sorted(penalty.amount for penalty in played.grade().penalties) == [0.05, 0.25]
