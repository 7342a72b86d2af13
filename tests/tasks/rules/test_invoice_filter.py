import pytest

from tasks.rules.specs import rule, save_and_run, when
from tests.sorting import SEEDS, asked_for, assert_targets, inbox, scores, sorted_by, worlds

TASK = "invoice-filter"
VENDOR, INVOICE = when("sender_contains", "@vendor.test"), when("subject_contains", "invoice")
ACTIONS = {"folder": "Invoices", "labels": ["To Pay"]}


@pytest.fixture
def played(start):
    played = start(TASK)
    played.do("create_folder", path="Invoices")
    return played


def test_seed_zero_has_seven_to_file(start):
    played = start(TASK)

    played.follow()

    assert "7 of 7" in played.grade().checks[1].detail


@pytest.mark.parametrize(
    ("conditions", "complaint"),
    [
        ([when("sender_contains", "@vendor"), INVOICE], "the invoice of"),
        ([VENDOR, when("subject_or_body_contains", "invoice")], "only in its text"),
        ([VENDOR, when("subject_begins", "invoice")], "inside its subject"),
        ([VENDOR, INVOICE, when("sent_to_me")], "copied to me"),
    ],
)
def test_a_rule_too_wide_or_too_narrow_falls_short(played, conditions, complaint):
    save_and_run(played, rule("Vendor invoices", *conditions, **ACTIONS))
    check = played.grade().checks[0]

    assert check.score < 1
    assert complaint in check.detail


def test_filing_and_tagging_everything_earns_nothing(played):
    save_and_run(played, rule("Vendor invoices", when("all"), **ACTIONS))

    assert not inbox(played)
    assert set(scores(played).values()) == {0}


@pytest.mark.parametrize(("split", "seeds"), SEEDS)
def test_in_every_seed_the_rule_finds_the_targets_and_nothing_outside_the_inbox(split, seeds):
    for world, scenario in worlds(TASK, split, seeds):
        [found] = sorted_by(world, asked_for(scenario))

        assert_targets(world, scenario.checks[1], [found])
        assert {mail.folder for mail in found} == {"Inbox"}
