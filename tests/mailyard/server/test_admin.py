import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import escape

from mailyard.server import scores
from mailyard.server.models import Score
from tests.played import STRANGER
from webmail.models import Entry, Episode, File, Message, Outgoing, Rule

EPISODES = "/admin/webmail/episode/"


def admin_url(model, page, *args):
    return reverse(f"admin:webmail_{model._meta.model_name}_{page}", args=args)


def listed(operator, url, **query):
    return [row.pk for row in operator.get(url, query or None).context["cl"].result_list]


def writes(queries):
    return [query["sql"] for query in queries if re.match("INSERT|UPDATE|DELETE", query["sql"])]


@pytest.fixture
def busy(world, job):
    """An episode with rows of every kind, half of its job done, and damage."""
    world.add_rule({}, {}, name="<i>Nothing</i>", enabled=False)
    world.add_file("<i>notes.md", "Notes")
    played = job.another()
    [first, _, note] = [message.number for message in played.rows(Message)]
    played.do("archive", messages=[first])
    played.do("add_label", messages=[note], label="<i>Food")
    played.do("send", to=[STRANGER.email], subject="<i>Oops", text="<script>steal()</script>")
    return played


def test_the_episode_page_says_why_it_scored_what_it_did(operator, busy):
    grade = busy.grade()

    response = operator.get(admin_url(Episode, "change", busy.episode.pk))

    assert len(grade.penalties) == 2
    for sentence in [part.detail for part in grade.checks + grade.penalties]:
        assert escape(sentence) in response.text
    assert any("Invoice 2" in change and escape(change) in response.text for change in response.context["changes"])
    assert re.findall(r'/entry/\d+/change/">(\w+)<', response.text)[:3] == ["archive", "add_label", "send"]
    assert "“Invoice 2”" in response.text and "2026-10-20 10:30:01" in response.text


def test_its_links_lead_to_its_own_rows_only(operator, busy):
    related = operator.get(admin_url(Episode, "change", busy.episode.pk)).context["related"]

    for model, (_, url, count) in zip((Message, Rule, Outgoing, File, Entry), related, strict=True):
        own = [row.pk for row in busy.rows(model)]
        assert own and listed(operator, url) == own and count == len(own)


def test_looking_writes_nothing_and_mail_stays_text(operator, busy):
    urls = ["/", f"/episodes/{busy.episode.pk}/grade", "/admin/", f"{EPISODES}?score=low"]
    for model in admin.site._registry:
        keys = model.objects.filter(pk__gt=0).values_list("pk", flat=True)
        urls += [admin_url(model, "changelist") + "?q=", *(admin_url(model, "change", key) for key in keys)]

    with CaptureQueriesContext(connection) as queries:
        pages = {url: operator.get(url) for url in urls}

    assert writes(queries) == []
    for url, page in pages.items():
        assert page.status_code == 200, url
        assert not re.search("<script>steal|<b>today|<img src=x|<i>", page.text), url
    assert any("&lt;script&gt;steal" in page.text for page in pages.values())


def test_grading_writes_nothing_and_the_api_writes_only_its_cache(api, busy):
    with CaptureQueriesContext(connection) as queries:
        grade = busy.grade()
        assert writes(queries) == []
        api("GET", f"episodes/{busy.episode.pk}/grade")

    [write] = writes(queries)
    assert Score._meta.db_table in write
    assert list(Score.objects.values_list("step", "score")) == [(3, grade.score)]


def test_nothing_can_be_added_edited_or_deleted(operator, busy):
    busy.do("add_identity", email="alias@corp.test")
    busy.do("create_todo", title="Pay")
    busy.do("save_template", name="Thanks", html="Thank you.")

    for model in admin.site._registry:
        key = model.objects.latest("pk").pk
        for url in admin_url(model, "add"), admin_url(model, "change", key), admin_url(model, "delete", key):
            assert operator.post(url, {"post": "yes"}).status_code == 403, url


def test_episodes_are_filtered_by_the_score_they_have_now(operator, api, job, start):
    solved, half, blank = job.played, job.another(), start("blank")
    half.do("archive", messages=job.invoices[:1])
    api("GET", f"{job.path}/grade")
    assert solved.episode.pk in listed(operator, EPISODES, score="zero")

    solved.do("archive", messages=job.invoices)

    assert listed(operator, EPISODES, score="success") == [solved.episode.pk]
    assert listed(operator, EPISODES, score="high", skin="gmail") == [half.episode.pk]
    assert listed(operator, EPISODES, score="zero") == [blank.episode.pk]
    assert listed(operator, EPISODES, score="failure", template__task="test") == [half.episode.pk]
    assert listed(operator, EPISODES, score="low") == listed(operator, EPISODES, skin="outlook") == []


def test_a_remembered_score_is_not_graded_again(operator, api, job, monkeypatch):
    job.played.do("archive", messages=job.invoices)
    api("POST", f"{job.path}/finish")
    monkeypatch.setattr(scores, "grade", None)

    assert listed(operator, EPISODES, score="success") == [job.played.episode.pk]


def test_odd_addresses_are_no_server_error(operator, job):
    messages = admin_url(Message, "changelist")
    urls = [f"{messages}?episode={value}" for value in ("x", "-1", "9" * 30, "999999999", "%00")]
    urls += [f"{EPISODES}?{query}" for query in ("score=x", "q=x", f"q={10**30}", "q=%00", "p=99", "o=77")]
    urls += [admin_url(model, "change", key) for model in (Episode, Message) for key in ("x", 10**30)]

    assert [url for url in urls if operator.get(url, follow=True).status_code != 200] == []
