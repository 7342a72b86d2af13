"""An episode in order: its operations, what the agent looked at, and what it logged."""

import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import parse_qs, quote, unquote

from mailyard.runner.results import Result
from mailyard.runs import DamagedRun, Record, SavedRun

MAX_EVENTS = 1500
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_FILES = ("episode.json", "agent.log")


@dataclass
class Event:
    kind: str
    """`operation`, `consequence`, `view`, `search` or `log`."""
    step: int
    title: str
    text: str = ""
    by: str = ""
    score: float | None = None
    change: float = 0
    picture: str | None = None
    fields: dict[str, str] = field(default_factory=dict)


@dataclass
class Replay:
    instruction: str = ""
    events: list[Event] = field(default_factory=list)
    left_out: int = 0
    pictures: dict[str, str] = field(default_factory=dict)
    """The URLs of the screenshots that no line of the log names, by file name."""
    files: dict[str, str] = field(default_factory=dict)
    problem: str = ""


def replay_of(run: SavedRun, result: Result) -> Replay:
    """A damaged episode costs the report that replay and nothing more."""
    folder = result.folder or f"episodes/{result.name}"
    urls = _urls_in(run.path, folder)
    pictures = {name: url for name, url in urls.items() if name.lower().endswith(_PICTURES)}
    replay = Replay(files={name: urls[name] for name in _FILES if name in urls})
    try:
        record = run.record(folder)
    except DamagedRun as error:
        replay.problem = str(error)
    else:
        events = events_of(record, pictures)
        replay.instruction, replay.events = record.instruction, events[:MAX_EVENTS]
        replay.left_out = len(events) - len(replay.events)
        shown = {event.picture for event in replay.events}
        pictures = {name: url for name, url in pictures.items() if url not in shown}
    replay.pictures = {name: pictures[name] for name in sorted(pictures, key=lambda name: (name == "final.png", name))}
    return replay


def events_of(record: Record, pictures: dict[str, str]) -> list[Event]:
    events = []
    for entry in record.journal:
        event = Event("operation" if entry.cause is None else "consequence", entry.step, entry.op, entry.summary)
        event.by = entry.by
        if entry.cause is None and 0 < entry.step < len(record.scores):
            event.score = record.scores[entry.step]
            event.change = round(event.score - record.scores[entry.step - 1], 3)
        events.append(event)
    events += [_view(view.step, view.url) for view in record.views]
    events += [_logged(line, pictures) for line in record.log]
    # A view or a line carries the number of operations before it, so the stable sort puts it after that operation.
    return sorted(events, key=lambda event: event.step)


def _view(step: int, url: str) -> Event:
    query = parse_qs(url.partition("?")[2])
    if words := query.get("q") or query.get("query"):
        return Event("search", step, "Searched", words[0])
    return Event("view", step, "Viewed", unquote(url) or "/")


def _logged(line: dict[str, Any], pictures: dict[str, str]) -> Event:
    step = line.get("step")
    fields = {name: _text(value) for name, value in line.items() if name != "step" and value is not None}
    # Only a file that is in the episode's folder becomes a picture. Any other name stays text.
    if picture := pictures.get(fields.get("screenshot", "")):
        del fields["screenshot"]
    text = fields.pop("text", "")
    return Event("log", step if isinstance(step, int) else 0, "Agent", text, picture=picture, fields=fields)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _urls_in(run: Path, folder: str) -> dict[str, str]:
    inside = PurePosixPath(folder)
    if inside.is_absolute() or Path(folder).anchor or ".." in Path(folder).parts:
        return {}
    try:
        return {path.name: quote(str(inside / path.name), errors="replace") for path in (run / folder).iterdir()}
    except (OSError, ValueError):
        return {}
