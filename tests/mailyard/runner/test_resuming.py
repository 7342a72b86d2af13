import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mailyard.errors import HarnessError
from mailyard.isolation import python_command
from mailyard.runner.agents import Noop
from mailyard.runner.turn import Outcome
from tests.evaluating import results

FLAGS = ("--task=blank", "--skin=gmail", "--seeds=0-1", "--repeats=2")
PLANNED = [(0, 1), (0, 2), (1, 1), (1, 2)]
LINES = Path("out/results.jsonl")


def played():
    return [(line["seed"], line["attempt"]) for line in results()]


@pytest.mark.heavy
@pytest.mark.skipif(sys.platform == "win32", reason="Needs a named pipe.")
def test_a_run_killed_half_way_ends_with_each_episode_once(evaluate, yard, capsys):
    os.mkfifo("third")
    waits = 'until [ "$(wc -l < out/results.jsonl)" -eq 2 ]; do :; done; exec sleep 600 > third'
    agent = f'cmd:echo >> turns; if [ "$(wc -l < turns)" -eq 3 ]; then {waits}; fi'
    command = python_command("mailyard", "eval", "--agent", agent, "--server", yard.url, "--out=out", *FLAGS)
    with subprocess.Popen(command) as run, Path("third").open():
        second_run = evaluate(agent, *FLAGS)
        run.kill()
    before = LINES.read_bytes()

    assert evaluate(agent, *FLAGS) == 0

    assert second_run == 1
    assert "Another run is writing to out" in capsys.readouterr().err
    assert played() == PLANNED
    assert before.count(b"\n") == 2 and LINES.read_bytes().startswith(before)
    assert Path("turns").read_text() == "\n" * 5
    assert all(Path("out", line["folder"], "episode.json").is_file() for line in results())


@pytest.mark.parametrize(("cut", "kept"), [(0, 4), (1, 4), (40, 3)])
def test_only_a_torn_last_line_is_played_again(evaluate, cut, kept):
    evaluate("noop", *FLAGS)
    before = results()
    os.truncate(LINES, LINES.stat().st_size - cut)

    assert evaluate("noop", *FLAGS, "--jobs=2") == 0

    assert played() == PLANNED
    assert sum(line in before for line in results()) == kept


def test_a_harness_error_is_tried_again_and_an_agents_error_is_not(evaluate, monkeypatch):
    def play(agent, assignment):
        if assignment.trial.seed:
            raise HarnessError("The endpoint is down.")
        return Outcome(stop="agent_error", error="Lost.")

    with monkeypatch.context() as patch:
        patch.setattr(Noop, "play", play)
        assert evaluate("noop", *FLAGS) == 1

    assert evaluate("noop", *FLAGS) == 0
    assert [line["stop"] for line in results()] == ["agent_error", "agent_error", "done", "done"]


def test_another_set_up_is_refused_by_name(evaluate, capsys):
    evaluate("noop", *FLAGS)
    before = LINES.read_bytes(), Path("out/run.json").read_bytes()

    for flag, sentence in {
        "--agent=cmd:true": 'agent was "noop" and is now "cmd:true"',
        "--seeds=0-2": "seeds was 0, 1 and is now 0, 1, 2",
        "--repeats=1": "repeats was 2 and is now 1",
        "--skin=outlook": "skins was gmail and is now outlook",
        "--task=easy_reply": "tasks was blank and is now blank, easy_reply",
        "--max-steps=9": "max_steps was not set and is now 9",
        "--timeout=9": "timeout was 3600.0 and is now 9.0",
        "--viewport=1024x768": 'viewport was "1280x720"',
        '--options={"split":"test"}': "options was {}",
    }.items():
        assert evaluate("noop", *FLAGS, flag) == 1
        assert sentence in capsys.readouterr().err
    assert (LINES.read_bytes(), Path("out/run.json").read_bytes()) == before


@pytest.mark.parametrize(
    ("file", "damage", "sentence"),
    [
        (LINES, lambda data: b"{\n" + data, "results.jsonl is damaged: line 1 is not JSON"),
        (LINES, lambda data: data * 2, "a line too many"),
        (Path("out/run.json"), lambda data: data[:50], "run.json is missing or damaged"),
        (Path("out/run.json"), lambda data: data.replace(b'"version": 1', b'"version": 0'), "version of blank was 0"),
    ],
)
def test_a_folder_that_does_not_fit_is_refused_and_left_alone(evaluate, capsys, file, damage, sentence):
    evaluate("noop", "--task=blank")
    file.write_bytes(damaged := damage(file.read_bytes()))

    assert evaluate("noop", "--task=blank") == 1

    assert sentence in capsys.readouterr().err
    assert file.read_bytes() == damaged


def test_a_run_that_has_no_score_yet_may_be_corrected(evaluate):
    assert evaluate("missing:play", *FLAGS) == 1

    assert evaluate("noop", *FLAGS) == 0
    assert json.loads(Path("out/run.json").read_text())["agent"] == "noop"
