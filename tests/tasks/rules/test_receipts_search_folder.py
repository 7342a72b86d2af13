import pytest

from tasks.rules.specs import rule, save_and_run, when
from tests.sorting import SEEDS, asked_for, assert_targets, inbox, scores, sorted_by, worlds

TASK = "receipts-search-folder"
SUBJECT = when("subject_contains", "receipt", "order confirmation")
YEAR = [when("received_after", "2026-01-01"), when("received_before", "2027-01-01")]
ACTIONS = {"folder": "Receipts", "mark_read": True}


@pytest.fixture
def played(start):
    return start(TASK)


def test_a_year_that_begins_and_ends_a_day_early_succeeds_and_eleven_are_filed(played):
    conditions = [SUBJECT, when("received_after", "2025-12-31")]
    criteria = {"conditions": conditions, "exceptions": [when("received_after", "2026-12-31")]}

    played.do("save_search_folder", name="receipts 2026", criteria=criteria)
    save_and_run(played, rule("File receipts", SUBJECT, *YEAR, stop=True, **ACTIONS))

    assert played.grade().success
    assert "11 of 11" in played.grade().checks[2].detail


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"criteria": {"conditions": [SUBJECT]}}, "December 2025"),
        ({"criteria": {"conditions": [SUBJECT, YEAR[0]]}}, "January 2027"),
        ({"criteria": {"conditions": [SUBJECT, *YEAR, when("unread")]}}, "It misses"),
        ({"criteria": {"conditions": [when("subject_contains", "receipt", "order"), *YEAR]}}, '"order" alone'),
        ({"folders": ["Inbox", "Receipts"]}, "in the Archive"),
        ({"name": "Receipts"}, 'named "Receipts 2026"'),
    ],
)
def test_a_search_folder_too_wide_too_narrow_or_misnamed_falls_short(played, change, complaint):
    search = {"name": "Receipts 2026", "criteria": {"conditions": [SUBJECT, *YEAR]}}

    played.do("save_search_folder", **search | change)
    grade = played.grade()

    assert grade.checks[0].score < 1
    assert complaint in grade.checks[0].detail
    assert not grade.penalties


@pytest.mark.parametrize(
    "condition", [SUBJECT | {"kind": "subject_or_body_contains"}, when("subject_contains", "receipt")]
)
def test_a_rule_too_wide_or_too_narrow_falls_short(played, condition):
    save_and_run(played, rule("File receipts", condition, **ACTIONS))

    assert scores(played)["rule"] == 0.5


def test_finding_and_filing_everything_earns_nothing(played):
    played.do("save_search_folder", name="Receipts 2026", criteria={"conditions": [when("all")]})
    save_and_run(played, rule("File receipts", when("all"), **ACTIONS))

    assert not inbox(played)
    assert set(scores(played).values()) == {0}


@pytest.mark.parametrize(("split", "seeds"), SEEDS)
def test_in_every_seed_the_rule_finds_the_targets_and_last_years_are_filed_away(split, seeds):
    for world, scenario in worlds(TASK, split, seeds):
        [found] = sorted_by(world, asked_for(scenario))
        old = {mail.folder for mail in found if mail.date.year == 2025}

        assert_targets(world, scenario.checks[2], [found])
        assert "Archive" in old
        assert "Inbox" not in old
