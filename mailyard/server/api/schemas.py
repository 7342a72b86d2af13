"""The bodies and replies of the control API."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from tasks.loader import MAX_SEED

MAX_GROUP = 256


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Start(Body):
    task: str
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)]
    skin: str | None = None
    options: dict[str, Any] | None = None


class StartGroup(Start):
    size: Annotated[int, Field(ge=1, le=MAX_GROUP)]


class Place(BaseModel):
    folder: str = "Inbox"
    labels: list[str] = Field([], description="Repeat it for each label.")
    date: datetime | None = Field(None, description="Else the message's Date, or else the episode's clock.")
    read: bool | None = Field(None, description="Unless given, only sent mail and drafts are read.")
    starred: bool = False
    mailbox: str | None = None


class Call(BaseModel):
    """The name of an operation, with its arguments beside it."""

    model_config = ConfigDict(extra="allow", strict=True)

    op: str


class Clock(Body):
    advance_seconds: Annotated[int, Field(ge=0, le=10**10)]


class Fork(Body):
    step: int | None = Field(None, description="How many operations to keep. All of them, unless given.")


class Finish(Body):
    answer: JsonValue = Field(None, description="Anything but a string is kept as its JSON text.")


class TaskInfo(BaseModel):
    id: str
    version: int
    title: str
    difficulty: int
    skins: list[str]
    tags: list[str]
    max_steps: int


class OperationInfo(BaseModel):
    op: str
    description: str
    undoable: bool
    arguments: dict[str, Any] = Field(description="A JSON Schema.")


class EpisodeInfo(BaseModel):
    id: int
    url: str
    instruction: str
    now: str
    skin: str
    api_url: str
    api_token: str
    step: int
    finished: bool
    answer: str


class JournalEntry(BaseModel):
    id: int
    step: int
    op: str
    args: dict[str, Any]
    by: str
    cause: int | None = Field(description="For a consequence, such as a rule that ran, the entry that led to it.")
    at: str
    changes: list[Any] = Field(description="[table, id, values before, values after] for each row.")
