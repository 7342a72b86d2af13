"""A typed client of the control API. It needs only HTTP: nothing here may import Django or the tasks."""

import os
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self
from urllib.parse import urlsplit

import httpx

from mailyard import calls
from mailyard.calls import Call, RawMail, T
from mailyard.errors import MailyardError, cause_of
from mailyard.transfers import FilePath, Progress, reading, writing
from mailyard.types import EpisodeInfo, ExportedFilters, Grade, Imported, JournalEntry, State, Task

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


class BaseYard:
    """What the sync and async clients know of a server."""

    def __init__(self, url: str, token: str) -> None:
        self.url = url.rstrip("/")
        self.token = token

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.url}>"

    def _http_options(self) -> dict[str, Any]:
        return {
            "base_url": f"{self.url}/api/",
            "headers": {"Authorization": f"Bearer {self.token}"},
            "timeout": SECONDS_TO_ANSWER,
            # A proxy named in the environment can't reach this machine's loopback.
            "trust_env": not is_loopback(self.url),
        }

    def _no_answer(self, error: httpx.RequestError) -> MailyardError:
        return MailyardError(f"The server at {self.url} did not answer: {cause_of(error)}")


class BaseEpisode:
    """How an episode stood when this object was made."""

    def __init__(self, info: EpisodeInfo) -> None:
        self.id = info.id
        self.url = info.url
        self.instruction = info.instruction
        self.now = info.now
        self.skin = info.skin
        self.api_url = info.api_url
        self.api_token = info.api_token
        self.step = info.step
        self.finished = info.finished
        self.answer = info.answer

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} at {self.url}>"


class Yard(BaseYard):
    """A Mailyard server. Threads may share one."""

    def __init__(self, url: str, token: str) -> None:
        super().__init__(url, token)
        self._http = httpx.Client(**self._http_options())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def tasks(self) -> list[Task]:
        return self.send(calls.tasks())

    def start(
        self, task: str, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
    ) -> "Episode":
        """A fresh mailbox. Give the agent its `url` and `instruction`."""
        return Episode(self, self.send(calls.start(task, seed, skin, options)))

    def start_group(
        self, task: str, size: int, seed: int = 0, skin: str | None = None, options: dict[str, Any] | None = None
    ) -> list["Episode"]:
        """`size` separate mailboxes in the same state, from one request."""
        return [Episode(self, info) for info in self.send(calls.start_group(task, size, seed, skin, options))]

    def episode(self, id: int) -> "Episode":
        """An episode that was started earlier, as it is now."""
        return Episode(self, self.send(calls.episode(id)))

    def request(self, method: str, path: str, **options: Any) -> Any:
        """Call a route under `/api/` and return its JSON. The options are those of httpx."""
        return self.send(calls.request(method, path, **options))

    def send(self, call: Call[T]) -> T:
        try:
            return call.read(self._http.request(call.method, call.path, **call.options))
        except httpx.RequestError as error:
            raise self._no_answer(error) from error

    def download(self, call: Call[None], file: FilePath) -> None:
        try:
            with writing(file) as stream, self._http.stream(call.method, call.path, **call.options) as response:
                if not response.is_success:
                    response.read()
                    call.read(response)
                stream.writelines(response.iter_bytes())
        except httpx.RequestError as error:
            raise self._no_answer(error) from error


class Episode(BaseEpisode):
    """One mailbox and its task. The attributes say how it stood when this object was made."""

    def __init__(self, yard: Yard, info: EpisodeInfo) -> None:
        super().__init__(info)
        self.yard = yard

    def grade(self) -> Grade:
        """The grade so far. Asking changes nothing."""
        return self.yard.send(calls.grade(self.id))

    def finish(self, answer: str | None = None) -> Grade:
        """End the episode and grade it. Later changes are refused."""
        return self.yard.send(calls.finish(self.id, answer))

    def state(self) -> State:
        return self.yard.send(calls.state(self.id))

    def eml(self, message: int) -> bytes:
        """A message as an .eml file: its original bytes, if it was imported or delivered as bytes."""
        return self.yard.send(calls.eml(self.id, message))

    def perform(self, op: str, /, **arguments: Any) -> dict[str, Any]:
        """Do an operation as the agent, such as `perform("archive", messages=[3])`."""
        return self.yard.send(calls.perform(self.id, op, arguments))

    def journal(self) -> list[JournalEntry]:
        return self.yard.send(calls.journal(self.id))

    def log(self, /, **fields: Any) -> int:
        """Keep a step of the agent's own, such as `log(text="Looking for invoices")`. Returns the operations so far."""
        return self.yard.send(calls.log(self.id, fields))

    def deliver(self, message: RawMail, mailbox: str | None = None) -> list[int]:
        """Deliver an RFC 5322 message as new mail, on which rules run. Returns its id in each mailbox that got it."""
        return self.yard.send(calls.deliver(self.id, message, mailbox))

    def place(
        self,
        message: RawMail,
        *,
        folder: str = "Inbox",
        labels: Sequence[str] = (),
        date: datetime | None = None,
        read: bool | None = None,
        starred: bool = False,
        mailbox: str | None = None,
    ) -> int:
        """Put an RFC 5322 message in a folder as if it had always been there: no rule runs. Returns its id."""
        return self.yard.send(
            calls.place(self.id, message, folder, labels, date, read=read, starred=starred, mailbox=mailbox)
        )

    def import_file(
        self, file: FilePath | bytes, *, mailbox: str | None = None, progress: Progress | None = None
    ) -> Imported:
        """Import an .eml, mbox, PST or filter file. What is there already is not added again, and no rule runs."""
        with reading(file) as upload:
            return self.yard.send(calls.import_file(self.id, upload, upload.pieces(progress), mailbox))

    def export_mbox(self, file: FilePath, *, mailbox: str | None = None) -> None:
        """Write the primary mailbox, or `mailbox`, to an mbox file. Importing that gives the same mail."""
        self.yard.download(calls.export_mbox(self.id, mailbox), file)

    def export_filters(self, *, mailbox: str | None = None) -> ExportedFilters:
        """A mailbox's rules as Gmail's filter XML. `skipped` lists those that it can't hold."""
        return self.yard.send(calls.export_filters(self.id, mailbox))

    def advance_clock(self, seconds: int) -> datetime:
        """Move the mailbox's clock on, and return its new time."""
        return self.yard.send(calls.advance_clock(self.id, seconds))

    def fork(self, step: int | None = None) -> "Episode":
        """A new episode in this one's state, now or after `step` operations."""
        return Episode(self.yard, self.yard.send(calls.fork(self.id, step)))

    def delete(self) -> None:
        self.yard.send(calls.delete(self.id))


def connect(url: str, token: str | None = None) -> Yard:
    """A client of a running server. The control token defaults to MAILYARD_TOKEN."""
    return Yard(url, control_token(url, token))


def control_token(url: str, token: str | None) -> str:
    """The token to send to `url`. Refuses a URL or a token that can't work."""
    if not is_base_url(url):
        raise MailyardError(f"{url!r} is not a URL like http://127.0.0.1:8000.")
    token = (token or os.environ.get("MAILYARD_TOKEN", "")).strip()
    if not token:
        raise MailyardError(
            "Give the server's control token, or set MAILYARD_TOKEN. `mailyard serve` says where it is."
        )
    if not token.isascii():
        raise MailyardError("The control token must be ASCII, because it travels in a header.")
    return token
