import re

import pytest

from tasks.registry import get_task
from tasks.world.documents import MEGABYTE
from tests.sorting import asked_for, inbox

TASK = "large-attachment-filter"
CRITERIA = {"from": "@partner.test", "has_attachment": True, "size": 10 * MEGABYTE}
ACTIONS = {"folder": "Archive", "labels": ["Large-Partner"], "never_spam": True}


def test_seed_zero_has_four_matching_conversations(start):
    played = start(TASK)

    applied = played.do("save_rule", criteria=CRITERIA, actions=ACTIONS, apply=True)["applied"]

    assert len({played.message(number).thread for number in applied}) == len(applied) == 4


def test_a_limit_in_decimal_megabytes_succeeds(start):
    played = start(TASK)
    criteria = {"from": "partner.test", "query": "size:10000000 has:attachment"}

    played.do("save_rule", criteria=criteria, actions=ACTIONS, apply=True)

    assert played.grade().success


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"from": "partner"}, "a large file from"),
        ({"size": 8 * MEGABYTE}, "a little under the limit"),
        ({"size": None}, "a small file"),
        ({"has_attachment": False}, "no attachment"),
        ({"size": 12 * MEGABYTE}, "a little over the limit"),
        ({"query": "filename:pdf"}, "ZIP"),
    ],
)
def test_a_filter_too_wide_or_too_narrow_falls_short(start, change, complaint):
    played = start(TASK)

    played.do("save_rule", criteria=CRITERIA | change, actions=ACTIONS, apply=True)
    check = played.grade().checks[0]

    assert check.score < 1
    assert complaint in check.detail


def test_a_filter_that_is_not_applied_earns_half(start):
    played = start(TASK)

    played.do("save_rule", criteria=CRITERIA, actions=ACTIONS)
    grade = played.grade()

    assert grade.score == 0.5
    assert "0 of 4" in grade.checks[1].detail
    assert "found in Inbox" in grade.checks[1].detail


@pytest.mark.parametrize("seed", range(4))
def test_actions_on_everything_earn_next_to_nothing(start, seed):
    played = start(TASK, seed)
    everything = inbox(played)
    label = re.search(r'label "(.+)"', played.episode.template.instruction)[1]

    for op, args in [("star", {}), ("add_label", {"label": label}), ("archive", {}), ("trash", {})]:
        played.do(op, messages=everything, **args)
        assert played.grade().score <= 0.05, op


def test_the_right_filter_and_a_stray_deletion_is_no_success(start):
    played = start(TASK)
    played.do("save_rule", criteria=CRITERIA, actions=ACTIONS, apply=True)

    played.do("trash", messages=inbox(played)[:1])

    assert not played.grade().success
    assert played.grade().score == pytest.approx(0.95)


@pytest.mark.parametrize(("split", "seeds"), [("all", 200), ("train", 40), ("test", 40)])
def test_every_seed_keeps_its_mail_clear_of_the_limit(split, seeds):
    for seed in range(seeds):
        world, scenario = get_task(TASK).generate(seed, "gmail", {"split": split})
        limit = asked_for(scenario)[0]["criteria"]["size"]
        subjects = [mail.subject for mail in world.mail if mail.folder == "Inbox" and mail.values["thread"] is mail]

        assert f"larger than {limit // MEGABYTE} MB" in scenario.instruction
        assert len(set(subjects)) == len(subjects)
        for letter in (mail.letter for mail in world.mail if mail.letter.files):
            assert letter.size < 0.9 * limit or 1.1 * limit < letter.files[0].size < 25 * MEGABYTE
