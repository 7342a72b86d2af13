import subprocess
import sys
from pathlib import Path

import pytest

from mailyard.runner import functions
from mailyard.runner.turn import Assignment


@pytest.mark.parametrize(
    ("function", "given"),
    [
        (lambda page, instruction: instruction, "Sort it"),
        (lambda page, instruction, *, api_token, api_url: (api_url, api_token), ("http://127.0.0.1/api/", "secret")),
    ],
)
def test_a_function_gets_the_api_only_if_it_asks(monkeypatch, function, given):
    monkeypatch.setattr(functions, "prefer_users_packages", lambda: None)
    monkeypatch.setattr(functions.pkgutil, "resolve_name", lambda name: function)
    assignment = Assignment.model_construct(
        instruction="Sort it", api_url="http://127.0.0.1/api/", api_token="secret", folder=Path()
    )

    assert functions.load("agent:play")(None, assignment) == given


def test_a_users_tasks_folder_wins_over_a_second_copy_of_mailyard(tmp_path):
    for name in ("tasks/mine.py", "copy/tasks/__init__.py", "copy/mailyard/isolation.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    code = "import sys, mailyard.isolation as it; sys.path.append('copy'); it.prefer_users_packages()\n"

    subprocess.run([sys.executable, "-P", "-c", code + "import tasks.mine"], cwd=tmp_path, check=True)


def test_a_module_that_hangs_as_it_is_imported_stops_the_run(evaluate, monkeypatch, capsys):
    monkeypatch.setattr("mailyard.runner.agents.LEAST_SECONDS_TO_LOAD", 0)
    Path("stuck.py").write_text("import threading\nthreading.Event().wait()")

    assert evaluate("stuck:play", "--task=blank", "--timeout=0.5") == 1
    assert "'stuck:play' and its browser were not ready after 0.5 seconds" in capsys.readouterr().err
