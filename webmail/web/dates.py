"""Reading and writing the dates of `{% date_field %}`, whatever the host's locale."""

import re
from datetime import date, datetime
from typing import Literal

from webmail.errors import Refused

Spelling = Literal["ymd", "mdy", "long"]

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
FIRST_YEAR, LAST_YEAR = 1900, 2999

_WEEKDAY = re.compile(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]* ?")
_DAY, _NAME, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?", r"(?P<year>\d{4})"
_SPELLINGS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.]{_DAY}",
        rf"(?P<month>\d\d?)[-/]{_DAY}(?:[-/](?P<year>\d{{4}}|\d\d))?",
        rf"{_DAY}\.(?P<month>\d\d?)\.{_YEAR}",
        rf"{_NAME} {_DAY}(?:(?:, ?| ){_YEAR})?",
        rf"{_DAY}(?: of |[- ]){_NAME}(?:,?[- ]{_YEAR})?",
    )
]


def read_date(text: str, today: date, field: str = "date") -> date:
    """The date that was typed. With slashes the month comes before the day; with no year it is `today`'s."""
    typed = " ".join(text.split())
    if not typed:
        raise Refused(f"Enter the {field}.")
    bare = _WEEKDAY.sub("", typed.lower())
    match = next(filter(None, (spelling.fullmatch(bare) for spelling in _SPELLINGS)), None)
    if match is None:
        raise Refused(f'The {field} "{typed}" is not a date. Write it like {write_date(today)} or pick a day.')
    year = int(match["year"] or today.year)
    if len(match["year"] or "") == 2:
        year += 2000 if year < 70 else 1900
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise Refused(f'The {field} "{typed}" must be in a year from {FIRST_YEAR} to {LAST_YEAR}.')
    try:
        return date(year, _month(match["month"]), int(match["day"]))
    except ValueError:
        raise Refused(f'The {field} "{typed}" is not a day in the calendar.') from None


def write_date(day: date, spelling: Spelling = "ymd") -> str:
    """`2025/09/04`, `9/4/2025` or `Sep 4, 2025`."""
    return {
        "ymd": f"{day.year}/{day.month:02}/{day.day:02}",
        "mdy": f"{day.month}/{day.day}/{day.year}",
        "long": f"{MONTHS[day.month - 1][:3]} {day.day}, {day.year}",
    }[spelling]


def write_time(moment: datetime) -> str:
    """`3:05 PM`. Django's formatter is slow over a page of them, and `strftime` follows the locale."""
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def _month(text: str) -> int:
    if text.isdigit():
        return int(text)
    return next((number for number, name in enumerate(MONTHS, 1) if name.lower().startswith(text)), 0)
