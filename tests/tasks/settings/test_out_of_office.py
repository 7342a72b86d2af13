import pytest

from tasks.loader import resolve
from tasks.registry import get_task
from tasks.rules.specs import rule, when
from webmail.mail.files import get_entry, read_text
from webmail.models import Outgoing
from webmail.store.work import WORLD

HIGH = when("importance", "high")


WINDOW = [when("received_after", "2026-11-02T08:00"), when("received_before", "2026-11-13T18:00")]


@pytest.fixture
def played(start):
    return start("out-of-office")


def set_replies(played, **changes):
    inside, outside = (
        read_text(get_entry(played.episode, f"Documents/ooo_{name}.txt").file) for name in ("internal", "external")
    )
    right = {"enabled": True, "start": "2026-11-02T08:00", "end": "2026-11-13T18:00", "outside_audience": "contacts"}
    played.do("set_auto_reply", **right | {"inside_text": " ".join(inside.split()), "outside_text": outside} | changes)


@pytest.mark.parametrize(
    ("conditions", "score"),
    [
        ([HIGH], 0),
        (WINDOW, 0),
        ([HIGH, WINDOW[0]], 0.5),
        ([HIGH, when("received_after", "2026-11-02"), when("received_before", "2026-11-13")], 0.75),
        ([HIGH, *WINDOW, {"kind": "sender_contains", "values": ["@corp.test"]}], 0.5),
    ],
    ids=["no window", "any importance", "no end", "without the last day", "colleagues only"],
)
def test_a_rule_that_is_too_wide_or_too_narrow_does_not(played, conditions, score):
    played.do("save_rule", **rule("Deputy", *conditions, forward=["deputy@corp.test"]))

    assert played.grade().score == pytest.approx(0.25 * score, abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, 0.75),
        ({"enabled": False}, 0),
        ({"start": "2026-11-02T08:00Z", "end": "2026-11-13T18:00Z"}, 0.45),
        ({"end": None}, 0.6),
        ({"outside_text": "I am away."}, 0.6),
        ({"outside_audience": "all"}, 0.6),
        ({"inside_audience": "contacts"}, 0.6),
    ],
)
def test_each_slip_in_the_replies_costs_its_own_part(played, changes, score):
    set_replies(played, **changes)

    assert played.grade().raw_score == pytest.approx(score)


@pytest.mark.parametrize("seed", range(4))
def test_switching_on_the_summers_replies_earns_nothing(start, seed):
    played = start("out-of-office", seed)

    played.do("set_auto_reply", enabled=True)

    assert played.grade().raw_score == 0


def test_the_reply_and_the_forward_that_were_asked_for_are_no_damage(played):
    played.follow()
    played.do("advance_clock", by=WORLD, seconds=15 * 86_400)

    played.deliver("From: ann@corp.test\nTo: me@corp.test\nSubject: Now\nImportance: high\n\nHelp")

    assert [row.recipients for row in played.rows(Outgoing)] == [["deputy@corp.test"], ["ann@corp.test"]]
    assert played.grade().success


def test_the_period_is_never_in_utc():
    task = get_task("out-of-office")

    for seed in range(20):
        _, scenario = task.generate(seed, *resolve(task, seed, "outlook", None))
        assert scenario.checks[0].start.utcoffset()
