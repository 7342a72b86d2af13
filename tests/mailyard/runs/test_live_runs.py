"""A live episode is rebuilt from its triggers as data, with no generator."""

import pytest

from graders.run import Run
from mailyard.server.runs.hashing import state_hash
from tasks.registry import get_task
from tasks.scenario import Task
from tests.mailyard.runs.saved import regraded, save
from webmail.store.episodes import delete_block, fork_episode


@pytest.fixture(params=["live-bounce", "live-rule", "live-shared-queue"])
def solved(request, start, monkeypatch):
    played = start(request.param)
    world, scenario = get_task(request.param).generate(0, played.episode.skin, {})
    world.seeding()
    monkeypatch.delattr(Task, "generate")
    scenario.routes[1](played)
    return played


def test_a_replay_reaches_the_same_state(solved):
    step, expected = solved.episode.step, state_hash(Run.of(solved.episode))
    solved.do("refresh")

    assert state_hash(Run.of(fork_episode(solved.episode, step))) == expected


def test_it_is_regraded_from_its_folder_alone(api, tmp_path, solved):
    solved.do("finish")
    save(api, tmp_path, "live", solved)
    delete_block(solved.episode)
    delete_block(solved.episode.template)

    assert regraded(tmp_path) == {"live": 1}
