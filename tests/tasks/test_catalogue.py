from tasks.registry import all_tasks
from tests.catalogue import FILE, catalogue


def test_the_catalogue_is_up_to_date():
    assert FILE.read_text(encoding="utf-8") == catalogue(), "docs/tasks.md is stale. Run `make catalogue`."


def test_the_catalogue_has_each_task_once():
    text = catalogue()

    assert {text.count(f"| `{task.id}` |") for task in all_tasks()} == {1}
