"""The sizes, dates and ages that Gmail's operators take. Each reader returns None for what it can't read."""

import calendar
import re
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}
MAX_SIZE = 1 << 50

_DAYS = (
    re.compile(r"(?P<year>[0-9]{4})(?:[/.-](?P<month>[0-9]{1,2})(?:[/.-](?P<day>[0-9]{1,2}))?)?"),
    re.compile(r"(?P<month>[0-9]{1,2})[/-](?P<day>[0-9]{1,2})[/-](?P<year>[0-9]{4})"),
)


def read_size(text: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]{1,20})?)([kmg]?)b?", text.lower())
    return min(int(Decimal(match[1]) * UNITS[match[2]]), MAX_SIZE) if match else None


def read_day(text: str) -> date | None:
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DAYS)), None)
    # The calendar's first and last years are left out, since a change of zone could step outside it.
    if not (match and MINYEAR < int(match["year"]) < MAXYEAR):
        return None
    try:
        return date(int(match["year"]), int(match["month"] or 1), int(match["day"] or 1))
    except ValueError:
        return None


def read_moment(text: str, zone: ZoneInfo) -> datetime | None:
    """A day's first moment in `zone`, or seconds since 1970."""
    if day := read_day(text):
        return datetime.combine(day, time(), zone).astimezone(UTC)
    if re.fullmatch("[0-9]{1,11}", text):
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=int(text))
    return None


def read_age(text: str, now: datetime, zone: ZoneInfo) -> datetime | None:
    """The moment that lies `2d`, `3m`, `1y` or `12h` before now."""
    match = re.fullmatch("([0-9]{1,9})([hdmy])", text.lower())
    if not match:
        return None
    count, unit = int(match[1]), match[2]
    try:
        if unit in "hd":
            return now.astimezone(UTC) - timedelta(hours=count * (24 if unit == "d" else 1))
        local = now.astimezone(zone)
        day = add_months(local.date(), -count * (12 if unit == "y" else 1))
        return datetime.combine(day, local.timetz()).astimezone(UTC)
    except (OverflowError, ValueError):
        return datetime.min.replace(tzinfo=UTC)


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, calendar.monthrange(year, first.month)[1]))
