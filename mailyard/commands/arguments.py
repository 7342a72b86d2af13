"""Argument types that say what was wrong."""

import json
import re
from argparse import ArgumentTypeError
from typing import Any

from mailyard.client import is_base_url
from mailyard.runner.setup import Viewport

DEFAULT_PORT = 8000
MOST_SEEDS = 1_000_000


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,9}(\.\d+)?", text) or not float(text):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def viewport(text: str) -> Viewport:
    match = re.fullmatch(r"([1-9]\d{2,3})[xX×]([1-9]\d{2,3})", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a size like 1280x720, with each side from 100 to 9999")
    return Viewport(width=int(match[1]), height=int(match[2]))


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def base_url(text: str) -> str:
    if not is_base_url(text):
        raise ArgumentTypeError(f"{text!r} is not a URL like http://host:8000, with nothing after the port")
    return text.rstrip("/")


def seeds(text: str) -> list[int]:
    """`3`, `0-4` or `0-4,7`; both ends of a range count."""
    found: list[int] = []
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d+)(?:-(\d+))?\s*", part)
        if not match:
            raise ArgumentTypeError(f"{part!r} is not a seed or a range of seeds; write 3, 0-4 or 0-4,7")
        first, last = int(match[1]), int(match[2] or match[1])
        if last < first:
            raise ArgumentTypeError(f"the range {part!r} runs backwards")
        if len(found) + last - first >= MOST_SEEDS:
            raise ArgumentTypeError(f"a run takes at most {MOST_SEEDS:,} seeds")
        found.extend(range(first, last + 1))
    return list(dict.fromkeys(found))


def json_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise ArgumentTypeError(f"{text!r} is not a JSON object")
    return value
