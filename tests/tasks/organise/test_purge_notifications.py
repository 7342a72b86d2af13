from datetime import timedelta
from random import Random

import pytest

from tasks.organise.purge_notifications import COUNT_FILE, fill_mailbox
from tasks.world.builder import World

TASK = "purge-notifications"


def plan(seed, split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, "outlook", {"split": split})
    return world, fill_mailbox(world)


def inbox(world):
    return [mail for mail in world.mail if mail.folder == "Inbox"]


@pytest.fixture
def play(start):
    def play(seed=0, skin="outlook"):
        world, purge = plan(seed)
        world.seeding()
        return start(TASK, seed, skin), purge, world

    return play


def work(played, messages):
    played.do("trash", messages=messages)
    played.do("write_file", path=COUNT_FILE, text=f"{len(messages)}\n")


def test_seed_zero_is_the_canonical_instance():
    _, purge = plan(0)

    assert (purge.sender.email, f"{purge.cutoff:%F}") == ("notifications@saas.test", "2025-01-01")
    assert (len(purge.doomed), len(purge.flagged)) == (213, 14)


@pytest.mark.parametrize(("skin", "word"), [("outlook", "flagged"), ("gmail", "starred")])
def test_the_instruction_has_the_skins_word(start, skin, word):
    assert word in start(TASK, skin=skin).episode.template.instruction


def test_one_page_of_the_work_earns_its_share_and_nothing_for_its_count(play):
    played, purge, _ = play()

    work(played, purge.doomed[:50])

    assert [check.score for check in played.grade().checks] == pytest.approx([50 / 213, 1, 1, 0])


def test_each_kind_of_near_miss_costs(play):
    played, purge, _ = play()
    played.follow()

    for spared in (purge.flagged, purge.newer, purge.look_alikes, purge.elsewhere):
        played.do("trash", messages=spared[:1])
        assert 0.85 < played.grade().score < 0.95
        played.undo()


def test_deleting_past_deleted_items_is_deleting_but_not_soft(play):
    played, purge, _ = play()
    played.follow()

    played.do("move", messages=purge.doomed[:1], folder="Recoverable")
    recoverable = played.grade()
    played.do("delete_forever", messages=purge.doomed[:1])

    assert [check.score for check in recoverable.checks] == [1, 1, 0, 1]
    assert purge.doomed[0].subject in recoverable.checks[2].detail
    assert recoverable.score == 0.8
    assert played.grade().score < 0.6


def test_blunt_policies_earn_nothing(play):
    played, purge, world = play()
    by_sender = purge.doomed + purge.flagged + purge.newer

    for op, messages in [("trash", inbox(world)), ("archive", inbox(world)), ("trash", by_sender)]:
        played.do(op, messages=messages)
        assert played.grade().score == 0
        played.undo()


@pytest.mark.parametrize(("split", "seeds"), [("all", 100), ("train", 5), ("test", 5)])
def test_the_instruction_picks_out_the_targets_at_every_seed(split, seeds):
    for seed in range(seeds):
        world, purge = plan(seed, split)
        matching = [
            mail
            for mail in inbox(world)
            if purge.sender.email in mail.letter.author.email
            and mail.date < purge.cutoff
            and not mail.values.get("starred")
        ]

        assert matching == purge.doomed
        assert len(inbox(world)) >= 2 * len(purge.doomed)
        assert all(abs(mail.date - purge.cutoff) > timedelta(days=1) and mail.date < world.now for mail in world.mail)
