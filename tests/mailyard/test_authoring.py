"""The manual's own task, used as a newcomer would, in a project that has a package called `tasks`."""

import json
import re
import sys

import pytest

import mailyard
from tests.examples import ROOT, run_outside

MANUAL = (ROOT / "docs" / "writing-tasks.md").read_text(encoding="utf-8")
(SOURCE,) = re.findall(r"<!-- file: my_tasks.py -->\n```python\n(.*?)```", MANUAL, re.DOTALL)


def save(path, source=SOURCE):
    path.parent.mkdir(exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path


def test_the_file_is_short_and_has_one_import():
    assert len(SOURCE.splitlines()) < 60
    assert re.findall(r"^\s*(?:from|import) (\S+)", SOURCE, re.MULTILINE) == ["mailyard.authoring"]


def test_every_check_and_class_that_the_manual_names_can_be_imported():
    from mailyard import authoring

    assert set(re.findall(r"[`\[]([A-Z][a-z]+(?:[A-Z][a-z]+)*)[`(]", MANUAL)) <= set(authoring.__all__)


@pytest.mark.heavy
def test_the_audit_finds_nothing_in_it(tmp_path):
    save(tmp_path / "my_tasks.py")

    done = run_outside(["mailyard", "audit", "--tasks", "my_tasks.py", "--jobs", "2", "--json"], tmp_path)

    assert done.returncode == 0, done.stdout + done.stderr
    audited = [(audit["task"], audit["skin"], audit["not_shown"]) for audit in json.loads(done.stdout)["audited"]]
    assert audited == [("archive-paid", "gmail", []), ("archive-paid", "outlook", [])]


@pytest.mark.heavy
def test_reference_solves_it_from_the_users_own_package_and_says_where_there_is_no_solution(tmp_path):
    save(tmp_path / "tasks" / "paid.py")
    save(tmp_path / "tasks" / "bare.py", SOURCE.replace("archive-paid", "bare").replace("solve=solve,", ""))
    save(tmp_path / "tasks" / "broken.py", SOURCE + "def (")
    command = [sys.executable, "-m", "mailyard", "eval", "--tasks", "tasks/", "--agent", "reference", "--out", "run"]

    done = run_outside(command, tmp_path)

    results = [json.loads(line) for line in (tmp_path / "run" / "results.jsonl").read_text().splitlines()]
    assert [(result["task"], result["score"]) for result in results] == [("archive-paid", 1)] * 2 + [("bare", None)] * 2
    assert "The task bare has no reference solution" in results[-1]["error"]
    assert "broken.py, line" in done.stderr


@pytest.mark.heavy
def test_a_running_server_shows_an_edit_and_a_fault(tmp_path):
    file = save(tmp_path / "my_tasks.py")
    with mailyard.serve(tasks=file) as yard:
        assert yard.start("archive-paid").instruction.startswith("Archive the")

        save(file, SOURCE.replace("Archive the", "Put away the"))
        assert yard.start("archive-paid").instruction.startswith("Put away the")

        save(file, SOURCE.replace('"archived", 1,', '"archived", 0.5,'))
        with pytest.raises(mailyard.ApiError, match=r"my_tasks.py, line 6: .* add up to 0.5"):
            yard.start("archive-paid")


@pytest.mark.parametrize(("first", "error"), [("", ""), ("import tasks; ", "can't share a process")])
def test_importing_the_file_directly_works_or_says_why_not(tmp_path, first, error):
    save(tmp_path / "my_tasks.py")

    done = run_outside([sys.executable, "-c", f"{first}import my_tasks"], tmp_path)

    assert bool(done.returncode) == bool(error), done.stderr
    assert error in done.stderr
