"""Reset, step and state, over HTTP and the WebSocket."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from mailyard.server.models import OpenEnvSession
from mailyard.server.openenv.websocket import Conversation
from tasks.classification import cases
from webmail.mail.state import dump_state
from webmail.models import Episode
from webmail.store.episodes import delete_block

SEARCH = {"action_type": "search", "query": "in:inbox"}


def answers(task, seed):
    return [case.answer.model_dump() for case in cases(task, seed)]


def test_the_routes_are_off_by_default(db, client):
    posts = [client.post(path, {}, content_type="application/json") for path in ("/reset", "/step", "/mcp")]
    gets = [client.get(path) for path in ("/state", "/state/a", "/tasks", "/schema", "/metadata", "/openapi.json")]

    assert {response.status_code for response in posts + gets} == {404}
    assert not OpenEnvSession.objects.exists()


def test_no_other_task_or_episode_is_in_reach(post, client, start):
    other = start("blank").episode

    assert post("/reset", {"task_id": "policy-triage"}).status_code == 404
    assert post("/step", SEARCH).status_code == client.get("/state").status_code == 404
    for key in (other.token, other.api_token, str(other.pk)):
        assert post("/step", SEARCH | {"session_id": key}).status_code == 404
        assert client.get(f"/state/{key}").status_code == 404


@pytest.mark.parametrize("task", [1, 2, 3])
def test_right_classifications_earn_1_and_a_step_after_the_end_is_refused(post, client, task):
    first = post(f"/reset?task_id={task}&seed=7").json()

    steps = [post("/step", answer).json() for answer in answers(task, 7)]
    late = post("/step", answers(task, 7)[0])

    shown = {"email_id", "subject", "body", "sender", "timestamp", "step_number", "task_id", "instructions"}
    assert set(first["observation"]) == shown
    assert [(step["reward"], step["done"]) for step in steps] == [(1, False)] * (len(steps) - 1) + [(1, True)]
    assert late.status_code == 409
    state = client.get("/state").json()
    assert (state["step_count"], state["holistic_score"]) == (len(steps), 1)


def test_a_step_goes_to_the_session_named_or_else_to_the_latest_over_http(post, client):
    older, newer = (post("/reset", {"task_id": 1}).json()["session_id"] for _ in range(2))
    OpenEnvSession.objects.create(task="1", seed=0, over_http=False, max_steps=10)
    action = answers(1, 0)[0]

    post("/step", {"action": action, "session_id": older})
    post("/step", action | {"session_id": older, "metadata": {}})
    post(f"/step?session_id={older}", action)
    post("/step", {"action": action})

    assert [client.get(f"/state/{key}").json()["step_count"] for key in (older, newer)] == [3, 1]
    assert client.get("/state").json()["session_id"] == newer


def test_a_bad_reset_names_its_cause_and_starts_nothing(post):
    for body, status, said in [
        ("{", 422, "not JSON"),
        ("[]", 422, "JSON object"),
        ({"task_id": 4}, 404, "easy_reply"),
        ({"task_id": ["a"]}, 422, "task_id"),
        ({"task": 1}, 422, "task"),
        ({"episode_id": "\0"}, 400, "U+0000"),
        *(({"seed": seed}, 422, "seed") for seed in (-1, 2**63, 1.5, "x", True)),
    ]:
        response = post("/reset", body)

        assert response.status_code == status and said in response.json()["detail"], body
    assert not OpenEnvSession.objects.exists() and not Episode.objects.exists()


def test_a_bad_action_names_its_cause_and_changes_nothing(post, client):
    known = {"message_id": post("/reset").json()["observation"]["inbox"][0]["message_id"]}
    before = dump_state(Episode.objects.get())

    for body, status, said in [
        ("{", 422, "not JSON"),
        ({}, 422, "action_type"),
        ({"action": "read"}, 422, "JSON object"),
        ({"action_type": "dance"}, 422, "dance"),
        (answers(1, 0)[0], 422, "action_type"),
        ({"action_type": "read", "message_id": "abc"}, 422, "message_id"),
        ({"action_type": "delete", "message_id": 10**17}, 404, "no message"),
        ({"action_type": "reply", **known}, 422, "body"),
        ({"action_type": "reply", **known, "body": "\0"}, 400, "U+0000"),
        ({"action_type": "label", **known, "label": " "}, 400, "name"),
        ({"action_type": "compose", "to": "nobody", "subject": "Hi", "body": "Hi"}, 400, "nobody"),
        ({"action": SEARCH, "sesion_id": "a"}, 422, "sesion_id"),
        ({"action": SEARCH, "session_id": 5}, 422, "session_id"),
        ({"action": SEARCH, "session_id": ""}, 404, "no session"),
    ]:
        response = post("/step", body)

        assert response.status_code == status and said in response.json()["detail"], body
    assert dump_state(Episode.objects.get()) == before
    assert client.get("/state").json()["step_count"] == 0


def test_the_episode_ends_at_its_last_step(post):
    post("/reset")
    OpenEnvSession.objects.update(max_steps=2)

    done = [post("/step", SEARCH).json()["done"] for _ in range(2)]

    assert done == [False, True] and Episode.objects.get().finished
    assert post("/step", SEARCH).status_code == 409


def test_a_deleted_episode_takes_its_session_with_it(post):
    key = post("/reset").json()["session_id"]

    delete_block(Episode.objects.get())

    assert "deleted" in post("/step", SEARCH | {"session_id": key}).json()["detail"]


def test_the_socket_answers_bad_frames_with_its_own_errors(transactional_db):
    conversation = Conversation()
    step = {"type": "step", "data": answers(1, 0)[0]}
    frames = [[], {"type": []}, step, {"type": "reset", "data": {"task_id": 1}}, {"type": "step"}, step]

    replies = [conversation.answer(text) for text in ("{", *map(json.dumps, frames))]

    codes = ["INVALID_JSON", "UNKNOWN_TYPE", "UNKNOWN_TYPE", "EXECUTION_ERROR", None, "VALIDATION_ERROR", None]
    assert [reply["data"].get("code") for reply in replies] == codes
    assert replies[-1]["data"]["reward"] == 1
    assert conversation.answer('{"type": "close"}') is None


def test_sixteen_episodes_stepped_at_once_stay_apart_and_show_in_their_pages(served):
    together = Barrier(16, timeout=120)

    def play(number):
        with httpx.Client(base_url=served.url, trust_env=False, timeout=120) as http:
            started = http.post("/reset", json={"task_id": "medium_triage"}).json()
            message = started["observation"]["inbox"][number % 4]["message_id"]
            together.wait()
            for part in "ab":
                action = {"action_type": "label", "message_id": message, "label": f"mark-{number}-{part}"}
                last = http.post("/step", json={"session_id": started["session_id"], "action": action}).json()
            state = http.get(f"/state/{started['session_id']}").json()
            labels = [label for m in last["observation"]["inbox"] for label in m["metadata"]["labels"]]
            page = http.get(state["url"], follow_redirects=True).text
            on_page = [other for other in range(16) if f"mark-{other}-b" in page]
            return state["step_count"], [label for label in labels if label.startswith("mark-")], on_page

    with ThreadPoolExecutor(16) as pool:
        results = list(pool.map(play, range(16)))

    assert results == [(2, [f"mark-{n}-a", f"mark-{n}-b"], [n]) for n in range(16)]


def test_the_front_page_and_the_control_api_work_beside_it(served):
    assert httpx.get(served.url, trust_env=False).status_code == 200
    assert served.start("blank").perform("create_label", name="Kept")["step"] == 1
