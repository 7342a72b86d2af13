import json
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import mailyard
from mailyard import browser
from mailyard.isolation import python_command
from mailyard.runner.agents import Noop
from mailyard.runner.turn import Outcome
from tests.evaluating import results
from tests.examples import find_example, run_outside

CONTRACT = {
    *("task", "version", "skin", "seed", "options", "attempt", "episode_id", "steps", "seconds", "error", "stop"),
    *("score", "raw_score", "progress", "success", "interfaces", "flags", "checks", "penalties"),
}

FUNCTION = """
import os
from tasks.mine import NAME

def play(page, instruction):
    print("thinking")
    turn = len(os.listdir("turns"))
    open(f"turns/{turn}", "w").close()
    if turn == 0:
        row = page.get_by_role("list", name="Conversations").get_by_role("listitem").first
        row.hover()
        row.get_by_role("button", name="Delete").click()
        raise ValueError("out of [/ideas]")
    if turn == 1:
        os._exit(3)
    cookies = page.context.cookies()
    page.context.add_cookies([{"name": "seen", "value": "yes", "url": page.url}])
    return {
        "name": NAME,
        "instruction": instruction,
        "viewport": page.viewport_size,
        "cookies": cookies,
        "settings": os.environ["DJANGO_SETTINGS_MODULE"],
        "token": os.environ.get("MAILYARD_TOKEN"),
    }

def no_page(instruction): ...

async def asynchronous(page, instruction): ...
"""

COMMAND = """
import json, os, sys, httpx
httpx.post(os.environ["MAILYARD_URL"] + "done", json={"answer": "seven"}, trust_env=False).raise_for_status()
json.dump(dict(os.environ), open("environment.json", "w"))
"""


@pytest.fixture(autouse=True)
def agents(tmp_path):
    (tmp_path / "turns").mkdir()
    (tmp_path / "agent.py").write_text(FUNCTION)
    (tmp_path / "command.py").write_text(COMMAND)


@pytest.mark.heavy
def test_noop_scores_zero_on_every_task_and_skin_of_a_tag(evaluate, yard, capsys):
    assert evaluate("noop", "--tag", "core", "--seeds", "3", "--jobs", "2") == 0

    wanted = [(task.id, skin) for task in yard.tasks() if "core" in task.tags for skin in sorted(task.skins)]
    assert [(line["task"], line["skin"]) for line in results()] == wanted
    assert all(line.keys() >= CONTRACT for line in results())
    assert {(line["score"], line["steps"], line["stop"], line["error"]) for line in results()} == {(0, 0, "done", None)}
    assert "0.000" in capsys.readouterr().out


@pytest.mark.heavy
def test_the_reference_scores_one_on_a_server_of_its_own(evaluate, tmp_path):
    flags = ("--agent=reference", "--task=large-attachment-filter", "--skin=gmail", "--seeds=0-1", "--jobs=2")
    theirs = {"MAILYARD_DATA": str(tmp_path / "data"), "PYTHONPATH": str(tmp_path), "DATABASE_URL": ""}

    subprocess.run(python_command("mailyard", "eval", *flags), env=os.environ | theirs, check=True)

    [folder] = Path("runs").iterdir()
    assert [(line["seed"], line["score"], line["success"]) for line in results(folder)] == [(0, 1, True), (1, 1, True)]


@pytest.mark.heavy
def test_a_function_that_crashes_is_graded_on_what_it_left_and_the_run_goes_on(evaluate, yard):
    assert (
        evaluate(
            "agent:play",
            "--task",
            "large-attachment-filter",
            "--skin",
            "gmail",
            "--seeds",
            "0-3",
            "--viewport=1024x768",
        )
        == 0
    )

    raised, died, _, last = results()
    assert (raised["stop"], raised["error"], raised["steps"]) == ("agent_error", "ValueError: out of [/ideas]", 1)
    assert raised["raw_score"] < 0
    assert (died["stop"], died["score"]) == ("agent_error", 0)
    assert "code 3" in died["error"]
    assert Path("out/episodes/large-attachment-filter-gmail-1-1/agent.log").read_text() == "thinking\n"
    assert {Image.open(Path("out", line["folder"], "final.png")).size for line in results()} == {(1024, 768)}
    assert json.loads(Path("out/run.json").read_text())["versions"]["browser"] == last["browser"] is not None
    assert last["stop"] == "done"
    assert json.loads(last["answer"]) == {
        "name": "mine",
        "instruction": yard.episode(last["episode_id"]).instruction,
        "viewport": {"width": 1024, "height": 768},
        "cookies": [],
        "settings": "their.settings",
        "token": None,
    }


def test_a_command_gets_its_episode_and_never_the_control_token(evaluate, yard):
    assert evaluate(f'cmd:"{sys.executable}" command.py', "--task", "blank", "--skin", "gmail") == 0

    [line] = results()
    episode = yard.episode(line["episode_id"])
    environment = json.loads(Path("environment.json").read_text())
    assert {name: value for name, value in environment.items() if name.startswith("MAILYARD_")}.items() >= {
        ("MAILYARD_URL", episode.url),
        ("MAILYARD_INSTRUCTION", episode.instruction),
        ("MAILYARD_MAX_STEPS", "50"),
        ("MAILYARD_VIEWPORT", "1280x720"),
        ("MAILYARD_API_URL", episode.api_url),
        ("MAILYARD_API_TOKEN", episode.api_token),
    }
    assert yard.token not in str(environment)
    assert "MAILYARD_DATA" not in environment
    assert (line["stop"], line["answer"]) == ("done", "seven")


def test_a_command_that_fails_is_still_graded(evaluate):
    assert evaluate("cmd:exit 4", "--task", "blank", "--skin", "gmail") == 0

    [line] = results()
    assert (line["stop"], line["score"], line["error"]) == ("agent_error", 0, "The command ended with code 4.")


@pytest.mark.skipif(sys.platform == "win32", reason="Needs signals and a named pipe.")
@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_stopping_a_run_stops_what_its_command_started_and_records_no_score(evaluate, yard, how):
    os.mkfifo("alive")
    agent = f'cmd:"{sys.executable}" -c "import signal; signal.pause()" > alive; true'
    flags = ("--agent", agent, "--task=blank", "--seeds=0-2", "--server", yard.url, "--out=out")

    with subprocess.Popen(python_command("mailyard", "eval", *flags)) as run, Path("alive").open() as alive:
        getattr(run, how)()

        assert select.select([alive], [], [], 60)[0], "The agent still holds the pipe."
    assert results() == []


def test_a_failure_of_the_harness_is_an_error_and_not_a_zero(evaluate, monkeypatch, capsys):
    finish = mailyard.Episode.finish
    monkeypatch.setattr(mailyard.Episode, "finish", lambda episode, answer: episode.delete() or finish(episode, answer))

    assert evaluate("noop", "--task", "blank", "--skin", "gmail") == 1

    [line] = results()
    assert line.keys() >= CONTRACT
    assert (line["stop"], line["score"], line["success"]) == ("harness_error", None, None)
    assert "no episode" in line["error"]
    assert "0.000" not in capsys.readouterr().out


def test_an_answer_that_is_too_long_is_the_agents_error(evaluate, monkeypatch):
    monkeypatch.setattr(Noop, "play", lambda agent, assignment: Outcome(answer="a" * 100_001))

    assert evaluate("noop", "--task=blank", "--skin=gmail") == 0

    [line] = results()
    assert (line["stop"], line["score"], line["answer"]) == ("agent_error", 0, None)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("example", "agent"), [("function-agent", "my_agent:play"), ("command-agent", "cmd:python my_agent.py")]
)
def test_the_manuals_agents_run_in_a_users_folder(tmp_path, example, agent):
    (tmp_path / "my_agent.py").write_text(find_example(example).code)
    flags = ("--agent", agent, "--task=large-attachment-filter", "--out=out")

    run = run_outside(python_command("mailyard", "eval", *flags), tmp_path)

    assert run.returncode == 0, run.stderr
    [line] = results(tmp_path / "out")
    assert (line["stop"], line["steps"], line["answer"]) == ("done", 1, "I archived the newest conversation.")
    assert (tmp_path / "out" / "report.html").is_file()


def test_a_window_needs_a_full_browser_and_a_display(evaluate, monkeypatch, capsys):
    monkeypatch.setattr(browser.sys, "platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)

    for program, sentence in (("chromium-headless-shell", "can't show a window"), ("chromium", "no display")):
        monkeypatch.setattr(browser, "find", lambda headed, program=program: program)
        assert evaluate("reference", "--headed") == 1
        assert sentence in capsys.readouterr().err

    monkeypatch.setenv("DISPLAY", ":0")
    assert browser.launch_options(headed=True)["headless"] is False


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("refrence", "There is no agent 'refrence'"),
        ("cmd:", "has no command"),
        ("missing:play", "No module named 'missing'"),
        ("agent:no_page", "function of (page, instruction)"),
        ("agent:asynchronous", "is async"),
        ("noop --task blnak", "Did you mean 'blank'?"),
        ("noop --task blank --skin pine", "has no skin 'pine'"),
        ("noop --skin pine", "No task has the skin 'pine'"),
        ("noop --tag croe", "No task has the tag 'croe'"),
        ("noop --suite core", "The suites are: core-v1"),
        ("noop --suite core-v1 --seeds 0", "--seeds would change what the suite core-v1 fixes"),
        ("noop --suite core-v1 --max-steps 5", "--max-steps would change"),
        ("noop --suite core-v1 --viewport 1920x1080", "--viewport would change"),
        ("noop --suite core-v1 --skin gmail", "--skin would change"),
        ("noop --observation tree", "is for the llm agent"),
        ("noop --headed", "doesn't use"),
        ("noop --ray 127.0.0.1:1", "--server doesn't go with --ray"),
        ("noop --repeats 2000000", "a run takes from 1 to"),
        ("noop --out agent.py", "Cannot write results"),
    ],
)
def test_a_run_that_cannot_start_says_why_and_records_nothing(evaluate, capsys, arguments, sentence):
    assert evaluate(*arguments.split()) == 1

    assert sentence in capsys.readouterr().err
    assert not Path("out/results.jsonl").exists() or not results()
