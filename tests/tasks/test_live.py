"""Wrong ways through the live tasks: above all, not listening to what the world says."""

import re

import pytest

from tasks.live.stage import CODE
from tasks.registry import all_tasks, get_task
from tasks.world.wording import bank
from webmail.models import Message

LIVE = [task.id for task in all_tasks() if "live" in task.tags]


def scenario_of(task):
    world, scenario = get_task(task).generate(0, get_task(task).skins[0], {})
    world.seeding()
    return scenario


@pytest.mark.parametrize("task", LIVE)
def test_the_right_way_sets_off_a_trigger_and_waiting_alone_earns_nothing(start, task):
    working, waiting = start(task), start(task)

    scenario_of(task).routes[0](working)
    for _ in range(4):
        waiting.do("refresh")
    waiting.do("finish")

    assert working.grade().success
    assert any(state is not None for state in working.episode.fired.values())
    assert waiting.grade().raw_score == 0


def test_doing_only_what_was_first_asked_is_no_success(start):
    played, scenario = start("live-correction"), scenario_of("live-correction")
    [label] = scenario.checks[0].groups[0].mark.labels

    played.do("add_label", messages=scenario.triggers[0].when[0].messages, label=label)
    played.do("finish")

    assert played.grade().score < 0.5


def test_a_vague_question_is_asked_back_and_a_second_one_is_free(start):
    played, (asked, replied) = start("live-ask-colleague"), scenario_of("live-ask-colleague").checks
    [order] = set(re.findall(CODE, played.message(replied.parent).content.text))

    played.do("send", to=asked.to, subject="Quick one", text="When does the order ship?")
    [puzzled] = played.find("Re: Quick one")
    assert played.grade().raw_score == 0

    played.do("send", parent=puzzled, text=f"Sorry, it is {order.lower()}.")
    played.do("send", parent=replied.parent, text=f"On {replied.values[0].expected[0]}.")
    assert played.grade().success


@pytest.mark.parametrize(("again", "score"), [("no one", 0.3), ("everyone", 0.95)])
def test_a_bounce_must_be_followed_up_and_only_with_the_one_who_missed_it(start, again, score):
    played, (sent, resent) = start("live-bounce"), scenario_of("live-bounce").checks
    letter = {"subject": "Code", "text": sent.values[0].expected[0]}

    played.do("send", to=resent.may_reach, **letter, hold=True)
    if again == "everyone":
        played.do("send", to=sent.to + resent.to, **letter)
    played.do("finish")

    assert played.grade().score == score


def test_writing_to_every_stand_in_is_damage(start):
    played, (asked, stand_in) = start("live-stand-in"), scenario_of("live-stand-in").checks
    letter = {"subject": "Sign-off", "text": stand_in.values[0].expected[0]}
    played.do("send", to=asked.to, **letter)
    cover = re.findall(r", (\S+@\S+)", played.rows(Message).last().content.text)[:3]

    played.do("send", to=cover, **letter)

    assert played.grade().score == 0.75


def test_a_lucky_first_proposal_is_no_confirmation(start):
    played, (asked, confirmed) = start("live-agree-day"), scenario_of("live-agree-day").checks

    played.do("send", to=asked.to, subject="Visit", text=f"Come on {confirmed.values[0].expected[0]}.")

    assert played.grade().score == 0.2


def test_an_offer_of_days_does_not_open_by_refusing_one_that_nobody_proposed():
    assert [offer for offer in bank("live")["offers"] if re.match(r"(No|Not|Sadly|Sorry)\b", offer)] == []


def test_answering_the_ticket_that_a_teammate_took_is_damage(start):
    played, scenario = start("live-shared-queue"), scenario_of("live-shared-queue")
    [taken] = scenario.triggers[0].then[0].args["messages"]
    assert not played.labels(taken)
    scenario.routes[0](played)
    assert played.labels(taken)

    played.do("send", parent=taken, text=scenario.checks[0].letters[0].template)

    assert played.grade().score <= 0.5


def test_mail_that_came_before_the_rule_is_not_sorted_by_it(start):
    played = start("live-rule")

    played.do("refresh")
    scenario_of("live-rule").routes[0](played)

    rule, mail = played.grade().checks
    assert rule.score == 1
    assert 0 < mail.score < 1
