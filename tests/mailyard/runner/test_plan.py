import pytest

from mailyard.errors import MailyardError
from mailyard.runner.plan import choose, plan
from mailyard.runner.suites import suite_named
from mailyard.types import Task
from tasks.registry import all_tasks

TASKS = [Task.model_validate(task, from_attributes=True) for task in all_tasks()]


def chosen(agent="noop", names=(), tags=()):
    return [task.id for task in choose(TASKS, names=names, tags=tags, skin=None, agent=agent)]


@pytest.mark.parametrize(("agent", "left_out"), [("reference", {"blank"}), ("llm", {"blank", "policy-triage-api"})])
def test_by_default_every_task_that_the_agent_can_earn_on_is_run(agent, left_out):
    assert {task.id for task in TASKS} - set(chosen(agent)) == left_out


def test_names_and_tags_add_up_and_no_task_comes_twice():
    assert chosen(names=["blank", "hard_thread"], tags=["openenv"]) == [
        "blank",
        "hard_thread",
        "easy_reply",
        "medium_triage",
    ]


def test_core_v1_is_the_core_twenty_on_each_of_their_skins():
    suite = suite_named("core-v1")

    trials = plan(suite.choose(TASKS), seeds=suite.seeds, options={})

    core = {(task.id, skin) for task in TASKS if "core" in task.tags for skin in task.skins}
    assert {(trial.task, trial.skin) for trial in trials} == core
    assert (len(suite.tasks), len({trial.name for trial in trials})) == (20, 150)


def test_a_suite_keeps_its_own_budgets_and_skins():
    suite = suite_named("core-v1")
    changed = [task.model_copy(update={"max_steps": 1, "skins": [*task.skins, "pine"]}) for task in TASKS]

    assert suite.choose(changed) == suite.choose(TASKS)


def test_a_suite_refuses_another_version_of_a_task():
    changed = [task.model_copy(update={"version": 99}) if task.id == "quick-step" else task for task in TASKS]

    with pytest.raises(MailyardError, match="needs version 1 of quick-step, and the server has version 99"):
        suite_named("core-v1").choose(changed)
