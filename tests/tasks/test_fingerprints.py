from dataclasses import replace

import pytest

from tasks.registry import all_tasks, get_task
from tasks.world.wording import bank
from tests.fingerprints import fingerprint, recorded


def test_no_task_has_changed_under_its_version():
    found = {task.id: fingerprint(task) for task in all_tasks()}

    assert found == recorded(), "Raise the version of each task that changed, then run `make fingerprints`."


@pytest.mark.parametrize(
    "change",
    [
        lambda world, scenario: replace(scenario, instruction="Do something else."),
        lambda world, scenario: replace(scenario, checks=()),
        lambda world, scenario: (world.add_label("Another"), scenario)[1],
        lambda world, scenario: (
            setattr(world.mail[0], "letter", replace(world.mail[0].letter, text="Other words.")),
            scenario,
        )[1],
    ],
    ids=["instruction", "checks", "rows", "text"],
)
def test_a_fingerprint_notices_a_change(change):
    task = get_task("easy_reply")

    assert fingerprint(replace(task, build=lambda world: change(world, task.build(world)))) != fingerprint(task)


def test_a_fingerprint_notices_any_entry_of_a_list_of_wording(monkeypatch):
    task, offers = get_task("live-agree-day"), bank("live")["offers"]
    found = {fingerprint(task)["fingerprint"]}

    for edited in offers:
        monkeypatch.setitem(bank("live"), "offers", [text + " Thanks." * (text is edited) for text in offers])
        found.add(fingerprint(task)["fingerprint"])

    assert len(found) == len(offers) + 1
