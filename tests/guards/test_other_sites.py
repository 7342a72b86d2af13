"""A page of another origin can't call the server, and the server answers only to its own names."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from django.test import Client

import mailyard
from mailyard.server.signin import sign_in_path
from webmail.models import Episode

POST = """([url, options]) =>
  fetch(url, {method: "POST", credentials: "include", ...options}).then(reply => reply.type, () => "blocked")"""
SOCKET = """url => new Promise(done => {
  const socket = new WebSocket(url);
  socket.onopen = () => done("open");
  socket.onerror = () => done("refused");
})"""


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<title>Elsewhere</title>")

    def log_message(self, *_):
        pass


@pytest.fixture
def elsewhere():
    """The port of another site."""
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.server_port
        server.shutdown()


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST.", "a.localhost", "127.0.0.1:1", "[::1]:8000"])
def test_localhost_and_addresses_are_answered(db, host):
    assert Client().get("/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:8000", "a@localhost", ""])
@pytest.mark.parametrize("path", ["/", "/health", "/api/tasks", "/admin/", "/e/token/"])
def test_a_foreign_host_is_refused_with_the_way_to_allow_it(host, path):
    response = Client().get(path, headers={"Host": host})

    assert response.status_code == 400
    assert "MAILYARD_ALLOWED_HOSTS" in response.json()["detail"]


def test_the_public_url_and_the_allowed_hosts_are_answered(db, settings):
    settings.PUBLIC_URL, settings.HOST_NAMES = "https://yard.test", ["mailyard", ".corp.test"]
    hosts = ["yard.test", "mailyard:7860", "a.corp.test", "a.yard.test"]

    assert [Client().get("/health", headers={"Host": host}).status_code for host in hosts] == [200, 200, 200, 400]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Origin": "https://proxy.test", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://localhost:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "https://localhost:8000", "Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_a_route_with_no_token_takes_programs_and_our_own_pages(db, settings, headers, status):
    settings.OPENENV = True

    response = Client().post("/mcp", "{}", "text/plain", headers={"Host": "localhost:8000", **headers})

    assert response.status_code == status


def test_another_port_can_use_neither_the_operators_cookies_nor_a_token(build, live_server, page, elsewhere, settings):
    played, settings.OPENENV = build(), True
    page.goto(live_server.url + sign_in_path())
    # Cookies take no notice of ports, so this page can read the CSRF token.
    page.goto(f"http://localhost:{elsewhere}/")
    csrf = page.evaluate("document.cookie").removeprefix("csrftoken=")
    form = {"headers": {"Content-Type": "application/x-www-form-urlencoded"}, "mode": "no-cors"}
    form["body"] = f"task=blank&seed=0&csrfmiddlewaretoken={csrf}"
    start = {"body": '{"task": "blank"}'}
    bearer = {"headers": {"Authorization": f"Bearer {settings.CONTROL_TOKEN}"}}

    for path in ("/", f"/episodes/{played.episode.pk}/finish", played.url("done")):
        page.evaluate(POST, [live_server.url + path, form])
    for path in ("/api/episodes", "/reset"):
        page.evaluate(POST, [live_server.url + path, {"mode": "no-cors"} | (start if "api" in path else {})])

    assert len(csrf) == 32
    assert page.evaluate(POST, [f"{live_server.url}/api/episodes", start | bearer]) == "blocked"
    assert page.evaluate(POST, [live_server.url, {"method": "GET"}]) == "blocked"
    assert list(Episode.objects.values_list("finished", flat=True)) == [False]
    assert page.goto(live_server.url).headers["x-frame-options"] == "DENY"
    page.evaluate(POST, [live_server.url, form])
    assert Episode.objects.count() == 2


@pytest.mark.heavy
def test_a_real_server_guards_its_websocket_and_reads_its_names(page, elsewhere, monkeypatch):
    monkeypatch.setenv("MAILYARD_ALLOWED_HOSTS", "one.test, two.test")
    monkeypatch.setenv("SPACE_HOST", "space.test")
    with mailyard.serve(openenv=True) as yard, httpx.Client(base_url=yard.url, trust_env=False) as client:
        socket = f"ws{yard.url.removeprefix('http')}/ws"
        hosts = ["two.test", "space.test", "other.test"]
        assert [client.get("/health", headers={"Host": host}).status_code for host in hosts] == [200, 200, 400]

        page.goto(f"http://127.0.0.1:{elsewhere}/")
        assert page.evaluate(SOCKET, socket) == "refused"
        page.goto(yard.url)
        assert page.evaluate(SOCKET, socket) == "open"
