"""The journal as the episode page and a run's report show it: with subjects beside the ids of messages."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.text import Truncator

from webmail.admin.base import clock_time
from webmail.models import Entry, Episode, Message, number_of

_NAMED_MESSAGES = 3


class Line(NamedTuple):
    entry: Entry
    time: str
    arguments: str


def lines_of(episode: Episode, entries: Iterable[Entry]) -> list[Line]:
    # The template still has the messages that the episode deleted for good.
    subjects = {
        number_of(key): subject
        for block in (episode.template, episode)
        for key, subject in Message.of(block).values_list("pk", "content__subject")
    }
    return [
        Line(
            entry,
            clock_time(entry.at, episode.zone),
            "; ".join(f"{name}: {_value(name, value, subjects)}" for name, value in entry.args.items()),
        )
        for entry in entries
    ]


def _value(name: str, value: Any, subjects: dict[int, str]) -> str:
    if name in ("message", "messages") and isinstance(value, int | list):
        numbers = value if isinstance(value, list) else [value]
        named = [
            f"{n} “{Truncator(subjects[n]).chars(80)}”" if n in subjects else str(n) for n in numbers[:_NAMED_MESSAGES]
        ]
        rest = len(numbers) - len(named)
        return ", ".join(named) + (f" and {rest} more" if rest else "")
    return Truncator(json.dumps(value, ensure_ascii=False)).chars(200)
