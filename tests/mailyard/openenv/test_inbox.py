"""The inbox tasks, played through structured actions."""

from random import Random

import pytest

from graders.grade import grade
from tasks.inbox import easy_reply, hard_thread, medium_triage
from tasks.world.builder import World
from webmail.models import Episode

SEED = 3


def plan_of(module):
    world = World(Random(f"{module.__name__.rpartition('.')[2]}:{SEED}"), SEED, "gmail", {})
    plan = module.fill_mailbox(world)
    world.seeding()
    return plan


def on(action_type, mail, **fields):
    return {"action_type": action_type, "message_id": str(int(mail)), **fields}


@pytest.fixture
def play(post):
    """Plays the actions, and checks that the rewards add up to the grade."""

    def play(task, actions):
        post("/reset", {"task_id": task, "seed": SEED})
        steps = [post("/step", action).json() for action in actions]
        final = grade(Episode.objects.get())
        assert sum(step["reward"] for step in steps) == pytest.approx(final.score)
        assert steps[-1]["info"]["holistic_score"] == final.score
        assert steps[-1]["info"]["cumulative_reward"] == pytest.approx(final.score)
        assert [step["done"] for step in steps] == [False] * (len(steps) - 1) + [final.score == 1]
        assert final.interfaces == ["openenv"]
        return steps

    return play


def test_reading_shows_the_body_and_earns_half_and_the_reply_the_rest(play, post):
    request, _ = plan_of(easy_reply)

    read, again, reply = play(
        "easy_reply", [on("read", request.mail)] * 2 + [on("reply", request.mail, body=request.current)]
    )

    assert [step["reward"] for step in (read, again, reply)] == [0.5, 0, 0.5]
    assert request.current in read["observation"]["message"]["body"]
    assert not any(message["body"] for message in read["observation"]["inbox"])
    assert post("/step", on("read", request.mail)).status_code == 409


def test_the_triage_is_paid_step_by_step(play):
    inbox = plan_of(medium_triage)
    actions = [
        *(on("label", mail, label="Urgent") for mail in inbox.urgent),
        *(on("delete", mail) for mail in inbox.spam),
        *(on("reply", request.mail, body=request.current) for request in inbox.waiting),
    ]

    steps = play("medium_triage", actions)

    assert steps[-1]["done"] and all(step["reward"] > 0 for step in steps)


def test_damage_takes_reward_back(play):
    inbox = plan_of(medium_triage)

    steps = play("medium_triage", [on("delete", mail) for mail in (*inbox.spam, inbox.calm[0])])

    assert steps[-1]["reward"] < 0


def test_the_thread_is_found_read_and_passed_on(play):
    planning = plan_of(hard_thread)[0]
    body = "It is on {date}. We can spend {budget}. Please quote {order}.".format(**planning.final.texts())
    actions = [
        {"action_type": "search", "query": f'subject:"{planning.thread[0].subject}"'},
        *(on("read", mail) for mail in planning.thread),
        {"action_type": "compose", "to": planning.final.contact.address.email, "subject": "Booking", "body": body},
    ]

    steps = play("hard_thread", actions)

    found, ids = steps[0]["observation"]["search_results"][::-1], [str(int(mail)) for mail in planning.thread]
    assert [message["message_id"] for message in found] == ids
    assert [message["in_reply_to"] for message in found] == [None, *ids[:-1]]
    assert [step["reward"] for step in steps if step["reward"]] == [0.2, 0.3, 0.5]
