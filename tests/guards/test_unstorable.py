"""NUL and lone surrogates, which PostgreSQL and UTF-8 can't hold, are refused or cleaned at every way in."""

import json

import pytest
from django.contrib import admin
from django.db import connection
from django.test import Client
from django.urls import reverse

from mailyard.server.signin import sign_in_path
from tests.played import STRANGER
from webmail.tools.catalogue import describe_tools

FORM = "application/x-www-form-urlencoded"
GMAIL = "api/gmail/v1/users/me"
texts = pytest.mark.parametrize("text", ["a\0b", "a\ud800b"], ids=["nul", "surrogate"])


@pytest.fixture
def played(world, build):
    def as_postgres(execute, sql, values, many, context):
        assert not any(isinstance(value, str) and "\0" in value for value in values or ()), sql
        return execute(sql, values, many, context)

    world.add_mail(world.letter(STRANGER, "Plan"))
    with connection.execute_wrapper(as_postgres):
        yield build()


@pytest.fixture
def control(settings):
    settings.OPENENV = True
    return Client(headers={"Authorization": f"Bearer {settings.CONTROL_TOKEN}"})


@pytest.fixture
def google(played):
    return Client(headers={"Authorization": f"Bearer {played.episode.api_token}"})


@texts
def test_json_is_refused(played, control, google, text):
    episode = f"/api/episodes/{played.episode.pk}"
    calls = [
        (control, "/api/episodes", {"task": text}),
        (control, f"{episode}/operations", {"op": "create_label", "name": text}),
        (control, f"{episode}/finish", {"answer": text}),
        (control, "/reset", {"task_id": text}),
        (control, "/step", {"session_id": text}),
        (google, played.url(f"{GMAIL}/labels"), {"name": text}),
        (google, played.url("api/tasks/v1/users/@me/lists"), {"title": text}),
        (google, played.url("api/tasks/v1/lists/@default/tasks"), {"title": text}),
    ]
    for tool in describe_tools():
        for name in next(value for key, value in tool.items() if "chema" in key).get("properties", {}):
            calls.append((google, played.url("api/tools"), {"name": tool["name"], "arguments": {name: text}}))

    for client, url, body in calls:
        response = client.post(url, json.dumps(body), "application/json")
        assert response.status_code in (400, 422), (url, body)


@texts
def test_a_log_line_is_cleaned(played, text):
    assert Client().post(played.url("log"), json.dumps({text: text}), "application/json").status_code == 204


@pytest.mark.parametrize("text", ["a%00b", "a%ED%A0%80b"])
def test_a_url_is_no_server_error(played, control, google, text):
    control.get(sign_in_path())
    episode = f"/api/episodes/{played.episode.pk}"
    urls = [start + text for start in ("/", "/static/", "/sign-in/", "/api/blobs/", "/state/", "/state?session_id=")]
    urls += [f"/?task={text}", f"{sign_in_path()}?run={text}", f"/admin/webmail/episode/?origin__run={text}"]
    urls += [played.url(start + text) for start in ("", "files/", "mail/label/", "mail/search?q=")]
    for model in admin.site._registry:
        url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        urls += [f"{url}?q={text}", f"{url}{text}/change/"]

    responses = [control.get(url, follow=True) for url in urls]
    responses += [google.get(played.url(f"{GMAIL}/{start}{text}")) for start in ("labels/", "messages?q=")]
    for route in ("deliver?mailbox=", "place?folder=", "place?labels="):
        responses.append(control.post(f"{episode}/{route}{text}", b"Subject: Hi\n\nHi", "message/rfc822"))
    responses.append(control.post(f"{episode}/import?name={text}", b"Subject: Hi\n\nHi", "message/rfc822"))

    assert all(response.status_code < 500 for response in responses)


@pytest.mark.parametrize("url", ["mail/act", "mail/labels/new", "editor/save", "panel/files/open", "todos/new"])
def test_a_form_is_refused_with_the_cause(played, url):
    response = Client().post(played.url(url), "name=a%00b", FORM)

    assert (response.status_code, response.json()) == (400, {"detail": "Text can't contain the character U+0000."})


def test_the_launchers_forms_are_refused(played, control):
    control.get(sign_in_path())
    forms = [{"task": "blank", "seed": 0, name: "a\0b"} for name in ("task", "skin", "theme", "split")]

    assert [control.post("/", form).status_code for form in forms] == [400] * 4
    assert control.post(f"/episodes/{played.episode.pk}/finish", {"answer": "a\0b"}).status_code == 400


@pytest.mark.parametrize("answer", [b"a\0b", b"a\xed\xa0\x80b", rb'{"answer": "a\ud800b"}', rb'{"answer": "a\u0000b"}'])
def test_an_answer_is_no_server_error(played, answer):
    assert Client().post(played.url("done"), answer, "application/json").status_code < 500


# In UTF-7, "+2AA-" is a lone surrogate.
@pytest.mark.parametrize("text", ["a\0b", "=?utf-8?q?a=00b?=", "=?utf-7?q?a+2AA-b?=", "a+2AA-b &#0; &#xD800;"])
def test_mail_is_cleaned_and_opens(played, google, text):
    names = ("From", "Cc", "Subject", "Message-ID", "List-Id")
    headers = "".join(f"{name}: {text} <{text}@a.test>\n" for name in names)
    parts = [
        f"Content-Type: text/html; charset=utf-7\n\n{text}",
        f"Content-Type: a/{text}\nContent-ID: <{text}>\n"
        f"Content-Disposition: attachment; filename*=utf-7''{text}%00\n\n1",
    ]
    body = "".join(f"--b\n{part}\n" for part in parts)

    mail = played.deliver(f"{headers}Content-Type: multipart/mixed; boundary=b\n\n{body}--b--\n").number

    for url in ("mail/inbox", f"mail/thread/{mail}", f"messages/{mail}/original", f"messages/{mail}/eml"):
        assert played.get(url).status_code == 200, url
    assert played.post(f"messages/{mail}/attachments/0").status_code == 200
    newest = google.get(played.url(f"{GMAIL}/messages")).json()["messages"][0]["id"]
    assert google.get(played.url(f"{GMAIL}/messages/{newest}")).status_code == 200
    assert played.do("send", parent=mail, mode="forward", to=[STRANGER.email])
