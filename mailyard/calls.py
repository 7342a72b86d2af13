"""Each request of the control API, and how its reply is read. The sync and async clients only send them."""

import json
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from email.message import Message as EmailMessage
from operator import itemgetter
from typing import Any, Generic, TypeVar

import httpx
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from mailyard.errors import ApiError, MailyardError
from mailyard.transfers import Upload
from mailyard.types import EpisodeInfo, ExportedFilters, Grade, Imported, JournalEntry, State, Task

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Json = dict[str, Any]
RawMail = bytes | str | EmailMessage

_SECONDS_A_PIECE = 600


@dataclass(frozen=True)
class Call(Generic[T]):
    method: str
    path: str
    parse: Callable[[Any], T]
    options: Json = field(default_factory=dict)
    """Those of an httpx request."""
    binary: bool = False
    """Whether a successful reply is a file's bytes, and not JSON."""

    def read(self, response: httpx.Response) -> T:
        if response.status_code == 204:
            return self.parse(None)
        if self.binary and response.is_success:
            return self.parse(response.content)
        try:
            reply = response.json()
        except ValueError:
            reply = None
        if response.is_success and reply is not None:
            return self.parse(reply)
        detail = reply.get("detail") if isinstance(reply, dict) else None
        status = response.status_code
        raise ApiError(
            status, str(detail or f"{self.method} {response.url} gave status {status} and no Mailyard reply.")
        )


def request(method: str, path: str, **options: Any) -> Call[Any]:
    return Call(method, path, lambda reply: reply, options)


def tasks() -> Call[list[Task]]:
    return Call("GET", "tasks", _each(Task))


def start(task: str, seed: int, skin: str | None, options: Json | None) -> Call[EpisodeInfo]:
    body = {"task": task, "seed": seed, "skin": skin, "options": options}
    return Call("POST", "episodes", EpisodeInfo.model_validate, _json(body))


def start_group(task: str, size: int, seed: int, skin: str | None, options: Json | None) -> Call[list[EpisodeInfo]]:
    body = {"task": task, "size": size, "seed": seed, "skin": skin, "options": options}
    return Call("POST", "groups", _each(EpisodeInfo), _json(body))


def episode(id: int) -> Call[EpisodeInfo]:
    return Call("GET", f"episodes/{id}", EpisodeInfo.model_validate)


def grade(id: int) -> Call[Grade]:
    return Call("GET", f"episodes/{id}/grade", Grade.model_validate)


def finish(id: int, answer: str | None) -> Call[Grade]:
    return Call("POST", f"episodes/{id}/finish", Grade.model_validate, _json({"answer": answer}))


def state(id: int) -> Call[State]:
    return Call("GET", f"episodes/{id}/state", State.model_validate)


def eml(id: int, message: int) -> Call[bytes]:
    if not isinstance(message, int):
        raise MailyardError(f"Give the message's id, not a {type(message).__name__}.")
    return Call("GET", f"episodes/{id}/messages/{message}/eml", bytes, binary=True)


def perform(id: int, op: str, arguments: Json) -> Call[Json]:
    return request("POST", f"episodes/{id}/operations", **_json({**arguments, "op": op}))


def journal(id: int) -> Call[list[JournalEntry]]:
    return Call("GET", f"episodes/{id}/journal", _each(JournalEntry))


def log(id: int, fields: Json) -> Call[int]:
    return Call("POST", f"episodes/{id}/log", itemgetter("step"), _json(fields))


def deliver(id: int, message: RawMail, mailbox: str | None) -> Call[list[int]]:
    return Call("POST", f"episodes/{id}/deliver", itemgetter("messages"), _posted(message, mailbox=mailbox or None))


def place(
    id: int, message: RawMail, folder: str, labels: Sequence[str], date: datetime | None, **query: object
) -> Call[int]:
    if isinstance(labels, str):
        raise MailyardError(f"Give the labels as a list, such as [{labels!r}].")
    if not isinstance(date, datetime | None):
        raise MailyardError(f"Give the date as a datetime, not as {date!r}.")
    options = _posted(message, folder=folder, labels=list(labels), date=date and date.isoformat(), **query)
    return Call("POST", f"episodes/{id}/place", itemgetter("message"), options)


def import_file(
    id: int, upload: Upload, pieces: Iterator[bytes] | AsyncIterator[bytes], mailbox: str | None
) -> Call[Imported]:
    options = {
        "content": pieces,
        "params": {"name": upload.name} | ({"mailbox": mailbox} if mailbox else {}),
        "headers": {"Content-Type": "application/octet-stream", "Content-Length": str(upload.size)},
        # A PST is read only once all of it has arrived, which for a large one takes hours.
        "timeout": httpx.Timeout(_SECONDS_A_PIECE, read=None),
    }
    return Call("POST", f"episodes/{id}/import", Imported.model_validate, options)


def export_mbox(id: int, mailbox: str | None) -> Call[None]:
    """Only a refusal is read as JSON. The clients write any other reply to a file."""
    return request("GET", f"episodes/{id}/export", params={"mailbox": mailbox} if mailbox else {})


def export_filters(id: int, mailbox: str | None) -> Call[ExportedFilters]:
    options = {"params": {"mailbox": mailbox} if mailbox else {}}
    return Call("GET", f"episodes/{id}/export/filters", ExportedFilters.model_validate, options)


def advance_clock(id: int, seconds: int) -> Call[datetime]:
    options = _json({"advance_seconds": seconds})
    return Call("POST", f"episodes/{id}/clock", lambda reply: datetime.fromisoformat(reply["now"]), options)


def fork(id: int, step: int | None) -> Call[EpisodeInfo]:
    return Call("POST", f"episodes/{id}/fork", EpisodeInfo.model_validate, _json({"step": step}))


def delete(id: int) -> Call[None]:
    return request("DELETE", f"episodes/{id}")


def _each(model: type[M]) -> Callable[[Any], list[M]]:
    return lambda reply: [model.model_validate(item) for item in reply]


def _json(body: Json) -> Json:
    """Dates, paths, sets and pydantic models are written as pydantic writes them."""
    try:
        content = json.dumps(body, default=to_jsonable_python, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise MailyardError(f"An argument can't be sent as JSON: {error}") from error
    return {"content": content, "headers": {"Content-Type": "application/json"}}


def _posted(message: RawMail, **query: object) -> Json:
    if not isinstance(message, RawMail):
        raise MailyardError(f"Give the message as bytes, text or an EmailMessage, not as a {type(message).__name__}.")
    return {
        "content": message.as_bytes() if isinstance(message, EmailMessage) else message,
        "params": {name: value for name, value in query.items() if value is not None},
        "headers": {"Content-Type": "message/rfc822"},
    }
