"""A database that is full, or whose connection is lost, gives an error and then works again."""

import json

import pytest
from django.db import connection

from mailyard.server.collector import collect
from mailyard.server.openenv import sessions
from mailyard.server.openenv.websocket import Conversation
from tests.played import STRANGER, Played
from webmail.mail.state import dump_state
from webmail.models import Entry, Episode

BIG = "word " * 100_000
MAIL = f"From: {STRANGER.email}\nSubject: Big\n\n{BIG}"
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="Needs SQLite's max_page_count.")


@pytest.fixture
def played(transactional_db):
    sessions.reset({}, over_http=True)
    return Played(Episode.objects.get())


@pytest.fixture
def fill(transactional_db):
    """After `fill()` the file can't grow, and it has no free page."""

    def fill():
        connection.cursor().execute("VACUUM").execute("PRAGMA max_page_count = 1")

    yield fill
    connection.close()


def writes(front):
    letter = {"to": [STRANGER.email], "subject": "Big"}
    return [
        lambda: front.control("deliver", MAIL),
        lambda: front.control("import", MAIL),
        lambda: front.control("finish", {"answer": BIG[:90_000]}),
        lambda: front.gmail("drafts", {"message": {"raw": "VG86IGFAYi50ZXN0Cgph" + "YWFh" * 100_000}}),
        lambda: front.tools("", {"name": "send", "arguments": letter | {"text": BIG}}),
        lambda: front.server("step", letter | {"action_type": "compose", "body": BIG}),
        lambda: front.server("api/episodes", {"task": "policy-triage", "seed": 5}),
    ]


@on_sqlite
def test_a_full_database_refuses_writes_and_answers_reads_until_there_is_room(played, fronts, fill, later):
    front, before = fronts(played), dump_state(played.episode)
    later(hours=1)
    fill()

    answers = [write() for write in writes(front)]

    assert [(status, sentence[:20]) for status, sentence in answers] == [(507, "The database is full")] * len(answers)
    assert (dump_state(played.episode), Entry.objects.count(), Episode.objects.count()) == (before, 0, 1)
    assert {front.page("mail/search", q=f"{n}" * 900)[0] for n in range(10)} == {200}
    assert front.control("grade")[0] == 200
    connection.cursor().execute("PRAGMA max_page_count = 1000000")
    assert front.control("deliver", MAIL)[0] == 200


@on_sqlite
def test_the_collector_makes_room_in_a_full_database(played, build, fronts, fill, later):
    played.deliver(MAIL.replace("word", "other") * 2)
    other = build()
    fill()
    assert fronts(other).control("deliver", MAIL)[0] == 507

    later(hours=20)
    fronts(other).control("grade")
    later(hours=20)
    collect()

    assert fronts(other).control("deliver", MAIL)[0] == 200


@pytest.fixture
def drop_at():
    """Inside `with drop_at(words)`, the connection is lost just before the first statement that has the words."""

    def drop_at(words):
        dropped = []

        def drop(execute, sql, params, many, context):
            if words in sql and not dropped:
                dropped.append(connection.connection.close())
            return execute(sql, params, many, context)

        return connection.execute_wrapper(drop)

    return drop_at


def test_a_connection_lost_in_the_middle_of_an_operation_leaves_none_of_it(played, fronts, drop_at):
    front, before = fronts(played), dump_state(played.episode)
    first = before["messages"][0]["id"]
    letter = {"to": [STRANGER.email], "subject": "Hi"}
    calls = [
        lambda: front.form("refresh"),
        lambda: front.control("operations", {"op": "add_label", "messages": [first], "label": "New"}),
        lambda: front.gmail("labels", {"name": "Other"}),
        lambda: front.tools("", {"name": "send", "arguments": letter}),
        lambda: front.server("step", letter | {"action_type": "compose", "body": "Hello"}),
    ]

    for call in calls:
        with drop_at('INSERT INTO "webmail_entry"'):
            status, sentence = call()
        assert (status, sentence[:29]) == (503, "The database failed to answer")
        assert dump_state(played.episode) == before

    assert [call()[0] for call in calls] == [200] * len(calls)


def test_a_websocket_goes_on_after_a_connection_that_was_lost_between_steps(transactional_db):
    conversation = Conversation()
    conversation.answer(json.dumps({"type": "reset"}))
    connection.connection.close()

    failed, answered = (conversation.answer(json.dumps({"type": "state"})) for _ in range(2))

    assert failed["data"]["message"].startswith("The database failed to answer")
    assert answered["type"] == "state"
