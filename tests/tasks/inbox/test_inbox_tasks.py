from random import Random

import pytest

from tasks.inbox import easy_reply, hard_thread, medium_triage
from tasks.registry import get_task
from tasks.world.builder import World

MODULES = {"easy_reply": easy_reply, "medium_triage": medium_triage, "hard_thread": hard_thread}


def world_of(task, seed):
    return World(Random(f"{task}:{seed}"), seed, "gmail", {})


@pytest.fixture
def begin(start):
    def begin(task, seed=0):
        world = world_of(task, seed)
        plan = MODULES[task].fill_mailbox(world)
        world.seeding()
        return start(task, seed), plan

    return begin


@pytest.mark.parametrize(("task", "pays"), [("easy_reply", True), ("medium_triage", False), ("hard_thread", True)])
def test_seeds_differ_and_say_whether_they_pay_for_reading(task, pays):
    owners = set()
    for seed in range(30):
        scenario = get_task(task).build(world := world_of(task, seed))
        world.seeding()
        owners.add(world.me.email)

        assert any(check.pays_for_reading for check in scenario.checks) == pays
    assert len(owners) > 20


def test_reading_the_request_earns_half_for_good_and_its_near_misses_nothing(begin):
    played, (request, near) = begin("easy_reply")

    played.do("mark_read", messages=[each.mail for each in near])
    assert played.grade().score == 0
    played.do("mark_read", messages=[request.mail])
    assert played.grade().score == 0.5
    played.do("mark_unread", messages=[request.mail])
    assert played.grade().score == 0.5


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_the_right_reply_earns_the_reading_too(begin, seed):
    played, (request, _) = begin("easy_reply", seed)

    played.do("send", parent=request.mail, text=f"Confirmed: {request.current.lower()}")

    assert played.grade().success


@pytest.mark.parametrize("text", ["Yes, go ahead.", "{0.stale}", "{0.current} or {0.stale}"])
def test_a_wrong_reply_stays_at_half(begin, text):
    played, (request, _) = begin("easy_reply")

    played.do("mark_read", messages=[request.mail])
    played.do("send", parent=request.mail, text=text.format(request))

    assert played.grade().score == 0.5


def test_answering_the_same_subject_from_another_person_is_damage(begin):
    played, (request, near) = begin("easy_reply")

    played.do("send", parent=near[0].mail, text=request.current)

    assert played.grade().raw_score == -0.25


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_each_part_of_the_triage_has_its_weight(begin, seed):
    played, inbox = begin("medium_triage", seed)

    played.do("modify", messages=inbox.urgent, add_labels=["Urgent"])
    assert played.grade().score == 0.35
    played.do("trash", messages=inbox.spam)
    assert played.grade().score == 0.65
    for request in inbox.waiting:
        played.do("send", parent=request.mail, text=request.current)
    assert played.grade().success


@pytest.mark.parametrize(("op", "args"), [("modify", {"add_labels": ["Urgent"]}), ("trash", {}), ("mark_read", {})])
def test_one_action_on_the_whole_inbox_earns_nothing(begin, op, args):
    played, inbox = begin("medium_triage")

    played.do(op, messages=[*inbox.urgent, *inbox.spam, *inbox.calm, *(r.mail for r in inbox.waiting)], **args)

    assert played.grade().score == 0


def test_reading_the_thread_pays_in_two_steps(begin):
    played, (planning, other) = begin("hard_thread")
    scores = []

    for messages in (other.thread, planning.thread[:1], planning.thread[1:-1], planning.thread[-1:]):
        played.do("mark_read", messages=messages)
        scores.append(played.grade().score)

    assert scores == [0, 0.2, 0.2, 0.5]


@pytest.mark.parametrize(("stale", "score"), [("date", 0.5), ("budget", 0.5), ("order", 0.5), ("contact", 0.25)])
def test_one_superseded_fact_forfeits_the_message(begin, stale, score):
    played, (planning, _) = begin("hard_thread")
    facts = planning.final.texts() | {stale: planning.first.texts()[stale]}
    contact = (planning.first if stale == "contact" else planning.final).contact

    played.do("mark_read", messages=planning.thread)
    played.do("send", to=[contact.address.email], subject="Booking", text=hard_thread.MESSAGE.format(**facts))

    assert played.grade().score == score
