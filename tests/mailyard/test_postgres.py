"""Several servers on one PostgreSQL, each with a data folder of its own, as on separate machines."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

import mailyard
from mailyard.isolation import python_command
from tests import postgres

pytestmark = [pytest.mark.database, pytest.mark.skipif(not postgres.URL, reason="Run `make test-postgres`.")]

TOKEN = "the-token-that-the-servers-share"
TASK = "policy-triage"


@pytest.fixture(scope="module")
def database():
    return postgres.new_database()


@pytest.fixture(scope="module")
def greetings(database, tmp_path_factory):
    """The URL and the sign-in link of each of three servers, which start at once on an empty database."""
    command = python_command("mailyard", "serve", "--port=0", "--workers=1")
    shared = os.environ | {"DATABASE_URL": database, "MAILYARD_TOKEN": TOKEN}
    with ExitStack() as stack:
        servers = []
        for _ in range(3):
            environment = shared | {"MAILYARD_DATA": str(tmp_path_factory.mktemp("machine"))}
            servers.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
            stack.enter_context(servers[-1])
            stack.callback(servers[-1].terminate)
        words = [[server.stdout.readline().split() for _ in range(3)] for server in servers]
        assert all(running for running, _, _ in words), "A server did not start."
        yield [(running[-1], sign_in[-1]) for running, _, sign_in in words]


@pytest.fixture
def yards(greetings):
    with ExitStack() as stack:
        yield [stack.enter_context(mailyard.connect(url, TOKEN)) for url, _ in greetings]


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_first_resets_of_a_seed_on_all_servers_at_once_give_one_state(yards):
    episodes = at_once([lambda yard=yard: yard.start(TASK, seed=71) for yard in yards * 4])

    assert len({episode.id for episode in episodes}) == 12
    assert all(episode.state() == episodes[0].state() for episode in episodes)


def test_operations_through_all_servers_at_once_each_take_a_step_of_one_episode(yards):
    episode = yards[0].start(TASK)
    labels = {f"Label {n}": yard.episode(episode.id) for n, yard in enumerate(yards * 4)}

    at_once([lambda name=name: labels[name].perform("create_label", name=name) for name in labels])

    assert [entry.step for entry in episode.journal()] == list(range(1, 13))
    assert {label["name"] for label in episode.state().labels} >= set(labels)
    assert yards[1].episode(episode.id).finish() == yards[2].episode(episode.id).grade()


def test_the_link_of_one_server_signs_in_at_the_next_and_the_third_knows_the_visitor(greetings):
    (first, link), (second, _), (third, _) = greetings

    with httpx.Client(follow_redirects=True, trust_env=False) as person:
        refused = person.get(f"{third}/admin/")
        person.get(link.replace(first, second))
        admin = person.get(f"{third}/admin/")

    assert refused.status_code == 403
    assert (admin.status_code, admin.url.path) == (200, "/admin/")
    assert TOKEN not in link


def test_a_server_goes_on_after_the_database_drops_its_connections(yards, database):
    import psycopg

    episode = yards[0].start(TASK)
    before = episode.state()
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    with psycopg.connect(database) as connection:
        assert connection.execute(f"SELECT pg_terminate_backend(pid, 60000) {others}").fetchall()

    assert episode.state() == before


@pytest.mark.heavy
def test_every_task_starts_and_is_graded_as_on_sqlite(yards):
    with mailyard.serve() as on_sqlite:
        for task in on_sqlite.tasks():
            here, there = on_sqlite.start(task.id), yards[0].start(task.id)

            assert here.state() == there.state(), task.id
            assert here.grade() == there.grade(), task.id
