"""The times that Snooze and Schedule send offer, and reading one that was picked."""

import re
from datetime import datetime, time, timedelta
from typing import NamedTuple

from django.http import QueryDict
from django.utils.dateformat import format as format_date

from webmail.errors import Refused
from webmail.mail.snoozing import require_future
from webmail.web.dates import DAYS, read_date, write_time

PICK = "pick"
_TIME = re.compile(r"(\d\d?)(?:[:.]([0-5]\d))? ?(?:([ap])\.?m?\.?)?", re.ASCII)


class Preset(NamedTuple):
    key: str
    name: str
    moment: datetime

    @property
    def day_and_time(self) -> str:
        return f"{DAYS[self.moment.weekday()]}, {write_time(self.moment)}"


def _at(now: datetime, days: int, hour: int) -> datetime:
    return datetime.combine(now.date() + timedelta(days=days), time(hour), now.tzinfo)


def snooze_presets(now: datetime) -> list[Preset]:
    """`now` is in the episode's zone."""
    day = now.weekday()
    offered = [
        (now.hour < 17, Preset("today", "Later today", _at(now, 0, 18))),
        (True, Preset("tomorrow", "Tomorrow", _at(now, 1, 8))),
        (day < 3, Preset("week", "Later this week", _at(now, 2, 8))),
        (day < 4, Preset("weekend", "This weekend", _at(now, 5 - day, 8))),
        (True, Preset("next", "Next week", _at(now, 7 - day, 8))),
    ]
    return [preset for applies, preset in offered if applies]


def send_presets(now: datetime) -> list[Preset]:
    return [
        Preset("morning", "Tomorrow morning", _at(now, 1, 8)),
        Preset("afternoon", "Tomorrow afternoon", _at(now, 1, 13)),
        Preset("monday", "Monday morning", _at(now, 7 - now.weekday(), 8)),
    ]


def read_moment(key: str, fields: QueryDict, now: datetime) -> datetime:
    """The preset with this key, or for `PICK`, what the fields `date` and `time` say."""
    if key == PICK:
        day = read_date(fields.get("date", ""), now.date())
        moment = datetime.combine(day, read_time(fields.get("time", "")), now.tzinfo)
        require_future(moment, now)
        return moment
    for preset in (*snooze_presets(now), *send_presets(now)):
        if preset.key == key:
            return preset.moment
    raise Refused(f'The time "{key}" is not on offer. Pick a date and time.')


def read_time(text: str) -> time:
    match = _TIME.fullmatch(" ".join(text.lower().split()))
    if match is None or int(match[1]) not in (range(1, 13) if match[3] else range(24)):
        raise Refused(f'The time "{text.strip()}" is not a time of day. Write it like 8:00 AM or 14:30.')
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return time(hour, int(match[2] or 0))


def write_moment(moment: datetime) -> str:
    return format_date(moment, "D, M j, Y, g:i A")
