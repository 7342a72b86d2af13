"""What must hold for each task on each of its skins."""

import pytest

from tasks.reference import solve
from tasks.registry import all_tasks
from tasks.scenario import Api

CASES = [(task.id, skin) for task in all_tasks() for skin in task.skins]
every_task = pytest.mark.parametrize(("task", "skin"), CASES)


@every_task
def test_an_untouched_mailbox_scores_exactly_zero(start, task, skin):
    for seed in range(3):
        grade = start(task, seed, skin).grade()

        assert (grade.raw_score, grade.success) == (0, False)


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
