import asyncio
import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import pytest

import mailyard
from mailyard import async_client
from tests import postgres
from tests.examples import run_example
from tests.mailyard.test_client import LETTER


def run(coroutine):
    """Playwright's session fixture keeps an event loop running in the test's own thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.mark.parametrize(
    ("plain", "twin"), [(mailyard.Yard, mailyard.AsyncYard), (mailyard.Episode, mailyard.AsyncEpisode)]
)
def test_the_async_client_has_the_same_methods_with_the_same_arguments(plain, twin):
    def methods(client):
        return {name: inspect.signature(each).parameters for name, each in vars(client).items() if name[0] != "_"}

    assert methods(twin) == methods(plain)
    assert all(inspect.iscoroutinefunction(getattr(twin, name)) for name in methods(twin))


def test_each_async_method_does_what_its_namesake_does(yard):
    async def play():
        async with mailyard.connect_async(yard.url, yard.token) as twin:
            assert await twin.tasks() == yard.tasks()
            episode = await twin.start("blank", 2, "outlook", {"zone": "Asia/Tokyo"})
            ids = await episode.deliver(LETTER)
            await episode.place(LETTER, folder="Old", labels=["Food"], date=episode.now, read=True, starred=True)
            await episode.perform("archive", messages=ids)
            assert await episode.log(text="Done") == 3
            assert await episode.advance_clock(60) >= episode.now + timedelta(minutes=1)
            fork = await episode.fork(1)
            assert [message.folder for message in (await fork.state()).messages] == ["Inbox"]
            await fork.delete()
            with pytest.raises(mailyard.ApiError, match=f"no episode {fork.id}"):
                await twin.request("GET", f"episodes/{fork.id}")
            assert await episode.finish("42") == await episode.grade()
            return await twin.episode(episode.id), await episode.state(), await episode.journal()

    episode, state, journal = run(play())

    assert (episode.skin, episode.answer, episode.now.utcoffset()) == ("outlook", "42", timedelta(hours=9))
    assert [(each.folder, each.labels, each.read, each.starred) for each in state.messages] == [
        ("Archive", [], False, False),
        ("Old", ["Food"], True, True),
    ]
    assert journal == yard.episode(episode.id).journal()


@pytest.mark.heavy
def test_64_simultaneous_first_resets_of_a_seed_give_identical_states(yard):
    async def reset():
        async with mailyard.serve_async(workers=3, database_url=postgres.URL and postgres.new_database()) as busy:
            episodes = await asyncio.gather(*(busy.start("policy-triage", seed=6464) for _ in range(64)))
            states = await asyncio.gather(*(episode.state() for episode in episodes))
        async with mailyard.connect_async(busy.url, busy.token) as stopped:
            with pytest.raises(mailyard.MailyardError, match="did not answer"):
                await stopped.tasks()
        return episodes, states

    episodes, states = run(reset())

    alone = yard.start("policy-triage", seed=6464)
    assert len({episode.url for episode in episodes}) == 64
    assert {episode.instruction for episode in episodes} == {alone.instruction}
    assert states[0].messages
    assert states == [alone.state()] * 64


def test_a_server_whose_start_was_cancelled_is_stopped(yard, monkeypatch):
    starting, may_start, events = threading.Event(), threading.Event(), []

    @contextmanager
    def slow_server():
        starting.set()
        may_start.wait()
        events.append("started")
        yield yard
        events.append("stopped")

    async def use():
        async with mailyard.serve_async():
            events.append("used")

    async def cancel():
        task = asyncio.create_task(use())
        await asyncio.to_thread(starting.wait)
        task.cancel()
        may_start.set()
        with pytest.raises(asyncio.CancelledError):
            await task

    monkeypatch.setattr(async_client, "serve", slow_server)
    run(cancel())

    assert events == ["started", "stopped"]


@pytest.mark.heavy
def test_the_manuals_example_tells_harm_from_idleness(tmp_path):
    rewards = json.loads(run_example("async-client", tmp_path))

    assert len(rewards) == 4
    assert rewards[0] == 0 > rewards[3]
