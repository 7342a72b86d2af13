"""A typed client of the control API. It needs only HTTP: nothing here may import Django or the tasks."""

import os
from datetime import datetime
from email.message import Message as EmailMessage
from typing import Any, Self
from urllib.parse import urlsplit

import httpx

from mailyard.errors import ApiError, MailyardError
from mailyard.types import EpisodeInfo, Grade, JournalEntry, State, Task

SECONDS_TO_ANSWER = 120


def is_base_url(url: str) -> bool:
    """Whether it has a scheme, a host, perhaps a port, and nothing more."""
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return (
        parts.scheme in ("http", "https") and has_host and not (parts.path.strip("/") or parts.query or parts.fragment)
    )


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


class Yard:
    """A Mailyard server. Threads may share one."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url.rstrip("/")
        self.token = token
        self._http = httpx.Client(
            base_url=f"{self.url}/api/",
            headers={"Authorization": f"Bearer {token}"},
            timeout=SECONDS_TO_ANSWER,
            # A proxy named in the environment can't reach this machine's loopback.
            trust_env=not is_loopback(url),
        )

    def __repr__(self) -> str:
        return f"<Yard {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def tasks(self) -> list[Task]:
        return [Task.model_validate(task) for task in self.request("GET", "tasks")]

    def start(
        self, task: str, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
    ) -> "Episode":
        """A fresh mailbox. Give the agent its `url` and `instruction`."""
        body = {"task": task, "seed": seed, "skin": skin, "options": options}
        return Episode(self, self.request("POST", "episodes", json=body))

    def episode(self, id: int) -> "Episode":
        """An episode that was started earlier, as it is now."""
        return Episode(self, self.request("GET", f"episodes/{id}"))

    def request(self, method: str, path: str, **options: Any) -> Any:
        """Call a route under `/api/` and return its JSON. The options are those of httpx."""
        try:
            response = self._http.request(method, path, **options)
        except httpx.RequestError as error:
            raise MailyardError(f"The server at {self.url} did not answer: {error}") from error
        if response.status_code == 204:
            return None
        try:
            reply = response.json()
        except ValueError:
            reply = None
        if response.is_success and reply is not None:
            return reply
        detail = reply.get("detail") if isinstance(reply, dict) else None
        status = response.status_code
        raise ApiError(status, str(detail or f"{method} {response.url} gave status {status} and no Mailyard reply."))


class Episode:
    """One mailbox and its task. The attributes say how it stood when this object was made."""

    def __init__(self, yard: Yard, reply: dict[str, Any]) -> None:
        info = EpisodeInfo.model_validate(reply)
        self.yard = yard
        self.id = info.id
        self.url = info.url
        self.instruction = info.instruction
        self.now = info.now
        self.skin = info.skin
        self.api_url = info.api_url
        self.api_token = info.api_token
        self.finished = info.finished
        self.answer = info.answer

    def __repr__(self) -> str:
        return f"<Episode {self.id} at {self.url}>"

    def grade(self) -> Grade:
        """The grade so far. Asking changes nothing."""
        return Grade.model_validate(self._request("GET", "/grade"))

    def finish(self, answer: str | None = None) -> Grade:
        """End the episode and grade it. Later changes are refused."""
        return Grade.model_validate(self._request("POST", "/finish", json={"answer": answer}))

    def state(self) -> State:
        return State.model_validate(self._request("GET", "/state"))

    def perform(self, op: str, /, **arguments: Any) -> dict[str, Any]:
        """Do an operation as the agent, such as `perform("archive", messages=[3])`."""
        return self._request("POST", "/operations", json={**arguments, "op": op})

    def journal(self) -> list[JournalEntry]:
        return [JournalEntry.model_validate(entry) for entry in self._request("GET", "/journal")]

    def deliver(self, message: bytes | str | EmailMessage, mailbox: str | None = None) -> list[int]:
        """Deliver an RFC 5322 message as new mail, on which rules run. Returns its id in each mailbox that got it."""
        if isinstance(message, EmailMessage):
            message = message.as_bytes()
        query = {"mailbox": mailbox} if mailbox else {}
        headers = {"Content-Type": "message/rfc822"}
        return self._request("POST", "/deliver", content=message, params=query, headers=headers)["messages"]

    def advance_clock(self, seconds: int) -> datetime:
        """Move the mailbox's clock on, and return its new time."""
        return datetime.fromisoformat(self._request("POST", "/clock", json={"advance_seconds": seconds})["now"])

    def fork(self, step: int | None = None) -> "Episode":
        """A new episode in this one's state, now or after `step` operations."""
        return Episode(self.yard, self._request("POST", "/fork", json={"step": step}))

    def delete(self) -> None:
        self._request("DELETE", "")

    def _request(self, method: str, path: str, **options: Any) -> Any:
        return self.yard.request(method, f"episodes/{self.id}{path}", **options)


def connect(url: str, token: str | None = None) -> Yard:
    """A client of a running server. The control token defaults to MAILYARD_TOKEN."""
    if not is_base_url(url):
        raise MailyardError(f"{url!r} is not a URL like http://127.0.0.1:8000.")
    token = (token or os.environ.get("MAILYARD_TOKEN", "")).strip()
    if not token:
        raise MailyardError(
            "Give the server's control token, or set MAILYARD_TOKEN. `mailyard serve` says where it is."
        )
    if not token.isascii():
        raise MailyardError("The control token must be ASCII, because it travels in a header.")
    return Yard(url, token)
