import json
from dataclasses import replace

import pytest

from graders.checks.base import Allow
from mailyard.cli import main
from tasks import registry
from tests.planted import task_of


@pytest.fixture
def audit(django_db_blocker, capsys):
    """The command needs no database of the tests' own."""

    def audit(arguments):
        with django_db_blocker.unblock():
            return main(["audit", *arguments.split()]), *capsys.readouterr()

    return audit


@pytest.fixture
def register(monkeypatch):
    def register(task):
        monkeypatch.setitem(registry._TASKS, task.id, task)
        return task.id

    return register


def test_a_sound_task_exits_with_zero(audit, register):
    task = register(replace(task_of(), tags=("mine",)))

    code, out, _ = audit("--tag mine --seeds 0")

    assert code == 0
    assert f"ok      {task}, gmail" in out and f"ok      {task}, outlook" in out
    assert "not shown: Fewer than 15 seeds" in out


def test_a_finding_exits_with_one_and_is_named_in_text_and_in_json(audit, register):
    task = register(task_of(lambda inbox: inbox.scenario(allowed=[Allow(table="outgoing")])))

    code, out, err = audit(f"--task {task} --skin outlook --seeds 3")
    json_code, printed, _ = audit(f"--task {task} --skin outlook --seeds 3 --json")

    [finding] = json.loads(printed)["findings"]
    assert (code, json_code) == (1, 1)
    assert finding == {"task": task, "skin": "outlook", "seed": 3, "rule": "stray", "evidence": finding["evidence"]}
    assert f"{task}, outlook, seed 3, stray: {finding['evidence']}" in out
    assert f"1 finding, in {task}" in err


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("--task blanc", "Did you mean 'blank'?"),
        ("--tag nothing", "No task has the tag 'nothing'"),
        ("--task quick-step --skin gmail", "has no skin 'gmail'"),
        ("--skin pine", "None of these tasks has the skin 'pine'"),
        ("--task blank --seeds 99999999999999999999", "The seed must be"),
        ("--tag core --seeds 99999999999999999999", "The seed must be"),
    ],
)
def test_a_bad_choice_is_named(audit, arguments, sentence):
    code, out, err = audit(arguments)

    assert (code, out) == (1, "")
    assert sentence in err


def test_a_missing_browser_is_an_error_and_no_finding(audit, monkeypatch):
    monkeypatch.setenv("MAILYARD_BROWSER", "no-such-browser")

    code, out, err = audit("--task easy_reply --seeds 0 --browser")

    assert (code, out) == (1, "")
    assert "MAILYARD_BROWSER" in err


@pytest.mark.heavy
def test_the_journal_of_a_browser_solution_is_audited_in_two_processes(audit):
    code, out, _ = audit("--task easy_reply --seeds 0 --browser --jobs 2 --json")

    audited = json.loads(out)["audited"]
    assert code == 0
    assert [each["skin"] for each in audited] == ["gmail", "outlook"]
    assert all(each["plays"] > 5 for each in audited)
