"""A file of real mail as a task's background."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any

from graders.run import listed
from tasks.world.builder import Mail, World
from tasks.world.dates import is_working_day
from webmail.errors import Refused
from webmail.formats.archives import HEAD, read_mail
from webmail.formats.items import Item, Skipped
from webmail.formats.letter import Letter
from webmail.limits import MAX_DATA_FILE_BYTES, MAX_DATA_FILE_MESSAGES, size_text
from webmail.mail.importing.items import copy_key, place_of, state_of, with_bytes
from webmail.mail.importing.names import storable_label, storable_path
from webmail.mail.importing.threads import Links, Threads

_CLOCK_YEARS = range(1971, 2999)


@dataclass(frozen=True)
class _File:
    """Equal if the content is, so that a file is parsed once, and again after any edit."""

    digest: str
    path: Path = field(compare=False)


def add_mail_file(
    world: World,
    path: str | os.PathLike[str],
    *,
    keep: Callable[[Letter], bool] | None = None,
    skip_unreadable: bool = False,
) -> list[Mail]:
    """Add the mail of an mbox, eml or PST file, or what `keep` accepts of it, and return it oldest first.

    The clock moves to just after the newest message, so that the task's own mail is dated among the file's.
    """
    path = Path(path).absolute()
    try:
        items, skipped = _read(_identify(path))
    except (OSError, Refused) as error:
        reason = f"{error.strerror}." if isinstance(error, OSError) else error
        raise ValueError(f"The mail file {path} can't be read. {reason}") from None
    if skipped and not (skip_unreadable and items):
        parts = listed([f"{part.where}: {part.reason}" for part in skipped], separator=" ")
        advice = " To do without these parts, pass skip_unreadable=True." if items else ""
        raise ValueError(f"The mail file {path} can't be read whole. {parts}{advice}")
    kept = [item for item in items if keep is None or keep(item.letter)]
    if not kept:
        raise ValueError(f"The mail file {path} holds no mail{' that `keep` accepts' if items else ''}.")
    _move_clock(world, [item.received for item in kept])
    added: list[Mail] = []
    threads = Threads()
    for number, item in enumerate(kept, start=1):
        first = threads.join(Links.of(item.letter, item.thread), number)
        added.append(_add(world, item, after=added[first - 1] if first < number else None))
    return added


def _identify(path: Path) -> _File:
    if path.stat().st_size > MAX_DATA_FILE_BYTES:
        raise Refused(f"A task's mail file can be at most {size_text(MAX_DATA_FILE_BYTES)}.")
    with path.open("rb") as stream:
        return _File(hashlib.file_digest(stream, "sha256").hexdigest(), path)


@lru_cache(maxsize=2)
def _read(file: _File) -> tuple[list[Item], list[Skipped]]:
    items: dict[int, Item] = {}
    skipped = []
    with file.path.open("rb") as stream:
        head = stream.read(HEAD)
        stream.seek(0)
        for item in map(with_bytes, read_mail(stream, head)):
            if isinstance(item, Skipped):
                skipped.append(item)
            else:
                items.setdefault(copy_key(item), item)
            if len(items) > MAX_DATA_FILE_MESSAGES:
                raise Refused(f"A task's mail file can hold at most {MAX_DATA_FILE_MESSAGES:,} messages.")
    return sorted(items.values(), key=lambda item: item.received), skipped


def _move_clock(world: World, dates: list[datetime]) -> None:
    """To the first working day after the mail, at the seed's time of day. Mail that has no true date doesn't count."""
    dates = [date for date in dates if date.year in _CLOCK_YEARS]
    if world.mail:
        if max(dates, default=world.now) > world.now:
            raise ValueError(
                "This mail is later than the clock. Add a file first, and the newest file ahead of others."
            )
    elif dates:
        newest = max(dates).astimezone(world.zone)
        now = datetime.combine(newest.date(), world.now.timetz())
        while now <= newest or not is_working_day(now):
            now += timedelta(days=1)
        world.set_clock(now)


def _add(world: World, item: Item, after: Mail | None) -> Mail:
    for payload in item.payloads:
        world.store(payload)
    path, labels = place_of(item, world.skin, storable_path)
    # The first spelling of a folder's name holds for the folders inside it too.
    folder = ""
    for name in path.split("/"):
        folder = world.add_folder(f"{folder}/{name}" if folder else name).values["path"]
    names = dict.fromkeys(world.add_label(storable_label(label)).values["name"] for label in labels)
    marks = {"date": item.received, "read": item.read, "starred": item.starred, "important": item.important}
    # Mail that went out or came back by itself would be no part of the task.
    state: dict[str, Any] = state_of(item.extras, folder) | marks | {"send_at": None, "snoozed_until": None}
    return world.add_mail(item.letter, folder, labels=list(names), after=after, **state)
