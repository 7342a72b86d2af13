"""Times of day as Outlook's selects offer them. A value is written `18:30`."""

_HALF_HOURS = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in (0, 30)]


def clock_text(time: str) -> str:
    """`18:30` as `6:30 PM`."""
    hour, _, rest = time.partition(":")
    return f"{int(hour) % 12 or 12}:{rest} {'AM' if int(hour) < 12 else 'PM'}"


def time_options(*others: str) -> list[tuple[str, str]]:
    """The half hours, and with them any time that was set off the half hour."""
    return [(time, clock_text(time)) for time in sorted({*_HALF_HOURS, *others})]
