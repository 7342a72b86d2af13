import re

import pytest

from tests.sorting import SEEDS, assert_targets, inbox, quotes, rule, save_and_run, scores, sorted_by, when, worlds

TASK = "invoice-filter"
VENDOR, INVOICE = when("sender_contains", "@vendor.test"), when("subject_contains", "invoice")
ACTIONS = {"folder": "Invoices", "labels": ["To Pay"]}


def domain_in(instruction):
    return re.search(r"contains (@\S+)", instruction)[1]


def asked_for(instruction):
    name, word, folder, tag = quotes(instruction)
    conditions = when("sender_contains", domain_in(instruction)), when("subject_contains", word)
    return rule(name, *conditions, folder=folder, labels=[tag])


@pytest.fixture
def played(start):
    played = start(TASK)
    played.do("create_folder", path="Invoices")
    return played


@pytest.mark.parametrize("seed", range(3))
def test_the_rule_asked_for_succeeds_in_outlook(start, seed):
    played = start(TASK, seed)
    wanted = asked_for(played.episode.template.instruction)
    played.do("create_folder", path=wanted["actions"]["folder"])

    save_and_run(played, wanted)

    assert played.grade().success


@pytest.mark.parametrize("seed", range(3))
def test_two_filters_succeed_in_gmail(start, seed):
    played = start(TASK, seed, "gmail")
    instruction = played.episode.template.instruction
    word, label, tag = quotes(instruction)
    criteria = {"from": domain_in(instruction), "subject": word}

    played.do("save_rule", criteria=criteria, actions={"labels": [tag]}, apply=True)
    played.do("save_rule", criteria=criteria, actions={"folder": "Archive", "labels": [label]}, apply=True)

    assert played.grade().success


def test_an_equivalent_rule_succeeds_and_files_seven(played):
    conditions = when("header_contains", "@VENDOR.test", header="From"), when("subject_contains", "Invoice")

    save_and_run(played, rule("vendor invoices", *conditions, stop=True, **ACTIONS))

    assert played.grade().success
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
        [found] = sorted_by(world, [asked_for(scenario.instruction)])

        assert_targets(world, scenario.checks[1], [found])
        assert {mail.folder for mail in found} == {"Inbox"}
