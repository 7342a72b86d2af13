import subprocess
import sys
from datetime import date, timedelta
from email.message import EmailMessage
from pathlib import Path

import pytest

import mailyard
from tests.examples import run_example

LETTER = "From: Ana <ana@example.test>\r\nTo: me@mailyard.test\r\nSubject: Lunch\r\n\r\nAt noon?\r\n"


def test_importing_mailyard_loads_only_the_http_client():
    code = "import sys, mailyard; print(*{name.partition('.')[0] for name in sys.modules})"

    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()

    assert "httpx" in loaded
    assert not {"django", "tasks", "graders", "webmail", "playwright"} & set(loaded)


def test_delivered_mail_can_be_worked_on_and_shows_in_the_state_and_journal(yard):
    episode = yard.start("blank", seed=1)

    ids = episode.deliver(LETTER)
    episode.perform("add_label", messages=ids, label="Food")

    [message] = episode.state().messages
    assert (message.sender, message.subject, message.labels) == ("ana@example.test", "Lunch", ["Food"])
    assert [(entry.op, entry.by_agent) for entry in episode.journal()] == [("deliver", False), ("add_label", True)]


def test_a_message_downloads_as_the_bytes_that_it_came_as(yard):
    episode, data = yard.start("blank"), b"subject:  Caf\xe9\n\nFrom me\r\n\xff"

    [message] = episode.deliver(data)

    assert episode.eml(message) == data
    with pytest.raises(mailyard.ApiError, match="no message 999"):
        episode.eml(999)


def test_a_message_object_is_delivered_with_its_attachment(yard):
    episode = yard.start("blank")
    letter = EmailMessage()
    letter["From"], letter["Subject"] = "ana@example.test", "Café"
    letter.add_attachment(b"12345", maintype="application", subtype="pdf", filename="menu.pdf")

    episode.deliver(letter)

    [message] = episode.state().messages
    assert message.subject == "Café"
    assert [(file.name, file.size) for file in message.attachments] == [("menu.pdf", 5)]


def test_options_set_the_clock_and_it_can_be_advanced(yard):
    episode = yard.start("blank", skin="gmail", options={"zone": "Asia/Tokyo", "clock": "2027-01-05T09:00"})

    later = episode.advance_clock(3600)

    assert episode.now.isoformat() == "2027-01-05T09:00:00+09:00"
    assert later == episode.now + timedelta(hours=1)


def test_a_fork_starts_from_a_step_and_leaves_the_original_alone(yard):
    episode = yard.start("blank")
    ids = episode.deliver(LETTER)
    episode.perform("archive", messages=ids)

    fork = episode.fork(step=1)
    assert fork.state().messages[0].folder == "Inbox"
    fork.perform("trash", messages=ids)

    assert [each.state().messages[0].folder for each in (episode, fork)] == ["Archive", "Trash"]


def test_a_finished_episode_keeps_its_answer_and_refuses_changes(yard):
    episode = yard.start("blank")
    ids = episode.deliver(LETTER)

    grade = episode.finish("42")

    assert grade == episode.grade()
    assert yard.episode(episode.id).answer == "42"
    with pytest.raises(mailyard.ApiError, match="finished"):
        episode.perform("archive", messages=ids)


def test_a_deleted_episode_is_gone(yard):
    episode = yard.start("blank")

    episode.delete()

    with pytest.raises(mailyard.ApiError, match=f"no episode {episode.id}") as error:
        episode.grade()
    assert error.value.status == 404


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"task": "blnak"}, "Did you mean 'blank'"),
        ({"task": "blank", "skin": "pine"}, "no skin 'pine'"),
        ({"task": "blank", "seed": -1}, "seed"),
        ({"task": "blank", "options": {"zone": "Mars/Olympus"}}, "no time zone 'Mars/Olympus'"),
    ],
)
def test_an_error_carries_the_servers_sentence(yard, arguments, sentence):
    with pytest.raises(mailyard.ApiError, match=sentence):
        yard.start(**arguments)


def test_connecting_takes_the_token_from_the_environment(yard, monkeypatch):
    monkeypatch.setenv("MAILYARD_TOKEN", yard.token)

    with mailyard.connect(yard.url + "/") as other:
        assert other.tasks() == yard.tasks()


def test_a_wrong_token_is_named_as_the_cause(yard):
    with mailyard.connect(yard.url, "wrong") as other, pytest.raises(mailyard.ApiError, match="token") as error:
        other.tasks()
    assert error.value.status == 401


@pytest.mark.parametrize(
    ("url", "token", "sentence"),
    [
        ("127.0.0.1:8000", "token", "not a URL"),
        ("http://127.0.0.1:port", "token", "not a URL"),
        ("http://127.0.0.1:8000", None, "MAILYARD_TOKEN"),
        ("http://127.0.0.1:8000", "sécret", "ASCII"),
    ],
)
def test_connecting_needs_a_url_and_a_token(monkeypatch, url, token, sentence):
    monkeypatch.delenv("MAILYARD_TOKEN", raising=False)

    with pytest.raises(mailyard.MailyardError, match=sentence):
        mailyard.connect(url, token)


def test_a_group_is_separate_episodes_in_one_state(yard):
    first, second, third = yard.start_group("policy-triage", 3, seed=5, skin="gmail")
    fresh = yard.start("policy-triage", seed=5, skin="gmail").state()

    first.perform("trash", messages=[fresh.messages[-1].id])

    assert second.state() == third.state() == fresh != first.state()
    assert len({first.url, second.url, third.url}) == 3


@pytest.mark.parametrize("size", [0, 257, "2", True])
def test_a_groups_size_is_a_whole_number_within_limits(yard, size):
    with pytest.raises(mailyard.ApiError, match="size"):
        yard.start_group("blank", size)


def test_a_logged_step_is_filed_after_the_operations_so_far_and_changes_nothing(yard):
    episode = yard.start("blank")
    episode.deliver(LETTER)
    before = episode.state()

    step = episode.log(text="<b>Café</b>", action={"type": "click"}, self="mine", seen=date(2026, 3, 2))

    assert yard.request("GET", f"episodes/{episode.id}/record")["log"] == [
        {"step": 1, "text": "<b>Café</b>", "action": {"type": "click"}, "self": "mine", "seen": "2026-03-02"}
    ]
    assert (step, episode.state()) == (1, before)


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda episode: episode.log(page=object()), "can't be sent as JSON"),
        (lambda episode: episode.log(reward=float("nan")), "can't be sent as JSON"),
        (lambda episode: episode.deliver(Path("mail.eml")), "bytes, text or an EmailMessage"),
        (lambda episode: episode.place(LETTER, labels="Food"), "as a list"),
        (lambda episode: episode.place(LETTER, date="yesterday"), "as a datetime"),
    ],
)
def test_an_argument_that_cannot_be_sent_is_named(yard, call, sentence):
    with pytest.raises(mailyard.MailyardError, match=sentence):
        call(yard.start("blank"))


@pytest.mark.heavy
def test_the_manuals_example_prints_a_url_and_a_grade(tmp_path):
    printed = run_example("client", tmp_path)

    assert printed.startswith("http://127.0.0.1:")
    assert printed.endswith("success: False\n")
