"""Working days, and dates in English words whatever the host's locale."""

from datetime import date, datetime, timedelta

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
STYLES = ("{weekday} {day} {month}", "{month} {day}", "{day} {month}", "{weekday}, {month} {day}", "{month:.3} {day}")


def is_working_day(day: date) -> bool:
    return day.weekday() < WEEKDAYS.index("Saturday")


def working_days(origin: date, first: int, last: int) -> list[date]:
    """Those from `first` to `last` days after `origin`."""
    return list(filter(is_working_day, (origin + timedelta(days=offset) for offset in range(first, last + 1))))


def spell(day: date, style: str = STYLES[0]) -> str:
    return style.format(weekday=WEEKDAYS[day.weekday()], day=day.day, month=MONTHS[day.month - 1], year=day.year)


def clock(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def stamp(moment: datetime) -> str:
    """As in the line above quoted text: `Mon, Oct 5, 2026 at 2:07 PM`."""
    return f"{spell(moment, '{weekday:.3}, {month:.3} {day}, {year}')} at {clock(moment)}"
