"""Folders, dates and times as the Outlook skin writes them."""

from datetime import date, datetime

_FOLDERS = {"Sent": "Sent Items", "Trash": "Deleted Items", "Junk": "Junk Email", "Spam": "Junk Email"}


def folder_name(path: str) -> str:
    return _FOLDERS.get(path, path)


def date_text(day: date) -> str:
    return f"{day.month}/{day.day}/{day.year}"


def time_text(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'AM' if moment.hour < 12 else 'PM'}"
