import pytest

from webmail.models import Episode

START = {"task": "blank", "seed": 0}
HUGE = 10**30
ROUTES = [
    ("GET", "", b""),
    ("GET", "/grade", b""),
    ("GET", "/state", b""),
    ("GET", "/journal", b""),
    ("POST", "/operations", {"op": "refresh"}),
    ("POST", "/deliver", b"From: bob@other.example\n\nHello"),
    ("POST", "/clock", {"advance_seconds": 1}),
    ("POST", "/fork", b""),
    ("POST", "/finish", b""),
    ("DELETE", "", b""),
]


def assert_refused(response, status, cause):
    assert response.status_code == status, response.text
    assert isinstance(response.json()["detail"], str)
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (START | {"task": "blanc"}, 404, "no task 'blanc'"),
        (START | {"task": "a\0"}, 400, "U+0000"),
        (START | {"task": 7}, 400, "task:"),
        (START | {"skin": "pine"}, 400, "no skin 'pine'"),
        *[(START | {"seed": seed}, 400, "seed:") for seed in (-1, 2**63, HUGE, "1", 1.5, True, None)],
        ({"task": "blank"}, 400, "seed:"),
        (START | {"options": {"colour": 1}}, 400, "colour"),
        (START | {"options": {"zone": "Mars/Base"}}, 400, "Mars/Base"),
        (START | {"options": []}, 400, "options:"),
        (START | {"sead": 1}, 400, "no field 'sead'"),
        (b"", 400, "JSON object"),
        (b"{}", 400, "task:"),
        *[(body, 400, "JSON object") for body in (b"[]", b"null", b'"blank"', b"7")],
        *[(body, 400, "not JSON") for body in (b"{", b"\xff", b'{"seed": NaN}', b'{"task": "\\ud800"}')],
        pytest.param(b"[" * 10_000, 400, "not JSON", id="deep"),
    ],
)
def test_a_bad_start_names_its_cause_and_starts_nothing(api, body, status, cause):
    assert_refused(api("POST", "episodes", body), status, cause)
    assert not Episode.objects.exists()


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("operations", {}, 400, "op:"),
        ("operations", {"op": ["star"]}, 400, "op:"),
        ("operations", {"op": "shred"}, 400, "no operation 'shred'"),
        ("operations", {"op": "star"}, 400, "messages"),
        ("operations", {"op": "star", "messages": [HUGE]}, 400, "messages"),
        ("operations", {"op": "star", "messages": [999]}, 404, "no message 999"),
        ("operations", {"op": "refresh", "by": "world"}, 400, "by"),
        ("operations", {"op": "send", "to": ["not an address"], "subject": "Hi"}, 400, "not an address"),
        ("operations", {"op": "advance_clock", "seconds": 5}, 403, "advance_clock"),
        ("operations", {"op": "deliver", "blob": "0" * 64}, 403, "deliver"),
        ("deliver", b" \r\n", 400, "empty"),
        ("deliver?mailbox=nobody@corp.test", b"From: bob@other.example\n\nHi", 404, "nobody@corp.test"),
        ("deliver?mailbox=%00", b"From: bob@other.example\n\nHi", 400, "U+0000"),
        *[("clock", {"advance_seconds": seconds}, 400, "advance_seconds:") for seconds in (-1, HUGE, "5")],
        *[("fork", {"step": step}, 400, f"no step {step}") for step in (-1, 1, HUGE)],
        ("fork", {"stop": 0}, 400, "no field 'stop'"),
        ("fork", b"[]", 400, "JSON object"),
        ("finish", {"result": "x"}, 400, "no field 'result'"),
        ("finish", {"answer": "x" * 100_001}, 400, "answer"),
        ("grade", b"", 405, "takes GET"),
        ("grades", b"", 404, "no route"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(api, job, route, body, status, cause):
    before = api("GET", f"{job.path}/state").json()

    assert_refused(api("POST", f"{job.path}/{route}", body), status, cause)

    assert api("GET", f"{job.path}/state").json() == before
    assert list(Episode.objects.values_list("step", "finished")) == [(0, False)]


@pytest.mark.parametrize(("method", "route", "body"), ROUTES)
def test_a_deleted_or_unknown_episode_is_named(api, job, method, route, body):
    api("DELETE", job.path)

    assert_refused(api(method, job.path + route, body), 404, "deleted")
    assert_refused(api(method, f"episodes/{HUGE}{route}", body), 404, f"no episode {HUGE}")
    assert_refused(api(method, f"episodes/first{route}", body), 400, "id:")


def test_a_finished_episode_refuses_changes(api, job):
    api("POST", f"{job.path}/finish")

    for method, route, body in ROUTES:
        if route in ("/operations", "/deliver", "/clock"):
            assert_refused(api(method, job.path + route, body), 409, "finished")


@pytest.mark.parametrize("route", ["operations", "deliver"])
def test_a_body_over_the_limit_is_refused(api, job, settings, route):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 100

    assert_refused(api("POST", f"{job.path}/{route}", b"x" * 101), 413, "100 bytes")


def test_a_chunked_body_is_refused_rather_than_read_as_empty(client, job, settings):
    headers = {"Authorization": f"Bearer {settings.CONTROL_TOKEN}", "Transfer-Encoding": "chunked"}

    assert_refused(client.generic("POST", f"/api/{job.path}/finish", headers=headers), 411, "Content-Length")
    assert not Episode.objects.get().finished


def test_only_the_control_token_opens_the_api(job, operator, settings):
    episode = job.played.episode
    wrong = ["", "Bearer", "Bearer ", "Bearer é", f"Bearer {episode.token}", f"Bearer {episode.api_token}"]
    wrong += [f"Bearer {settings.CONTROL_TOKEN[:-1]}", f"Basic {settings.CONTROL_TOKEN}"]
    routes = [("GET", "tasks"), ("GET", "operations"), ("POST", "episodes")]
    routes += [(method, job.path + route) for method, route, _ in ROUTES]

    for method, route in routes:
        for header in wrong:
            response = operator.generic(method, f"/api/{route}", headers={"Authorization": header})
            assert_refused(response, 401, "token")
