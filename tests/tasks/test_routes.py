"""That each route succeeds is tested for every task. This is about their being different."""

import pytest

from tasks.registry import all_tasks
from tests.large_tasks import heavy_if_large
from webmail.models import Entry

CORE = [(task.id, skin) for task in all_tasks() if "core" in task.tags for skin in task.skins]


@pytest.mark.parametrize(("task", "skin"), heavy_if_large(CORE))
def test_a_core_task_has_a_second_route_with_other_operations(start, task, skin):
    journals = []
    for route in (0, 1):
        played = start(task, 1, skin)
        played.follow(route)
        journals.append([(entry.op, entry.args) for entry in played.rows(Entry)])

    assert journals[0] != journals[1]
