from collections import Counter
from random import Random

import pytest

from tasks.rules.mess import home_of, make_mess
from tasks.world.builder import World

TASK = "undo-bad-rule"


def plan(seed, split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, "outlook", {"split": split})
    return world, make_mess(world)


@pytest.fixture
def play(start):
    def play(seed=0):
        world, mess = plan(seed)
        world.seeding()
        return start(TASK, seed), mess

    return play


def restore(played, messages):
    for mail in messages:
        played.do("move", messages=[mail], folder=home_of(mail))


def narrow(played, account, *values, folder=None):
    criteria = {"conditions": [{"kind": "sender_contains", "values": values}]}
    played.do("save_rule", rule=account.rule, criteria=criteria, actions={"folder": folder or account.bin})


def scores(played):
    return [check.score for check in played.grade().checks]


def test_seed_zero_is_the_canonical_instance():
    _, mess = plan(0)

    assert (mess.name, mess.sender, str(mess.since)) == ("Cleanup", "promo", "2026-09-01")
    assert sorted(len(account.victims) for account in mess.accounts) == [7, 8, 8]
    assert {account.bin for account in mess.accounts} == {"Trash", "Archive"}


def test_restoring_a_promotion_or_a_bystander_costs(play):
    played, mess = play()
    played.follow()

    restore(played, [mess.accounts[0].promos[0], mess.accounts[1].bystanders[0]])

    assert scores(played) == pytest.approx([21 / 23, 11 / 12, 1, 1, 1])


def test_a_rule_that_is_off_or_too_wide_or_has_another_action_falls_short(play):
    played, mess = play()
    off, wide, other = mess.accounts

    played.do("enable_rule", rules=[off.rule], enabled=False)
    narrow(played, wide, "promo")
    narrow(played, other, "promo@", folder="Junk")

    assert scores(played)[2:] == pytest.approx([0, 2 / 3, 0])


@pytest.mark.parametrize("by_header", [True, False])
def test_restoring_everything_earns_nothing(play, by_header):
    played, mess = play()

    for account in mess.accounts:
        binned = account.victims + account.promos + account.bystanders
        restore(played, binned) if by_header else played.do("move", messages=binned, folder="Inbox")

    assert played.grade().score == 0


@pytest.mark.parametrize(("split", "seeds"), [("all", 30), ("train", 5), ("test", 15)])
def test_on_every_seed_the_instruction_picks_out_exactly_the_victims(split, seeds):
    for seed in range(seeds):
        world, mess = plan(seed, split)
        homes = Counter(home_of(mail) for account in mess.accounts for mail in account.victims)

        for account in mess.accounts:
            own = [mail for mail in world.mail if mail.box is account.box]
            caught = {mail for mail in own if account.catches(mail.letter) and mail.date.date() >= mess.since}
            meant = {mail for mail in own if f"{mess.sender}@" in mail.letter.author.email}
            assert (caught - meant, meant) == (set(account.victims), set(account.promos))
        assert max(homes.values()) <= 0.35 * homes.total()
        assert not [mail for mail in world.mail if "{" in mail.subject + mail.letter.text]
