"""The real Inspect, with its mock model. `make test-inspect` runs these."""

import re
import sys
from random import Random

import pytest

from mailyard import MailyardError
from tasks.inbox.easy_reply import fill_mailbox
from tasks.world.builder import World
from tests.examples import run_example

pytest.importorskip("inspect_ai", reason="Inspect needs an environment of its own: make test-inspect")

import inspect_ai
from inspect_ai.agent import react
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from mailyard.adapters.inspect import browser, webmail
from mailyard.adapters.inspect.session import current_session


@pytest.fixture(scope="module")
def lookups():
    """Other hosts that this process tried to look up or connect to. Each attempt is stopped."""
    hosts = []

    def watch(event, arguments):
        if event == "socket.getaddrinfo":
            host = arguments[0]
        elif event == "socket.connect" and isinstance(arguments[1], tuple):
            host = arguments[1][0]
        else:
            return
        if host != "127.0.0.1":
            hosts.append(host)
            raise OSError(f"The tests may not reach {host}.")

    sys.addaudithook(watch)
    return hosts


@pytest.fixture
def run(yard, lookups, monkeypatch, tmp_path):
    """`run(script)` evaluates a model whose turns a generator yields. It is sent the messages of each next turn."""
    monkeypatch.setenv("MAILYARD_TOKEN", yard.token)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(script, solver=None, **arguments):
        turns = script()
        next(turns)

        def reply(messages, *_):
            output = ModelOutput.for_tool_call("mockllm", *turns.send(messages))
            output.usage = ModelUsage()
            return output

        [log] = inspect_ai.eval(
            "mailyard/webmail",
            task_args={"tasks": "easy_reply", "skin": "gmail", "server": yard.url} | arguments,
            model=get_model("mockllm/model", custom_outputs=reply, memoize=False),
            solver=solver,
            log_dir=str(tmp_path),
            display="none",
        )
        assert log.status == "success", log.error.traceback
        assert yard.token not in log.model_dump_json()
        return log

    yield run
    assert not lookups
    assert "tiktoken" not in sys.modules


def act(action, **fields):
    return "browser", {"action": action, **fields}


def element(messages, pattern):
    found = re.search(rf"\[(\d+)\] {pattern}", messages[-1].text)
    assert found, messages[-1].text
    return int(found[1])


@pytest.mark.parametrize("seeds", [[4, 5, 4], ["4", "5"], "4-5"])
def test_the_dataset_has_each_task_skin_and_seed(seeds):
    dataset = webmail(tasks=["easy_reply", "quick-step"], seeds=seeds).dataset

    pairs = ("easy_reply-gmail", "easy_reply-outlook", "quick-step-outlook")
    assert [sample.id for sample in dataset] == [f"{pair}-{seed}" for seed in (4, 5) for pair in pairs]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"tasks": "easy-reply"}, "Did you mean 'easy_reply'"),
        ({"tasks": "quick-step", "skin": "gmail"}, "has no skin"),
        ({"seeds": -1}, "not a seed"),
        ({"seeds": []}, "not a seed"),
        ({"observation": "html"}, "one of tree"),
        ({"max_steps": 0}, "max_steps is 0"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises(MailyardError, match=words):
        webmail(**arguments)


def test_a_model_that_reads_the_page_and_replies_earns_a_full_score(run):
    request, _ = fill_mailbox(World(Random("easy_reply:0"), 0, "gmail", {"split": "all"}))

    def script():
        messages = yield
        sender, subject = map(re.escape, re.match(r'(.*) is waiting .*?"(.*?)"', messages[-1].text).groups())
        messages = yield act("click", element=99_999)
        assert "Error: The latest accessibility tree has no element" in messages[-1].text
        messages = yield act("click", element=element(messages, f"link .*{sender}.*{subject}"))
        reference = request.current
        assert reference in messages[-1].text
        messages = yield act("click", element=element(messages, '(?:button|link) "Reply"'))
        body = element(messages, '(?i:textbox "Message body")')
        messages = yield act("type", element=body, text=f"Hello, the reference that you asked for is {reference}.")
        messages = yield act("click", element=element(messages, 'button "Send'))
        assert sum("Page: " in message.text for message in messages) == 1
        yield act("done", answer="Sent.")

    log = run(script)

    score = log.samples[0].scores["grade"]
    assert score.value == {"score": 1, "success": 1}, score.explanation
    assert (score.answer, score.metadata["steps"]) == ("Sent.", 6)
    assert {each.name: each.metrics["mean"].value for each in log.results.scores} == {"score": 1, "success": 1}


def test_another_agent_sees_screenshots_and_cannot_outlast_the_steps(run, yard):
    episodes = []

    def script():
        messages = yield
        episodes.append(current_session().episode)
        assert [part.type for part in messages[-1].content] == ["text", "text", "image"]
        messages = yield act("wait")
        messages = yield act("key", key="c")
        assert any("The task has ended" in message.text for message in messages[-2:])
        yield "submit", {"answer": "No time."}

    log = run(script, react(tools=[browser()]), observation="screenshot", max_steps=1)

    score = log.samples[0].scores["grade"]
    assert (score.value["score"], score.metadata["steps"]) == (0, 1)
    assert "No time." in score.answer
    with pytest.raises(MailyardError, match="episode"):
        episodes[0].grade()


def test_the_api_task_gets_a_tool_that_stays_inside_the_api(run):
    def script():
        yield
        label = {"method": "POST", "path": "/gmail/v1/users/me/labels", "body": '{"name": "Trial"}'}
        messages = yield "gmail_api", label
        assert messages[-1].text.startswith("200") and "Trial" in messages[-1].text
        for path in ("../done", "%2e%2e/done", f"{current_session().episode.url}done"):
            messages = yield "gmail_api", {"method": "POST", "path": path}
            assert "inside the Gmail API" in messages[-1].error.message
        yield act("done")

    assert run(script, tasks="policy-triage-api").samples[0].scores["grade"].metadata["steps"] == 5


def test_the_manuals_example_runs_beside_the_users_own_tasks(tmp_path):
    printed = run_example("inspect", tmp_path, {"XDG_DATA_HOME": str(tmp_path)})

    assert "easy_reply-gmail-0 {'score': 0.0, 'success': 0.0}" in printed
    assert "reply (0.00 of 0.50)" in printed
