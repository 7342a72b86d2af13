"""The `llm` agent, against a scripted endpoint on loopback."""

import base64
import json

import httpx
import pytest

from mailyard.browser import VIEWPORT
from mailyard.chat import Chat, ChatError
from mailyard.errors import HarnessError, MailyardError
from mailyard.llm import play, settings_for_run
from mailyard.llm.conversation import LONGEST_REPLY, TURNS_KEPT, Conversation
from mailyard.llm.settings import read_settings
from mailyard.runner.plan import Trial
from mailyard.runner.turn import Assignment, Usage
from mailyard.screen import Observation
from tests.endpoint import completion, solve_easy_reply
from tests.examples import run_example


@pytest.fixture(autouse=True)
def environment(endpoint, monkeypatch):
    for name in ("OPENAI_API_KEY", "HF_TOKEN", "MODEL_PARAMETERS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("API_BASE_URL", endpoint.url)
    monkeypatch.setenv("MODEL_NAME", "small")


@pytest.fixture
def run(yard, page, endpoint, tmp_path):
    """Play an empty mailbox with these replies. Gives the outcome and the episode's log."""

    def run(*replies, observation="tree"):
        script = iter(replies)
        endpoint.script = lambda messages: next(script)
        episode = yard.start("blank")
        page.goto(episode.url)
        known = {name: getattr(episode, name) for name in ("url", "instruction", "api_url", "api_token")}
        trial = Trial(task="blank", version=1, skin="gmail", seed=0)
        assignment = Assignment(trial=trial, folder=tmp_path, max_steps=3, observation=observation, **known)
        return play(page, assignment), yard.request("GET", f"episodes/{episode.id}/record")["log"]

    return run


def test_bad_replies_are_told_to_the_model_and_use_up_its_steps(run, endpoint, monkeypatch):
    monkeypatch.setenv("MODEL_PARAMETERS", '{"temperature": 0}')
    replies = ["No \ud83d\0.", '{"action": "click", "element": 999}', '{"action": "hover", "element": 2}']

    outcome, log = run(*map(completion, replies))

    assert (outcome.stop, outcome.steps, outcome.usage) == ("max_steps", 3, Usage(input_tokens=21, output_tokens=6))
    told = [body["messages"][-1]["content"].partition("\n")[0] for body in endpoint.bodies]
    assert told[1:] == [f"Error: {line['error']}" for line in log if "error" in line]
    assert "no element 999" in told[2]
    assert (log[-1]["element"], endpoint.bodies[0]["temperature"]) == ('button "Main menu"', 0)


def test_a_model_that_sees_screenshots_gets_the_logged_one_and_no_tree(run, endpoint, tmp_path):
    outcome, log = run(completion('{"action": "done", "answer": "None"}'), observation="screenshot")

    text, image = endpoint.bodies[0]["messages"][-1]["content"]
    assert "[1]" not in text["text"]
    assert base64.b64decode(image["image_url"]["url"].split(",")[1]) == (tmp_path / log[0]["screenshot"]).read_bytes()
    assert (outcome.stop, outcome.answer, outcome.steps) == ("done", "None", 1)


def test_a_failed_endpoint_is_a_harness_error(run):
    with pytest.raises(HarnessError, match=r"401.*bad key"):
        run(completion('{"action": "wait"}'), (401, {"error": "bad key"}))


def test_a_long_episode_keeps_the_task_and_its_last_turns_alone():
    conversation = Conversation("Archive it.", "tree", VIEWPORT)
    for step in range(100):
        conversation.add(f"{'Hm. ' * 1000}{step}", "Performed.")

    system, *turns, now = conversation.messages(Observation("", "Inbox", "[1] main", None), 101, 200)

    assert system["content"].endswith("Archive it.") and now["content"].endswith("[1] main")
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * TURNS_KEPT
    assert turns[-1]["content"].endswith(" 99") and len(turns[-1]["content"]) == LONGEST_REPLY + 1


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("API_BASE_URL", "", "needs API_BASE_URL"),
        ("API_BASE_URL", "nowhere", "not an http"),
        ("MODEL_NAME", " ", "needs MODEL_NAME"),
        ("HF_TOKEN", "clé", "API key"),
        ("MODEL_PARAMETERS", "temperature=0", "not a JSON object"),
        ("MODEL_PARAMETERS", '{"stream": true}', "can't set 'stream'"),
    ],
)
def test_a_bad_setting_is_named_before_the_run(monkeypatch, name, value, said):
    monkeypatch.setenv(name, value)

    with pytest.raises(MailyardError, match=said):
        settings_for_run()


def test_either_key_is_taken_and_with_both_the_host_decides(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf")
    keys = [read_settings().key]
    monkeypatch.setenv("OPENAI_API_KEY", "openai")
    keys.append(read_settings().key)
    # Reading the settings sends nothing.
    monkeypatch.setenv("API_BASE_URL", "https://router.huggingface.co/v1")

    assert [*keys, read_settings().key] == ["hf", "openai", "hf"]


@pytest.mark.heavy
def test_the_example_solves_a_task_through_a_rate_limit(endpoint, tmp_path):
    def script(messages):
        if len(endpoint.requests) == 2:
            return 429, {}
        action = solve_easy_reply(messages[0]["content"], messages[-1]["content"][0]["text"], len(messages) // 2 - 1)
        return completion(f"Next:\n{json.dumps(action)}")

    endpoint.script = script

    run_example("llm", tmp_path, {"OPENAI_API_KEY": "secret-key"})

    folder = tmp_path / "runs" / "llm"
    result, setup = (json.loads((folder / name).read_text(encoding="utf-8")) for name in ("results.jsonl", "run.json"))
    assert (result["score"], result["stop"], result["steps"], result["answer"]) == (1, "done", 5, "Sent")
    assert result["usage"] == {"input_tokens": 35, "output_tokens": 10}
    assert (setup["model"], setup["observation"]) == ("small", "both")
    assert len(list((folder / result["folder"]).glob("step-*.png"))) == 5
    assert endpoint.requests == [("/v1/chat/completions", "Bearer secret-key", "small")] * 6
    assert not any(b"secret-key" in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_timeout_without_a_message_is_still_named(endpoint, monkeypatch):
    def time_out(*arguments, **options):
        raise httpx.ReadTimeout("")

    monkeypatch.setattr(httpx.Client, "post", time_out)

    with Chat(endpoint.url, "model") as chat, pytest.raises(ChatError, match="completions: ReadTimeout"):
        chat.complete([])
