"""The test split has wording of its own, in every task."""

import re
from functools import cache

import pytest

from tasks.registry import all_tasks, get_task
from tasks.world.wording import BANKS, TEST_EVERY, bank, wording

SHORTEST = 30
"""Shorter runs of text are names and stock phrases, which the splits may share."""


def texts(value):
    if isinstance(value, dict | list):
        return [text for item in (value.values() if isinstance(value, dict) else value) for text in texts(item)]
    return [value] if isinstance(value, str) else []


@cache
def held_out():
    """The longest run without a slot in each text of the test split."""
    names = [path.relative_to(BANKS).with_suffix("").as_posix() for path in BANKS.rglob("*.toml")]
    lists = [(name, key) for name in names for key, value in bank(name).items() if isinstance(value, list)]
    lists = [(name, key) for name, key in lists if len(bank(name)[key]) >= TEST_EVERY]
    train, test = (texts([wording(name, key, split) for name, key in lists]) for split in ("train", "test"))
    runs, shared = {max(re.split(r"\{[^{}]*\}|\n", text), key=len) for text in test}, "\n".join(train)
    return sorted(run for run in runs if len(run) >= SHORTEST and run not in shared)


def held_out_in(task, seed, split):
    world, scenario = get_task(task).generate(seed, get_task(task).skins[0], {"split": split})
    files = [payload.data.decode(errors="replace") for payload in world.seeding().payloads if payload.size < 10_000]
    written = [scenario.instruction, *files, *(f"{mail.subject}\n{mail.letter.text}" for mail in world.mail)]
    everything = "\n".join({line for text in written for line in text.splitlines()})
    return [run for run in held_out() if run in everything]


@pytest.mark.parametrize("task", [task.id for task in all_tasks() if task.id != "blank"])
def test_the_test_split_has_wording_that_the_train_split_never_uses(task):
    assert held_out_in(task, 1, "test")
    assert held_out_in(task, 1, "train") == held_out_in(task, 2, "train") == []
