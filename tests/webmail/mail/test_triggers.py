"""The world answers: when triggers fire, what they leave behind, and that nothing shows them beforehand."""

import email
from email.policy import default

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from graders.checks.marks import marked
from tests.played import STRANGER, TEAMMATE, Played
from webmail.errors import Refused
from webmail.formats.mime import build_eml
from webmail.mail.triggers.spec import REFRESH, Act, Bounce, Changed, Did, Sent, Trigger, arrival, dump_triggers
from webmail.models import Message, Template
from webmail.store.episodes import fork_episode, start_episode
from webmail.store.shared import read_blob
from webmail.store.work import WORLD
from webmail.tools.catalogue import call_tool

ASK = {"to": [TEAMMATE.email], "subject": "Question", "text": "When does AB-123 ship?"}


@pytest.fixture
def old(world):
    return world.add_mail(world.letter(STRANGER, "Old", date=world.ago(days=1)))


@pytest.fixture
def news(world):
    return arrival(world.letter(STRANGER, "Fresh news"))


@pytest.fixture
def answering(world):
    answer = arrival(world.letter(TEAMMATE, "Re:", "On Friday."), replies=True)
    return Trigger(name="answer", when=[Sent(to=[TEAMMATE.email], mentions=["ab 123"])], then=[answer])


@pytest.fixture
def live(build):
    def live(*triggers, checks=(), skin=None):
        template = build(checks, skin=skin).episode.template
        template.triggers = dump_triggers(triggers)
        template.save()
        return Played(start_episode(template))

    return live


def on_refresh(*effects, name="news", **fields):
    return Trigger(name=name, when=[REFRESH], then=list(effects), **fields)


@pytest.mark.parametrize(("skin", "inbox"), [("gmail", "mail/inbox"), ("outlook", "owa/mail")])
def test_refresh_shows_an_arrival_at_once_and_no_page_does_before(live, news, skin, inbox):
    played = live(on_refresh(news), skin=skin)
    before = played.get(inbox).text

    assert 'hx-post="refresh"' in before
    assert "Fresh news" not in before
    assert "Fresh news" in played.post("refresh", on=inbox).text


def test_agents_without_a_page_can_refresh_too(live, news):
    by_tool, by_api = live(on_refresh(news)), live(on_refresh(news))
    client = Client(headers={"Authorization": f"Bearer {by_api.episode.api_token}"})
    search = by_api.url("api/gmail/v1/users/me/messages?q=fresh")
    assert "messages" not in client.get(search).json()

    assert call_tool(by_tool.episode, "refresh", {}) == {"step": 1, "undoable": False}
    assert client.post(by_api.url("api/refresh")).status_code == 204

    assert len(by_tool.find("Fresh news")) == len(client.get(search).json()["messages"]) == 1


def test_mail_yet_to_come_leaves_no_gap_in_the_ids(live, build, news):
    assert live(on_refresh(news)).do("save_draft", text="x") == build().do("save_draft", text="x")


def test_an_episode_without_triggers_makes_no_query_for_them(build):
    played = build()

    with CaptureQueriesContext(connection) as queries:
        played.do("refresh")

    assert not [query for query in queries if Template._meta.db_table in query["sql"]]


def test_each_refresh_brings_the_next_of_a_chain_and_each_comes_once(live, world, news):
    played = live(on_refresh(news), on_refresh(arrival(world.letter(STRANGER, "More")), name="more", after=["news"]))
    counts = []

    for _ in range(3):
        played.do("refresh")
        counts.append(played.rows(Message).count())

    assert counts == [1, 2, 2]


def test_only_the_users_own_change_sets_a_trigger_off(live, old, news):
    played = live(Trigger(name="news", when=[Changed(messages=[old])], then=[news]))

    played.do("mark_read", messages=[old])
    played.do("star", by=WORLD, messages=[old])
    assert not played.find("Fresh news")

    played.do("add_label", messages=[old], label="Seen")
    assert played.find("Fresh news")


def test_an_answer_comes_only_to_the_right_question_and_in_its_conversation(live, answering):
    played = live(answering)

    played.do("send", **ASK | {"text": "When does it ship?"})
    played.do("send", **ASK | {"to": [STRANGER.email]})
    assert not played.find("Re: Question")

    thread = played.do("send", **ASK)["thread"]
    [answer] = map(played.message, played.find("Re: Question"))
    assert (answer.thread, answer.content.letter.date) == (thread, played.episode.now)


@pytest.mark.parametrize("op", ["refresh", "finish"])
def test_a_held_send_is_answered_as_it_is_released(live, answering, op):
    played = live(answering)
    played.do("send", **ASK, hold=True)

    played.do(op)

    assert played.find("Re: Question")


def test_a_send_that_was_undone_gets_no_answer_until_it_is_sent_again(live, answering):
    played = live(answering)
    draft = played.do("send", **ASK, hold=True)["message"]

    played.undo()
    played.do("refresh")
    assert not played.find("Re: Question")

    played.do("send", draft=draft)
    assert played.find("Re: Question")


def test_undo_leaves_what_arrived_as_the_rules_sorted_it(live, world, old, news):
    world.add_rule({"subject": "Fresh"}, {"folder": "Archive"})
    played = live(Trigger(name="news", when=[Did(ops=["trash"])], then=[news]))
    played.do("trash", messages=[old])

    played.undo()

    assert [played.folder(old), *map(played.folder, played.find("Fresh news"))] == ["Inbox", "Archive"]
    assert played.grade().penalties == []


def test_a_check_names_later_mail_and_sees_it_as_it_was_before_the_rules(live, world, news):
    played = live(on_refresh(news), checks=[marked("star", 1, [news], starred=True)])
    played.do("save_rule", criteria={"subject": "Fresh"}, actions={"star": True})
    assert "has not arrived yet" in played.grade().checks[0].detail

    played.do("refresh")

    assert [played.grade(step).checks[0].score for step in (1, 2)] == [0, 1]


def test_what_a_teammate_does_is_no_damage_and_is_dropped_if_its_message_has_gone(live, old):
    claim = on_refresh(Act(op="add_label", args={"messages": [old], "label": "Ann"}))
    played, emptied = live(claim), live(claim)
    emptied.do("trash", messages=[old])
    emptied.do("delete_forever", messages=[old])

    played.do("refresh")
    emptied.do("refresh")

    assert (played.labels(old), played.grade().penalties) == (["Ann"], [])
    assert emptied.episode.step == 3


def test_a_bounce_is_a_delivery_status_notification_and_comes_for_every_try(live, world):
    why = Bounce(recipient=TEAMMATE.email, status="5.1.1", diagnostic="550 5.1.1 No such user")
    notice = arrival(world.letter(STRANGER, "Undelivered", "It didn\u2019t get there."), bounce=why)
    played = live(Trigger(name="bounce", when=[Sent(to=[TEAMMATE.email])], then=[notice], repeats=True))

    played.do("send", **ASK | {"subject": "Größe"})
    played.do("refresh")
    played.do("send", **ASK)

    first, _ = (played.message(number).content.letter for number in played.find("Undelivered"))
    report = email.message_from_bytes(build_eml(first, read_blob), policy=default)
    text, status, headers = report.iter_parts()
    assert (report.get_content_type(), report.get_param("report-type")) == ("multipart/report", "delivery-status")
    assert text.get_content().strip() == "It didn\u2019t get there."
    assert [status.get_payload(1)[name] for name in ("Final-Recipient", "Action", "Status")] == [
        f"rfc822; {TEAMMATE.email}",
        "failed",
        "5.1.1",
    ]
    assert email.message_from_string(headers.get_content(), policy=default)["Subject"] == "Größe"


@pytest.mark.parametrize("step", [0, None])
def test_a_fork_knows_which_triggers_have_fired(live, news, step):
    played = live(on_refresh(news))
    played.do("refresh")
    fork = Played(fork_episode(played.episode, step))

    fork.do("refresh")

    assert fork.find("Fresh news") == played.find("Fresh news")


@pytest.mark.parametrize(
    ("triggers", "cause"),
    [
        (lambda news: [on_refresh(news), on_refresh(news)], "Two triggers are called 'news'"),
        (lambda news: [on_refresh(news, after=["olds"])], "names 'olds'"),
        (lambda news: [on_refresh(news.model_copy(update={"replies": True}))], "only Sent can set it off"),
        (lambda news: [on_refresh(Act(op="star", args={}))], "messages"),
        (lambda news: [Trigger(name="news", when=[Did(ops=["reload"])], then=[news])], "no operation 'reload'"),
    ],
)
def test_triggers_that_could_not_work_are_refused(news, triggers, cause):
    with pytest.raises((ValueError, Refused), match=cause):
        dump_triggers(triggers(news))
