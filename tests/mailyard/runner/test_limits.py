import json
import sys
from pathlib import Path

import pytest

from mailyard.runner import limits
from mailyard.runner.agents import Noop
from mailyard.runner.turn import Outcome
from mailyard.types import JournalEntry
from tests.evaluating import results

TASK = ("--task=large-attachment-filter",)

STUBBORN = """
import os, signal, sys, threading, httpx

def hang(seconds):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with open("late.part", "w") as file:
        file.write(str(seconds))
    os.replace("late.part", "late")
    threading.Event().wait()

def delete(page):
    row = page.get_by_role("list", name="Conversations").get_by_role("listitem").first
    row.hover()
    row.get_by_role("button", name="Delete").click()
    page.locator("html:not([data-busy])").wait_for(state="attached")

def once(page, instruction):
    if not os.path.exists("late"):
        delete(page)
        hang(3600)

def thrice(page, instruction):
    for _ in range(3):
        delete(page)
    hang(0)

if __name__ == "__main__":
    if sys.argv[1] == "done":
        httpx.post(os.environ["MAILYARD_URL"] + "done", json={"answer": "seven"}, trust_env=False)
    hang(3600)
"""


@pytest.fixture
def stubborn(tmp_path, monkeypatch):
    """Agents that hang and ignore SIGTERM. The runner's clock stands still until one of them moves it."""
    (tmp_path / "stubborn.py").write_text(STUBBORN)
    late = tmp_path / "late"
    monkeypatch.setattr(limits, "monotonic", lambda: int(late.read_text()) if late.exists() else 0)


@pytest.mark.heavy
def test_a_function_that_hangs_is_graded_on_what_it_left_and_the_run_goes_on(evaluate, stubborn):
    assert evaluate("stubborn:once", *TASK, "--seeds=0-1") == 0

    hung, following = results()
    assert (hung["stop"], hung["steps"], following["stop"]) == ("timeout", 1, "done")
    assert hung["raw_score"] < 0
    assert Path("out", hung["folder"], "final.png").is_file()


@pytest.mark.heavy
@pytest.mark.parametrize(("does", "stop", "answer"), [("nothing", "timeout", None), ("done", "done", "seven")])
def test_a_command_that_hangs_is_killed(evaluate, stubborn, does, stop, answer):
    assert evaluate(f'cmd:"{sys.executable}" stubborn.py {does}', "--task=blank", "--skin=gmail") == 0

    [line] = results()
    assert (line["stop"], line["answer"], line["score"]) == (stop, answer, 0)


@pytest.mark.heavy
def test_an_agent_past_its_steps_is_stopped(evaluate, stubborn):
    assert evaluate("stubborn:thrice", *TASK, "--max-steps=2") == 0

    [line] = results()
    assert (line["stop"], line["steps"]) == ("max_steps", 2)


@pytest.mark.parametrize(("limit", "stop", "answer"), [(2, "max_steps", None), (3, "done", "all three")])
def test_only_the_steps_within_the_limit_are_graded_and_saved(evaluate, yard, monkeypatch, limit, stop, answer):
    start, started = type(yard).start, []

    def play(agent, assignment):
        [episode] = started
        inbox = [message.id for message in episode.state().messages if message.folder == "Inbox"]
        for number in inbox[:3]:
            episode.perform("trash", messages=[number])
            episode.log(text="Next.", usage={"input_tokens": 7, "output_tokens": 1})
        return Outcome(answer="all three")

    monkeypatch.setattr(type(yard), "start", lambda *args, **named: started.append(start(*args, **named)) or started[0])
    monkeypatch.setattr(Noop, "play", play)
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_LOOKS", 3600)

    assert evaluate("noop", *TASK, f"--max-steps={limit}") == 0

    [line] = results()
    record = json.loads(Path("out", line["folder"], "episode.json").read_text())
    assert (line["stop"], line["steps"], line["answer"]) == (stop, limit, answer)
    assert line["raw_score"] == pytest.approx(-0.05 * limit)
    assert line["usage"] == {"input_tokens": 7, "output_tokens": 1}
    assert [entry["op"] for entry in record["journal"]] == ["trash"] * limit + ["finish"]
    assert len(record["log"]) == limit


def test_a_row_of_draft_saves_is_one_step_and_the_worlds_work_is_none():
    done = [("save_draft", "page"), ("deliver", "world"), ("save_draft", "page"), ("send", "page"), ("finish", "page")]
    journal = [JournalEntry.model_construct(op=op, by=by, cause=None) for op, by in done]

    assert [entry.op for entry in limits.steps_in(journal)] == ["save_draft", "send"]
