import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from mailyard.server.collector import collect
from mailyard.server.models import OpenEnvSession
from mailyard.server.openenv import sessions
from mailyard.server.openenv.classifying import TITLES
from tests.played import STRANGER
from webmail.durations import parse_duration
from webmail.errors import Gone
from webmail.models import Episode, Expired, Message
from webmail.store import expiry

EXPIRED = "This episode has expired: it was not used for 2 hours. Start a new one."
VISITS = {
    "page": lambda front: front.page("mail/inbox"),
    "control": lambda front: front.control("state"),
    "gmail": lambda front: front.gmail("profile"),
    "tools": lambda front: front.tools(),
}


@pytest.fixture(autouse=True)
def idle_time(settings):
    settings.IDLE_SECONDS = 7200


@pytest.fixture
def played(world, build):
    world.add_mail(world.letter(STRANGER, "Hello"))
    return build()


def test_an_idle_episode_is_freed_and_every_front_says_so(played, fronts, later):
    later(hours=2, minutes=2)

    collect()

    assert not Episode.objects.exists()
    assert not Message.of(played.episode).exists()
    for status, sentence in [*(visit(fronts(played)) for visit in VISITS.values()), fronts(played).form("log")]:
        assert status == 410
        assert EXPIRED in sentence


@pytest.mark.parametrize("front", VISITS)
def test_reading_through_any_front_keeps_an_episode(played, fronts, later, front):
    later(hours=1)
    assert VISITS[front](fronts(played))[0] == 200
    later(hours=2)

    collect()

    assert Episode.objects.exists()


def test_use_is_written_down_only_now_and_then(played, later):
    later(minutes=5)

    with CaptureQueriesContext(connection) as queries:
        for _ in range(20):
            expiry.episode_at(played.episode.token)

    assert sum(query["sql"].startswith("UPDATE") for query in queries) == 1


def test_an_episode_used_just_after_it_was_found_idle_stays(played, later):
    later(hours=3)
    since = expiry.idle_since()
    [number] = expiry.idle_episodes(since)

    expiry.episode_at(played.episode.token)

    assert not expiry.expire_episode(number, since)


def test_nothing_expires_if_the_idle_time_is_never(played, settings, later):
    settings.IDLE_SECONDS = parse_duration("never")
    later(days=1000)

    collect()

    assert Episode.objects.exists()


@pytest.mark.parametrize("task", ["easy_reply", str(next(iter(TITLES)))])
def test_an_idle_openenv_session_expires_and_one_in_use_stays(db, later, task):
    idle, used = (sessions.reset({"task_id": task}, over_http=True).session_id for _ in range(2))
    later(hours=1)
    sessions.state(used)
    later(hours=1, minutes=5)

    collect()

    assert [session.key for session in OpenEnvSession.objects.all()] == [used]
    with pytest.raises(Gone, match=EXPIRED):
        sessions.step(idle, {})


def test_only_the_latest_expiries_are_remembered(db, monkeypatch):
    monkeypatch.setattr(expiry, "REMEMBERED_EXPIRIES", 1)
    expiry.remember_expired(*"abcde")

    collect()

    assert sorted(Expired.objects.values_list("name", flat=True)) == ["c", "d", "e"]


@pytest.mark.parametrize(("text", "seconds"), [("90s", 90), ("30m", 1800), (" 24H", 86_400), ("7d", 604_800)])
def test_an_idle_time_is_read_with_its_unit(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["", "24", "0s", "-1h", "1.5h", "1h30m", "9" * 20 + "d"])
def test_any_other_idle_time_is_refused_with_examples(text):
    with pytest.raises(ValueError, match="not a time like 90s"):
        parse_duration(text)
