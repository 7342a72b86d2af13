"""`mailyard open`, and an episode's steps in the admin."""

import re

import pytest
from django.test import Client

from mailyard.cli import main
from mailyard.runs import SavedRun
from mailyard.server.models import Origin
from mailyard.server.presence import announced
from tests.mailyard.runs.saved import edit, save
from tests.played import Played
from webmail.models import Episode


@pytest.fixture
def open_run(db, monkeypatch, capsys):
    """Runs the command on the tests' database, and gives its code and what it printed."""
    monkeypatch.setattr("mailyard.server.serving.migrate", lambda: None)
    return lambda folder: (main(["open", str(folder)]), "".join(capsys.readouterr()))


@pytest.fixture
def full(open_run, sample):
    open_run(sample)
    return Origin.objects.get(name="full").episode


def page_of(episode):
    return f"/admin/webmail/episode/{episode.pk}/change/"


def fork_of(episode, step):
    return f"/admin/webmail/episode/{episode.pk}/fork/{step}/"


def test_a_run_is_loaded_once_and_the_link_lists_it(open_run, sample, start):
    start("blank")

    first, second = open_run(sample), open_run(sample)

    assert first[0] == 0 and "5 loaded, 0 already there" in first[1]
    assert second[0] == 0 and "0 loaded, 5 already there" in second[1]
    listing = Client().get(re.search(r"8000(/sign-in/\S+)", first[1])[1], follow=True)
    assert listing.context["cl"].result_count == 5 == Episode.objects.count() - 1


def test_a_loaded_episode_gives_the_record_that_it_came_from(open_run, sample, api, tmp_path):
    open_run(sample)

    for origin in Origin.objects.all():
        again = save(api, tmp_path / "again", origin.name, Played(origin.episode))
        original = SavedRun(sample).record(f"episodes/{origin.name}")
        kept = {"state_hash", "scores", "views", "log", "answer", "blobs"}
        assert again.model_dump(include=kept) == original.model_dump(include=kept)


def test_another_state_is_not_loaded_and_another_score_is_with_a_warning(open_run, sample):
    edit(sample / "episodes/full/episode.json", lambda record: record["journal"].pop(0))
    edit(sample / "episodes/half/episode.json", lambda record: record["grade"].update(score=0.4))

    code, output = open_run(sample)

    assert code == 1 and "1 of 5 episodes could not be loaded" in output
    assert "full (failed): The replay ends in another state" in output
    assert "half (loaded): The replay gives score 0.5" in output
    assert Episode.objects.count() == 4 and not Origin.objects.filter(name="full").exists()


def test_the_admin_shows_each_step_with_its_grade_and_mail(full, operator):
    pages = [operator.get(page_of(full), {"step": step}).context for step in range(4)]

    assert [page["grade"].score for page in pages] == [0, 0.5, 1, 1]
    assert [len(page["changes"]) for page in pages] == [0, 1, 2, 2]
    assert [sum(message.folder == "Archive" for message in page["mail"]) for page in pages] == [0, 1, 2, 2]
    assert [page["answer"] for page in pages] == ["", "", "", "full"]


def test_the_admin_shows_views_and_the_log_as_text(full, operator):
    text = operator.get(page_of(full)).text

    assert "mail/search?q=subject:invoice" in text and "Run sample, episode full" in text
    assert "Two &lt;i&gt;invoices" in text and "<i>" not in text and "<b>today" not in text


@pytest.mark.parametrize("step", ["4", "-1", "x", "", "9" * 5000], ids=lambda step: step[:5])
def test_a_step_that_is_not_there_is_named(full, operator, step):
    assert "this episode has steps 0 to 3" in operator.get(page_of(full), {"step": step}).text


def test_a_fork_goes_on_from_its_step_and_leaves_the_original(full, operator):
    reply = operator.post(fork_of(full, 1), follow=True)

    fork = Played(reply.context["episode"])
    assert (fork.episode.finished, fork.grade().score) == (False, 0.5)
    fork.undo()
    assert (fork.grade().score, Played(full).grade().score) == (0, 1)


def test_a_fork_needs_a_login_a_post_and_a_step_that_exists(full, operator):
    assert Client().post(fork_of(full, 1), follow=True).status_code == 403
    assert operator.get(fork_of(full, 1)).status_code == 405
    assert "There is no step 9" in operator.post(fork_of(full, 9), follow=True).text
    assert Episode.objects.count() == 5


def test_the_link_names_the_server_that_is_running(open_run, sample, settings, tmp_path):
    settings.DATA_DIR = tmp_path

    with announced("http://127.0.0.1:8123"):
        assert "http://127.0.0.1:8123/sign-in/" in open_run(sample)[1]
