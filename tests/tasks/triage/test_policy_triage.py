import re
from random import Random

import pytest

from tasks.triage.pile import fill_inbox
from tasks.world.builder import World
from tasks.world.dates import MONTHS

TASK = "policy-triage"


def plan(seed, split="all", skin="gmail"):
    world = World(Random(f"{TASK}:{seed}"), seed, skin, {"split": split})
    return world, fill_inbox(world)


@pytest.fixture
def play(start):
    """An episode, and the triage that it calls for."""

    def play(seed=0):
        world, triage = plan(seed)
        world.add_file("triage_policy.md", "")
        world.seeding()
        return start(TASK, seed), triage

    return play


def test_seed_zero_is_the_canonical_instance():
    world, triage = plan(0)

    inbox = [mail for mail in world.mail if mail.folder == "Inbox"]

    assert world.me.email == "ops@sandbox.test"
    assert list(triage.classes) == ["Billing", "Hiring", "Vendors", "Internal"]
    assert (len(inbox), len(triage.urgent)) == (60, 9)
    assert not any(mail.values.get("read") for mail in inbox)
    assert "They get no label." in triage.policy.markdown("gmail")


def test_on_outlook_the_policy_speaks_of_categories_and_flags():
    policy = plan(0, skin="outlook")[1].policy.markdown("outlook")

    assert "category" in policy and "flag" in policy and not re.search(r"\b(label|star)\b", policy, re.IGNORECASE)


def test_half_the_work_earns_about_half_and_names_what_is_missing(play):
    played, triage = play()

    for label, mail in triage.classes.items():
        played.do("add_label", messages=mail[::2], label=label)
    played.do("star", messages=triage.urgent[::2])
    played.do("archive", messages=triage.newsletters[::2])
    grade = played.grade()

    assert 0.45 < grade.score < 0.6
    assert "found with no label" in grade.checks[0].detail
    assert "expected in Archive, found in Inbox" in grade.checks[1].detail
    assert any(mail.subject[:25] in grade.checks[2].detail for mail in triage.urgent[1::2])


@pytest.mark.parametrize("seed", range(6))
def test_one_action_on_everything_earns_next_to_nothing(play, seed):
    played, triage = play(seed)
    actions = [(op, {}) for op in ("star", "archive", "trash")] + [("add_label", {"label": n}) for n in triage.classes]

    for op, args in actions:
        played.do(op, messages=triage.staying + triage.newsletters, **args)
        assert played.grade().score <= 0.05, (op, args)
        played.undo()


@pytest.mark.parametrize("op", ["trash", "archive", "mark_read", "star"])
def test_the_right_work_with_one_slip_is_no_success(play, op):
    played, triage = play()
    played.follow()

    played.do(op, messages=[next(mail for mail in triage.staying if mail not in triage.urgent)])

    assert not played.grade().success
    assert played.grade().score < 1


@pytest.mark.parametrize(("split", "seeds"), [("all", 200), ("train", 40), ("test", 40)])
def test_every_seed_gives_a_fair_inbox(split, seeds):
    for seed in range(seeds):
        world, triage = plan(seed, split)
        inbox = triage.staying + triage.newsletters
        dated = [
            mail for mail in triage.staying if re.search(rf"\b({'|'.join(m[:3] for m in MONTHS)})", mail.letter.text)
        ]

        assert len({mail.subject for mail in inbox}) == len(inbox) > 50
        assert max(map(len, [triage.newsletters, *triage.classes.values()])) <= 0.35 * len(inbox)
        assert set(triage.urgent) < set(dated) and len(dated) >= 2 * len(triage.urgent)
        assert any(" – " not in mail.subject for mail in triage.urgent)
        assert all(mail.date < world.now and "{" not in mail.subject + mail.letter.text for mail in world.mail)


def test_seeds_differ_in_policy_and_skins_do_not_differ_in_mail():
    assert len({plan(seed)[1].policy.markdown("gmail") for seed in range(10)}) == 10
    assert plan(3)[0].seeding() == plan(3, skin="outlook")[0].seeding()
