"""Mail that arrives later is named by an alias, and the journal says which number it got."""

from collections.abc import Iterable, Mapping
from typing import Any

from webmail.models import Entry

ARRIVE = "arrive"


def arrived(journal: Iterable[Entry]) -> dict[int, int]:
    """The number for each alias that has arrived. Of mail that came more than once, that of the first."""
    numbers: dict[int, int] = {}
    for entry in journal:
        if entry.op == ARRIVE and "message" in entry.args:
            numbers.setdefault(entry.args["alias"], entry.args["message"])
    return numbers


def resolved(value: Any, numbers: Mapping[int, int]) -> Any:
    """JSON with a number in place of each alias that has one."""
    if isinstance(value, dict):
        return {key: resolved(item, numbers) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item, numbers) for item in value]
    return numbers.get(value, value) if isinstance(value, int) else value
