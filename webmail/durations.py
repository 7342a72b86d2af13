"""Lengths of time as settings give them, and as sentences do."""

import re

_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def parse_duration(text: str) -> int | None:
    """The seconds in `90s`, `30m`, `24h` or `7d`, and None for `never`."""
    spelling = text.strip().lower()
    if spelling == "never":
        return None
    match = re.fullmatch(r"([1-9][0-9]{0,4})([dhms])", spelling)
    if not match:
        raise ValueError(f"{text!r} is not a time like 90s, 30m, 24h or 7d, or the word never")
    return int(match[1]) * next(size for unit, size in _UNITS.items() if unit[0] == match[2])


def duration_text(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS.items() if seconds % size == 0)
    return f"{seconds // size:,} {unit}{'s' * (seconds != size)}"
