"""Reading what a model wrote."""

import json
from typing import Any

from mailyard.errors import MailyardError


class Unreadable(MailyardError):
    """The model's reply holds no action."""


def read_action(reply: str) -> dict[str, Any]:
    """The last JSON object in a reply, which may have prose or a code fence around it."""
    text, decoder = reply.rpartition("</think>")[2], json.JSONDecoder(parse_constant=str, parse_float=str)
    found, start = None, text.find("{")
    while start >= 0:
        try:
            found, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        start = text.find("{", end)
    if found is None:
        raise Unreadable("The reply holds no JSON object.")
    return found


def storable(text: str) -> str:
    """A model can emit anything, and the server refuses NUL and lone surrogates."""
    return text.encode(errors="replace").decode().replace("\0", "?")
