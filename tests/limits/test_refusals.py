"""Past a limit, every front says which one, and nothing changes."""

import base64
import re
from io import BytesIO
from pathlib import Path

import pytest

from mailyard.server.openenv import sessions
from mailyard.server.openenv.classifying import TITLES
from tests.played import ME, STRANGER, Played
from webmail import limits
from webmail.errors import TooMany
from webmail.models import Episode, Message, Rule
from webmail.store.episodes import delete_block

MAIL = f"From: {STRANGER.email}\nTo: {ME.email}\nSubject: One more\n\nHello"
SEARCHES = {
    "at most 2,000 characters": "word " * 500,
    "at most 150 terms": "a " * 151,
    "levels of brackets": "(" * 7 + "a" + ")" * 7,
}


@pytest.fixture
def played(db):
    key = sessions.reset({}, over_http=True).session_id
    return Played(Episode.objects.get(openenv_session__key=key))


def assert_refused(answers, status, cause):
    assert [(found, cause in sentence or sentence) for found, sentence in answers] == [(status, True)] * len(answers)


def raw(text):
    return {"raw": base64.urlsafe_b64encode(text.encode()).decode()}


def test_the_manual_gives_every_limit_as_the_code_has_it():
    manual = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    stated = {name: figure for figure, name in re.findall(r"\| ([^|]+) \| `([A-Z_]+)` \|$", manual, re.MULTILINE)}

    assert stated == {
        name: limits.size_text(value) if name.endswith("_BYTES") else value if isinstance(value, str) else f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper() and name not in ("MIB", "GIB")
    }


@pytest.mark.parametrize("cause", SEARCHES)
def test_a_search_past_a_limit(played, build, fronts, cause):
    front, query = fronts(played), SEARCHES[cause]
    answers = [
        front.page("mail/search", q=query),
        fronts(build(skin="outlook")).page("owa/search", q=query),
        front.gmail("messages", q=query),
        front.gmail("messages", q=query, includeSpamTrash="true"),
        front.tools("", {"name": "search_mail", "arguments": {"query": query}}),
        front.tools("", {"name": "search_mail", "arguments": {"query": query, "folder": "Inbox", "syntax": "outlook"}}),
        front.server("step", {"action_type": "search", "query": query}),
    ]

    assert_refused(answers, 400, cause)


@pytest.mark.parametrize("cause", SEARCHES)
def test_a_field_of_a_search_form_past_a_limit(played, build, fronts, cause):
    front, text = fronts(played), SEARCHES[cause]
    answers = [
        front.page("mail/filters/submit", subject=text),
        front.page("mail/filters/submit", negated_query=text),
        fronts(build(skin="outlook")).form("owa/search/filtered", subject=text),
    ]

    assert_refused(answers, 400, cause)


def test_a_filter_with_too_many_brackets_is_not_saved_as_plain_words(played, fronts):
    rule = {"criteria": {"query": "-" + SEARCHES["levels of brackets"]}, "actions": {"folder": "Trash"}}

    assert_refused([fronts(played).control("operations", {"op": "save_rule", **rule})], 400, "levels of brackets")


@pytest.mark.parametrize(
    ("skin", "url", "cause"),
    [
        ("gmail", "file-actions/upload", "upload at most 50 MB"),
        ("gmail", "editor/save", "add up to at most 25 MB"),
        ("gmail", "transfer/import", "at most 20 GB"),
        ("gmail", "mail/settings/filters/open", "at most 10 MB"),
        ("gmail", "undo", "A request can have at most 50 MB"),
        ("outlook", "owa/rules/open", "at most 10 MB"),
        ("outlook", "owa/folders/data-file/open", "at most 200 MB"),
    ],
)
def test_an_upload_that_states_too_great_a_length_is_refused_unread(build, client, skin, url, cause):
    body = BytesIO(b"--x--")
    upload = {
        "CONTENT_TYPE": "multipart/form-data; boundary=x",
        "CONTENT_LENGTH": str(21 * limits.GIB),
        "wsgi.input": body,
    }

    response = client.generic("POST", build(skin=skin).url(url), **upload)

    assert cause in response.json()["detail"]
    assert body.tell() == 0


def test_too_many_recipients(played, fronts):
    front, to = fronts(played), [f"p{n}@other.example" for n in range(limits.MAX_RECIPIENTS + 1)]
    answers = [
        front.control("operations", {"op": "send", "to": to}),
        front.gmail("messages/send", raw(f"To: {', '.join(to)}\n\nHello")),
        front.tools("", {"name": "send", "arguments": {"to": to}}),
        front.server("step", {"action_type": "compose", "to": to, "subject": "Hi", "body": "Hello"}),
    ]

    assert_refused(answers, 400, "at most 500 recipients")
    assert played.episode.step == Episode.objects.get().step


def test_a_full_mailbox_takes_no_more_until_some_mail_is_deleted(played, fronts, monkeypatch):
    front, held = fronts(played), Message.of(played.episode).count()
    monkeypatch.setattr(limits, "MAX_MESSAGES", held + 1)
    last = played.deliver(MAIL).number
    answers = [
        front.control("deliver", MAIL),
        front.control("place", MAIL),
        front.gmail("drafts", {"message": raw(MAIL)}),
        front.tools("", {"name": "send", "arguments": {"to": [STRANGER.email]}}),
        front.server("step", {"action_type": "compose", "to": STRANGER.email, "subject": "Hi", "body": "Hello"}),
    ]

    assert_refused(answers, 400, f"at most {held + 1} messages")
    assert Message.of(played.episode).count() == held + 1
    played.do("trash", messages=[last])
    played.do("delete_forever", messages=[last])
    assert front.control("deliver", MAIL)[0] == 200


def test_too_many_rules(played, fronts, monkeypatch):
    front, rule = fronts(played), {"criteria": {"from": "a@b.test"}, "actions": {"star": True}}
    monkeypatch.setattr(limits, "MAX_RULES", 1)
    played.do("save_rule", **rule)
    answers = [
        front.control("operations", {"op": "save_rule", **rule}),
        front.tools("", {"name": "save_rule", "arguments": rule}),
        front.gmail("settings/filters", {"criteria": {"from": "c@d.test"}, "action": {"addLabelIds": ["STARRED"]}}),
    ]

    assert_refused(answers, 400, "at most 1 rules or filters")
    assert Rule.of(played.episode).count() == 1


def test_a_request_that_is_too_large(played, fronts, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MIB
    front, text = fronts(played), "x" * limits.MIB
    answers = [
        front.form("undo", step=text),
        front.form("log", text=text),
        front.control("deliver", MAIL + text),
        front.gmail("messages/send", {"raw": text}),
        front.tools("", {"name": text}),
        front.server("step", {"query": text}),
    ]

    assert_refused(answers, 413, "A request can have at most 1 MB.")


def test_too_many_episodes_until_one_is_deleted(played, fronts, settings):
    front, settings.MAX_EPISODES = fronts(played), 2
    too_large_a_group = front.server("api/groups", {"task": "blank", "seed": 0, "size": 2})
    assert front.control("fork", {})[0] == 200
    answers = [
        too_large_a_group,
        front.server("api/episodes", {"task": "blank", "seed": 0}),
        front.control("fork", {}),
        front.server("reset", {}),
    ]

    assert_refused(answers, 429, "at most 2 episodes")
    assert Episode.objects.count() == 2
    delete_block(played.episode)
    assert front.server("reset", {})[0] == 200


def test_sessions_without_a_mailbox_have_the_same_limit(db, settings):
    settings.MAX_EPISODES, task = 1, {"task_id": str(next(iter(TITLES)))}
    sessions.reset(task, over_http=True)

    with pytest.raises(TooMany, match="at most 1 episodes"):
        sessions.reset(task, over_http=True)
