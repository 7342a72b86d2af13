"""Every tool: the readers, and then the operations that an agent may perform."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from webmail.errors import Missing, Refused
from webmail.models import Episode
from webmail.store.perform import perform
from webmail.store.registry import agent_operations, explain, require_storable
from webmail.tools import documents, listing, messages  # noqa: F401 (they register the readers)
from webmail.tools.reader import MCP, READERS, Json


@cache
def describe_tools() -> list[Json]:
    readers = [_described(one.function, one.arguments, read_only=not one.recorded) for one in READERS.values()]
    return readers + [_described(op.function, op.arguments, read_only=False) for op in agent_operations()]


def call_tool(episode: Episode, name: str, arguments: Json) -> Json:
    require_storable([name, arguments])
    if name in READERS:
        try:
            parsed = READERS[name].arguments.model_validate(arguments)
        except ValidationError as error:
            raise Refused(explain(error)) from None
        return READERS[name].function(episode, parsed)
    if name not in {op.name for op in agent_operations()}:
        raise Missing(f"There is no tool {name!r}.")
    done = perform(episode, name, arguments, by=MCP)
    return {"step": done.step, "undoable": done.undoable, **done.result}


def _described(function: Callable[..., Any], arguments: type[BaseModel], *, read_only: bool) -> Json:
    return {
        "name": function.__name__,
        "description": inspect.getdoc(function) or "",
        "input_schema": arguments.model_json_schema(),
        "read_only": read_only,
    }
