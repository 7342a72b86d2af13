"""What must hold for each task on each of its skins."""

import pytest

from tasks.loader import template_of
from tasks.reference import solve
from tasks.registry import all_tasks, get_task
from tasks.scenario import Api
from tests.large_tasks import heavy_if_large
from tests.played import Played
from webmail.store.episodes import freeze, start_episode

CASES = [(task.id, skin) for task in all_tasks() for skin in task.skins]
every_task = pytest.mark.parametrize(("task", "skin"), heavy_if_large(CASES))


@every_task
def test_an_untouched_mailbox_scores_exactly_zero_and_every_route_succeeds(db, task, skin):
    world, scenario = get_task(task).generate(2, skin, {})
    template = freeze(*template_of(get_task(task), world, scenario))

    untouched = Played(start_episode(template)).grade()

    assert (untouched.raw_score, untouched.success) == (0, False)
    assert len(scenario.routes) >= (2 if "core" in get_task(task).tags else task != "blank")
    for number, route in enumerate(scenario.routes, start=1):
        played = Played(start_episode(template), by=scenario.interface or "page")
        played.do("finish", answer=route(played) or "")
        assert played.grade().success, (f"route {number}", played.grade())


@pytest.mark.heavy
@pytest.mark.parametrize(("task", "skin"), [case for case in CASES if case[0] != "blank"])
def test_the_reference_solution_succeeds_in_a_browser(start, show, live_server, task, skin):
    played = start(task, 1, skin)
    api = Api(live_server.url + played.url("api/"), played.episode.api_token)

    played.do("finish", answer=solve(show(played), task, 1, skin, api=api) or "")

    assert played.grade().success, played.grade()


@pytest.mark.parametrize("skin", [skin for task, skin in CASES if task == "policy-triage"])
def test_two_episodes_of_a_seed_give_the_same_pixels_and_another_seed_does_not(start, show, skin):
    first, second, other = (show(start("policy-triage", seed, skin)).screenshot() for seed in (4, 4, 5))

    assert first == second != other
