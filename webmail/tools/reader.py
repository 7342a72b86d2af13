"""Declaring the tools that read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field

from webmail.mail.access import open_mailbox
from webmail.models import Episode, Mailbox
from webmail.store.registry import Arguments
from webmail.store.work import Work

MCP = "mcp"
Json = dict[str, Any]
F = TypeVar("F", bound=Callable[..., Json])
Offset = Annotated[int, Field(strict=True, ge=0, le=10**9, description="The `next_offset` of the previous reply.")]


class InMailbox(Arguments):
    mailbox: str | None = Field(None, description="An address from list_mailboxes. The default is the user's own.")


@dataclass(frozen=True)
class Reader:
    function: Callable[[Episode, Any], Json]
    arguments: type[Arguments]
    recorded: bool


READERS: dict[str, Reader] = {}


def reader(*, recorded: bool = False) -> Callable[[F], F]:
    """Register `function(episode, args)` under its own name. `recorded`: using it leaves an entry in the journal."""

    def register(function: F) -> F:
        READERS[function.__name__] = Reader(function, get_type_hints(function)["args"], recorded)
        return function

    return register


def as_agent(episode: Episode) -> Work:
    """For the look-ups of `mail.access`, so that reading is refused just where an operation would be."""
    return Work(episode, MCP, "", {})


def mailbox_of(episode: Episode, args: InMailbox) -> Mailbox:
    return open_mailbox(as_agent(episode), args.mailbox)


def next_offset(end: int, total: int) -> int | None:
    return end if end < total else None
