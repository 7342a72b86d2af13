"""The benchmark's HTTP client. It shares the machine with the server, and httpx would take several times the CPU."""

import json
from http.client import HTTPConnection, HTTPException, HTTPResponse
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from mailyard.client import SECONDS_TO_ANSWER
from mailyard.errors import ApiError, MailyardError

Json = dict[str, Any]

# The largest mailbox is built in one request.
_TIMEOUT = 5 * SECONDS_TO_ANSWER
# The server hangs up on a connection that has been idle for 30 seconds.
_IDLE_SECONDS = 20


class Wire:
    """One kept connection, for one thread. An episode is the JSON that the control API gave for it."""

    def __init__(self, url: str, token: str = "") -> None:
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=_TIMEOUT)
        self._control = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._used_at = monotonic()

    def close(self) -> None:
        self._connection.close()

    def exchange(
        self, method: str, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
    ) -> tuple[HTTPResponse, bytes]:
        if monotonic() - self._used_at > _IDLE_SECONDS:
            self._connection.close()
        try:
            self._connection.request(method, path, body, headers or {})
            response = self._connection.getresponse()
            return response, response.read()
        except (OSError, HTTPException) as error:
            self._connection.close()
            raise MailyardError(f"{method} {path} got no answer: {error!r}") from error
        finally:
            self._used_at = monotonic()

    def get(self, path: str) -> bytes:
        return self._succeed("GET", path)

    def api(self, method: str, path: str, body: Json | None = None) -> Any:
        sent = None if body is None else json.dumps(body).encode()
        return json.loads(self._succeed(method, f"/api/{path}", sent, self._control) or "null")

    def start(self, task: str, seed: int = 0, skin: str | None = None, options: Json | None = None) -> Json:
        return self.api("POST", "episodes", {"task": task, "seed": seed, "skin": skin, "options": options})

    def page(self, episode: Json, url: str = "") -> bytes:
        return self.get(path_of(episode) + url)

    def perform(self, episode: Json, op: str, arguments: Json) -> Json:
        return self.api("POST", f"episodes/{episode['id']}/operations", {"op": op, **arguments})

    def read(self, episode: Json, what: str) -> Any:
        """Its `state`, `grade` or `journal`."""
        return self.api("GET", f"episodes/{episode['id']}/{what}")

    def fork(self, episode: Json) -> Json:
        return self.api("POST", f"episodes/{episode['id']}/fork", {})

    def delete(self, episode: Json) -> None:
        self.api("DELETE", f"episodes/{episode['id']}")

    def _succeed(self, method: str, path: str, body: bytes | None = None, headers: Json | None = None) -> bytes:
        response, content = self.exchange(method, path, body, headers)
        if response.status not in (200, 204):
            said = " ".join(content.decode(errors="replace").split())[:200]
            raise ApiError(response.status, f"{method} {path} gave status {response.status}: {said}")
        return content


def path_of(episode: Json) -> str:
    return urlsplit(episode["url"]).path


def inbox_of(state: Json) -> list[int]:
    return [message["id"] for message in state["messages"] if message["folder"] == "Inbox"]
