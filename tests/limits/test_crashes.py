"""A real server that is killed, left by a client in mid-upload, or left alone."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

import mailyard
from mailyard.errors import ApiError, MailyardError
from mailyard.isolation import python_command
from tests import postgres

pytestmark = pytest.mark.database

TOKEN = "the-token-of-this-test"
CLIENTS, ROUNDS = 4, 12
MAIL = b"From: bob@other.example\r\nSubject: Long\r\n\r\n" + b"A line of the body.\r\n" * 5000


@contextmanager
def running(folder, database, *flags):
    settings = {"MAILYARD_DATA": str(folder), "MAILYARD_TOKEN": TOKEN, "DATABASE_URL": database or ""}
    command = python_command("mailyard", "serve", "--port=0", *flags)
    with subprocess.Popen(
        command, env=os.environ | settings, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as server:
        try:
            with mailyard.connect(server.stdout.readline().split()[-1], TOKEN) as yard:
                yield server, yard
        finally:
            server.terminate()


@pytest.mark.heavy
@pytest.mark.skipif(sys.platform == "win32", reason="Needs process groups.")
def test_after_kill_9_every_acknowledged_operation_is_there_and_none_is_half_applied(tmp_path):
    database, labelled, started = postgres.URL and postgres.new_database(), [], []
    busy = threading.Semaphore(0)

    def work(client):
        with suppress(MailyardError):
            for n in count():
                # A label and a row for each message: many writes, which must come together or not at all.
                episode.perform("add_label", messages=messages, label=f"L{client}-{n}")
                labelled.append(f"L{client}-{n}")
                started.append(yard.start("easy_reply", 1).id)
                busy.release()

    with running(tmp_path, database, "--workers=2") as (server, yard), ThreadPoolExecutor(CLIENTS) as clients:
        episode = yard.start("easy_reply", 1)
        fresh = episode.state()
        messages = [message.id for message in fresh.messages]
        clients.map(work, range(CLIENTS))
        was_busy = all(busy.acquire(timeout=60) for _ in range(CLIENTS * ROUNDS))
        os.killpg(server.pid, signal.SIGKILL)
    assert was_busy

    with running(tmp_path, database, "--workers=1") as (_, yard):
        episode = yard.episode(episode.id)
        state, journal = episode.state(), episode.journal()
        done = {entry.args["label"] for entry in journal}

        assert done >= set(labelled)
        assert [entry.step for entry in journal] == list(range(1, len(done) + 1))
        for before, after in zip(fresh.messages, state.messages, strict=True):
            assert set(after.labels) == set(before.labels) | done
        assert len(state.labels) == len(fresh.labels) + len(done)
        # The resets that were under way are whole too, or not there.
        for number in range(episode.id + 1, max(started) + CLIENTS + 1):
            try:
                assert yard.episode(number).state() == fresh
            except ApiError:
                assert number not in started
        assert episode.perform("star", messages=messages)["step"] == len(done) + 1


@pytest.fixture(scope="module", params=[False, True], ids=["wsgi", "asgi"])
def either(request):
    if not request.param:
        yield request.getfixturevalue("yard")
        return
    with mailyard.serve(openenv=True, database_url=postgres.URL and postgres.new_database()) as yard:
        yield yard


def test_an_upload_that_is_cut_short_adds_nothing_and_can_be_sent_again(either):
    episode, server = either.start("blank"), urlsplit(either.url)
    control, own = f"/api/episodes/{episode.id}", urlsplit(episode.api_url).path
    uploads = {
        f"{control}/deliver": either.token,
        f"{control}/place": either.token,
        f"{control}/import": either.token,
        f"{own}upload/gmail/v1/users/me/drafts?uploadType=media": episode.api_token,
    }

    # Twice, so that every thread of the server has had one.
    for path, token in [*uploads.items()] * 2:
        head = f"POST {path} HTTP/1.1\r\nHost: {server.netloc}\r\nAuthorization: Bearer {token}\r\n"
        with socket.create_connection((server.hostname, server.port), timeout=60) as client:
            client.sendall(f"{head}Content-Length: {len(MAIL)}\r\n\r\n".encode() + MAIL[: len(MAIL) // 2])
            client.shutdown(socket.SHUT_WR)
            assert not client.recv(1000).startswith(b"HTTP/1.1 2")

    episode.deliver(MAIL)
    assert [entry.op for entry in episode.journal()] == ["deliver"]
    assert [message.text.count("A line") for message in episode.state().messages] == [5000]


@pytest.mark.heavy
def test_a_server_frees_an_idle_episode_by_itself(tmp_path):
    flags = ("--workers=2", "--idle-time=1s", "--max-episodes=1")
    with running(tmp_path, postgres.URL and postgres.new_database(), *flags) as (_, yard):
        idle = yard.start("blank")

        # Asking after the episode would keep it. Room for another shows that it has gone.
        for _ in range(20_000):
            with suppress(ApiError):
                yard.start("blank")
                break

        answer = httpx.get(idle.url, trust_env=False)
        assert answer.status_code == 410
        assert "not used for 1 second." in answer.text


@pytest.mark.heavy
def test_freeing_does_not_wait_for_a_worker(tmp_path):
    """A busy worker leaves a thread of its own almost no time. One that is suspended leaves it none."""
    with running(tmp_path, None, "--workers=1", "--idle-time=1s") as (server, yard):
        yard.start("blank")
        workers = psutil.Process(server.pid).children()
        for worker in workers:
            worker.suspend()
        try:
            with closing(sqlite3.connect(tmp_path / "mailyard.sqlite3")) as database:
                counts = (database.execute("SELECT count(*) FROM webmail_episode").fetchone() for _ in range(10**7))
                assert workers and (0,) in counts
        finally:
            for worker in workers:
                worker.resume()
