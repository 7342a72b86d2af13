"""`inference.py` and the chat client, against a scripted endpoint on loopback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mailyard.chat import ATTEMPTS, Chat, ChatError, Usage
from mailyard.inference.main import main
from mailyard.replies import Unreadable, read_action
from tasks.classification import cases
from tests.endpoint import completion

HELLO = [{"role": "user", "content": "Hello"}]


def test_the_chat_client_waits_out_a_rate_limit_and_counts_tokens(endpoint):
    replies = iter([(429, {}), (503, {}), completion("one"), completion(None)])
    endpoint.script = lambda messages: next(replies)

    with Chat(endpoint.url, "small", "key") as chat:
        said = [chat.complete(HELLO), chat.complete(HELLO)]

    assert said == ["one", ""]
    assert chat.usage == Usage(requests=2, input_tokens=14, output_tokens=4)
    assert endpoint.requests == [("/v1/chat/completions", "Bearer key", "small")] * 4


@pytest.mark.parametrize(
    ("reply", "said", "requests"),
    [((429, {}), "429", ATTEMPTS), ((401, {"error": "bad key"}), "bad key", 1), ((200, []), "chat completion", 1)],
)
def test_the_chat_client_names_what_went_wrong(endpoint, reply, said, requests):
    endpoint.script = lambda messages: reply

    with Chat(endpoint.url, "small") as chat, pytest.raises(ChatError, match=said):
        chat.complete(HELLO)

    assert len(endpoint.requests) == requests


@pytest.mark.parametrize(
    "reply",
    ['{"a": {"b": "}"}}', 'Use {braces}:\n```json\n{"a": {"b": "}"}}\n```', '<think>{"x": 1}</think>{"a": {"b": "}"}}'],
)
def test_an_action_is_found_among_prose(reply):
    assert read_action(reply) == {"a": {"b": "}"}}


@pytest.mark.parametrize("reply", ["", "[1]", '{"a": ', '<think>{"x": 1}</think>No.'])
def test_a_reply_without_an_action_is_unreadable(reply):
    with pytest.raises(Unreadable):
        read_action(reply)


def test_it_plays_six_tasks_and_makes_up_no_action_for_a_bad_reply(endpoint, served):
    right = {case.body: case.answer for task in (1, 2, 3) for case in cases(task, 4)}

    def script(messages):
        if "action_type" in messages[0]["content"]:
            turns = ['{"action_type": "search", "query": "a"}', '{"action_type": "read"}', "No.", "No."]
            return completion(turns[len(messages) // 2 - 1])
        answer = right[json.loads(messages[1]["content"])["body"]]
        return completion("Let me think." if len(messages) == 2 else answer.model_dump_json())

    endpoint.script = script
    settings = {"API_BASE_URL": endpoint.url, "MODEL_NAME": "small", "HF_TOKEN": "key", "ENV_URL": served.url}
    command = [sys.executable, Path(__file__).parents[3] / "inference.py", "--seed", "4"]

    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, check=True)

    start, *steps, end = map(json.loads, done.stdout.splitlines())
    inbox = ["easy_reply", "medium_triage", "hard_thread"]
    assert start == {"type": "START", "model": "small", "tasks": [*inbox, 1, 2, 3]}
    assert steps[:3] == [{"type": "STEP", "task_id": task, "step": 1, "reward": 0} for task in inbox]
    assert [step["reward"] for step in steps[3:]] == [1] * sum(len(cases(task, 4)) for task in (1, 2, 3))
    scores = dict.fromkeys(inbox, 0) | dict.fromkeys("123", 1)
    assert end == {"type": "END", "overall_avg_reward": 0.5, "task_scores": scores}
    assert "3, gave up" in done.stderr


@pytest.mark.parametrize(
    ("changed", "said"),
    [({"API_BASE_URL": ""}, "Set API_BASE_URL"), ({"ENV_URL": "nowhere"}, "not an http"), ({}, "--openenv")],
)
def test_a_bad_setting_is_named_before_the_model_is_asked(endpoint, yard, monkeypatch, capsys, changed, said):
    for name, value in ({"API_BASE_URL": endpoint.url, "MODEL_NAME": "small", "ENV_URL": yard.url} | changed).items():
        monkeypatch.setenv(name, value)

    assert main([]) == 1
    assert said in capsys.readouterr().err
    assert not endpoint.requests
