"""The replies of the control API."""

from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Reply(BaseModel):
    # The API may gain fields. They are kept, so that this client works with a later server.
    model_config = ConfigDict(extra="allow")


class Task(Reply):
    id: str
    version: int
    title: str
    difficulty: int
    skins: list[str]
    tags: list[str]
    max_steps: int


class EpisodeInfo(Reply):
    id: int
    url: str
    instruction: str
    now: datetime
    skin: str
    api_url: str
    api_token: str = Field(repr=False)
    step: int
    finished: bool
    answer: str


class Check(Reply):
    name: str
    kind: Literal["do", "keep"]
    weight: float
    score: float
    earned: float
    detail: str


class Penalty(Reply):
    amount: float
    detail: str


class Grade(Reply):
    score: float
    raw_score: float
    progress: float
    success: bool
    interfaces: list[str]
    flags: dict[str, bool]
    checks: list[Check]
    penalties: list[Penalty]


class Attachment(Reply):
    name: str
    size: int


class Mail(Reply):
    id: int
    mailbox: str
    subject: str
    sender: str = Field(alias="from")
    to: list[str]
    cc: list[str]
    date: datetime
    text: str
    attachments: list[Attachment]


class Message(Mail):
    thread: int
    folder: str
    labels: list[str]
    read: bool
    starred: bool
    flag_due: date | None
    flag_done: bool
    snoozed_until: datetime | None
    send_at: datetime | None
    pinned: bool
    focused: bool
    muted: bool
    tab: str
    importance: str


class State(Reply):
    messages: list[Message]
    outbox: list[Mail]
    rules: list[dict[str, Any]]
    accounts: list[dict[str, Any]]
    folders: list[dict[str, Any]]
    files: list[dict[str, Any]]
    todos: list[dict[str, Any]]


class Skipped(Reply):
    where: str
    reason: str


class Imported(Reply):
    imported: int
    duplicates: int
    skipped: list[Skipped]


class ExportedFilters(Reply):
    xml: str
    exported: int
    skipped: list[Skipped]


class JournalEntry(Reply):
    id: int
    step: int
    op: str
    args: dict[str, Any]
    by: str
    cause: int | None
    at: datetime

    @property
    def by_agent(self) -> bool:
        """False for what the world did, and for consequences such as a rule that ran."""
        return self.cause is None and self.by != "world"
