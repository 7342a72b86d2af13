"""The views and the log of an episode."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from mailyard.server.models import LogLine, View
from mailyard.server.runs import log, trail

JSON = "application/json"


@pytest.fixture
def record(api, job):
    return lambda: api("GET", f"{job.path}/record").json()


@pytest.fixture
def agent(job):
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {job.played.episode.api_token}"})


def test_views_and_searches_are_kept_in_order_from_every_interface(job, record, agent):
    played, messages = job.played, "api/gmail/v1/users/me/messages"
    batch = "--b\nContent-Type: application/http\n\nGET /gmail/v1/users/me/labels HTTP/1.1\n\n--b--"

    played.get("mail/search", q="from:bob")
    played.do("archive", messages=job.invoices)
    agent.get(played.url(messages), {"q": "lunch"})
    agent.post(
        played.url(messages), "q=long", "application/x-www-form-urlencoded", headers={"X-HTTP-Method-Override": "GET"}
    )
    agent.post(played.url("api/batch"), batch, "multipart/mixed; boundary=b")
    agent.post(played.url("api/tools"), {"name": "search_mail", "arguments": {"query": "é"}}, JSON)
    agent.post(played.url("api/tools"), {"name": "star", "arguments": {"messages": [job.note]}}, JSON)

    assert [(view["step"], view["url"]) for view in record()["views"]] == [
        (0, "mail/search?q=from%3Abob"),
        (1, f"{messages}?q=lunch"),
        (1, f"{messages}?q=long"),
        (1, "api/gmail/v1/users/me/labels"),
        (1, "api/tools/search_mail?query=%C3%A9"),
    ]


def test_looking_and_logging_change_neither_state_nor_journal(job, record, agent):
    before = record()

    job.played.get("mail/inbox")
    agent.post(job.played.url("log"), {"text": "Hm."}, JSON)

    assert record() == before | {"views": [{"step": 0, "url": "mail/inbox"}], "log": [{"step": 0, "text": "Hm."}]}


def test_a_view_costs_one_statement_and_the_number_kept_is_bounded(job, record, monkeypatch):
    monkeypatch.setattr(trail, "MAX_VIEWS", 2)

    with CaptureQueriesContext(connection) as queries:
        for _ in range(3):
            job.played.get("mail/inbox")

    assert sum(View._meta.db_table in query["sql"] for query in queries) == 3
    assert len(record()["views"]) == 2


def test_missing_pages_and_looks_after_the_end_are_not_views(job, record):
    job.played.get("nowhere")
    job.played.do("finish")

    assert job.played.get("mail/inbox").status_code == 200
    assert record()["views"] == []


def test_views_and_log_are_freed_with_the_episode(api, job):
    job.played.get()
    api("POST", f"{job.path}/log", {"text": "Hm."})
    assert (View.objects.count(), LogLine.objects.count()) == (1, 1)

    api("DELETE", job.path)

    assert (View.objects.count(), LogLine.objects.count()) == (0, 0)
    assert Client().post(job.played.url("log"), {}, JSON).status_code == 404


def test_a_line_is_filed_under_the_operations_so_far_and_the_agent_learns_nothing(api, job, record, agent):
    assert api("POST", f"{job.path}/log", {"text": "First", "step": 7}).json() == {"step": 0}
    job.played.do("finish")

    reply = agent.post(job.played.url("log"), {"text": "a\0\ud83d", "screenshot": "step-001.png"}, JSON)

    assert (reply.status_code, reply.content) == (204, b"")
    assert record()["log"] == [
        {"step": 0, "text": "First", "agent_step": 7},
        {"step": 1, "text": "a\0?", "screenshot": "step-001.png"},
    ]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"text=hello", "not JSON"),
        (b"\xff", "not JSON"),
        (b"[1]", "a JSON object"),
        (b'{"reward": NaN}', "NaN"),
        (b'{"screenshot": "../final.png"}', "name of a file"),
        pytest.param(b'{"a": %s%s}' % (b"[" * 300, b"]" * 300), "nested", id="deep"),
        pytest.param(b'{"text": "%s"}' % (b"x" * log.MAX_LINE), "at most 200,000 characters", id="long"),
    ],
)
def test_a_bad_line_is_refused(job, record, agent, body, error):
    reply = agent.post(job.played.url("log"), body, JSON)

    assert reply.status_code in (400, 422) and error in reply.json()["detail"]
    assert record()["log"] == []


def test_the_log_is_bounded(api, job, monkeypatch):
    monkeypatch.setattr(log, "MAX_LINES", 1)
    api("POST", f"{job.path}/log", {"text": "One"})

    assert "at most 1 lines" in api("POST", f"{job.path}/log", {"text": "Two"}).json()["detail"]
