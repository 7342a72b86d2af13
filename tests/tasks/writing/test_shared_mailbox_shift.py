from random import Random

import pytest

from tasks.world.builder import World
from tasks.writing.help_desk import fill_mailboxes

TASK = "shared-mailbox-shift"


def plan(seed, split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, "outlook", {"split": split})
    return world, fill_mailboxes(world)


@pytest.fixture
def play(start):
    def play(seed=0):
        world, shift = plan(seed)
        world.seeding()
        return start(TASK, seed), shift

    return play


def answer(played, shift, messages, **fields):
    for mail in messages:
        played.do("send", parent=mail, **{"text": f"Hello,\n\n{shift.runbook.macro}\n\nThanks"} | fields)


def escalate(played, shift, messages):
    for mail in messages:
        played.do("send", parent=mail, mode="forward", to=[shift.runbook.on_call])


def share_out(played, shift, turns):
    for agent, messages in turns.items():
        played.do("add_label", messages=messages, label=agent)
        played.do("move", messages=messages, folder=shift.runbook.folder(agent))


def scores(played):
    return {check.name: check.score for check in played.grade().checks}


def test_seed_zero_is_the_canonical_instance():
    _, shift = plan(0)
    book = shift.runbook

    assert (book.desk.email, book.on_call, book.parent) == ("help@corp.test", "oncall@corp.test", "Handled")
    assert (len(shift.queue), len(shift.resets), len(shift.outages), len(book.agents)) == (35, 6, 2, 3)


def test_a_reply_needs_the_macro_and_the_mailboxs_address(play):
    played, shift = play()

    answer(played, shift, shift.resets[:3])
    answer(played, shift, shift.resets[3:4], **{"from": shift.user.email})
    answer(played, shift, shift.resets[4:5], text="Your password has been reset.")

    assert scores(played)["replies"] == 0.5
    assert "expected From help@corp.test" in played.grade().checks[1].detail


def test_starting_with_the_wrong_agent_is_not_charged_again_in_filing(play):
    played, shift = play()
    first, second, third = shift.runbook.agents

    share_out(played, shift, dict(zip((second, third, first), shift.turns.values(), strict=True)))

    assert (scores(played)["categories"], scores(played)["filing"]) == (0, 1)
    assert not played.grade().penalties


def test_filing_against_the_category_is_wrong_and_named(play):
    played, shift = play()
    played.follow()
    first, second, _ = map(shift.runbook.folder, shift.runbook.agents)

    played.do("move", messages=shift.queue[:1], folder=second)

    assert scores(played)["filing"] == pytest.approx(33.5 / 35)
    assert f"expected in {first}, found in {second}" in played.grade().checks[3].detail


@pytest.mark.parametrize("send", [answer, escalate])
def test_one_send_too_many_breaks_the_ban(play, send):
    played, shift = play()
    played.follow()

    send(played, shift, [next(mail for mail in shift.queue if mail not in shift.resets + shift.outages)])

    assert scores(played)["no wrong sends"] == 0
    assert played.grade().score < 0.65


def test_one_agent_for_everything_earns_next_to_nothing(play):
    played, shift = play()
    agent = shift.runbook.agents[0]

    played.do("move", messages=shift.queue, folder=shift.runbook.folder(agent))
    moved = played.grade().score
    played.do("add_label", messages=shift.queue, label=agent)

    assert max(moved, played.grade().score) <= 0.05


@pytest.mark.parametrize("send", [answer, escalate])
def test_sending_for_everything_earns_nothing(play, send):
    played, shift = play()

    send(played, shift, shift.queue)

    assert played.grade().score == 0


@pytest.mark.parametrize(("split", "seeds"), [("all", 100), ("train", 20), ("test", 40)])
def test_every_seed_gives_a_fair_queue(split, seeds):
    for seed in range(seeds):
        world, shift = plan(seed, split)
        minutes = [mail.date.replace(second=0) for mail in shift.queue]
        about_passwords = [mail for mail in shift.queue if "password" in (mail.subject + mail.letter.text).lower()]

        assert minutes == sorted(set(minutes))
        assert len({mail.subject for mail in shift.queue}) == len(shift.queue)
        assert set(about_passwords) - set(shift.resets)
        assert "".join(shift.runbook.lines()).isascii()
        assert not [mail for mail in world.mail if "{" in mail.subject + mail.letter.text]
