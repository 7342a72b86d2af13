"""An episode step by step: its operations with their scores, and between them what the agent saw and logged."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from urllib.parse import unquote_plus

from django.utils.text import Truncator

from graders.run import Run
from mailyard.server.journal import Line, lines_of
from mailyard.server.runs.export import grades_by_step
from mailyard.server.runs.log import log_of
from mailyard.server.runs.trail import views_of
from webmail.admin.base import clock_time

STEPS_AROUND = 100
MAX_MESSAGES = 500
_MAX_NOTE = 2000


@dataclass
class Step:
    number: int
    score: float
    lines: list[Line] = field(default_factory=list)
    views: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Listed(NamedTuple):
    number: int
    date: str
    author: str
    subject: str
    folder: str
    marks: str


def timeline(run: Run, around: int) -> list[Step]:
    """The steps near `around`. `run` is the whole episode."""
    grades = grades_by_step(run)
    near = range(max(0, around - STEPS_AROUND), min(len(grades), around + STEPS_AROUND + 1))
    steps = {number: Step(number, grades[number].raw_score) for number in near}
    for line in lines_of(run.episode, [entry for entry in run.journal if entry.step in steps]):
        steps[line.entry.step].lines.append(line)
    for view in views_of(run.episode):
        if view.step in steps:
            steps[view.step].views.append(unquote_plus(view.url) or "the first page")
    for fields in log_of(run.episode):
        if (number := fields.pop("step")) in steps:
            parts = (
                f"{k}: {v if isinstance(v, str) else json.dumps(v, ensure_ascii=False)}" for k, v in fields.items()
            )
            steps[number].notes.append(Truncator("; ".join(parts)).chars(_MAX_NOTE))
    return list(steps.values())


def mail_of(run: Run) -> list[Listed]:
    """The newest messages, as they stand at the end of `run`."""
    messages = sorted(run.after.messages.values(), key=lambda m: (m.row["date"], m.number))[::-1][:MAX_MESSAGES]
    run.letters.load(message.row["content"] for message in messages)
    boxes, listed = run.after.tables["mailbox"], []
    for message in messages:
        row, letter = message.row, run.letter(message.number)
        marks = ["unread"] * (not row["read"]) + ["starred"] * row["starred"] + sorted(message.labels.values())
        box = boxes[row["mailbox"]]
        folder = message.folder if box["kind"] == "primary" else f"{box['email']}: {message.folder}"
        date = clock_time(datetime.fromisoformat(row["date"]), run.episode.zone)
        listed.append(Listed(message.number, date, letter.author.display, letter.subject, folder, ", ".join(marks)))
    return listed
