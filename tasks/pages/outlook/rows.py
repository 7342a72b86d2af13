"""Reading the rows of Outlook's list."""

import re
from dataclasses import dataclass

_NBSP = "\N{NO-BREAK SPACE}"
_STATES = re.compile(r"((Unread|Pinned|Flagged|Flag completed|Has attachments|(High|Low) importance), ?)+")


@dataclass(frozen=True)
class Row:
    """A row as it is shown. `labels` holds its categories; `folder` is shown only among search results."""

    senders: str
    labels: tuple[str, ...]
    subject: str
    snippet: str
    files: tuple[str, ...]
    date: str
    unread: bool
    starred: bool
    pinned: bool
    importance: str
    due: str
    folder: str


def parse_row(text: str) -> Row:
    """A row's link has a line for each of: any states, senders, subject, date, preview, and every chip."""
    lines = [line.strip(" ") for line in text.split("\n") if line.strip()]
    states = lines.pop(0) if _STATES.fullmatch(lines[0]) else ""
    senders, subject, date, snippet, *chips = lines
    files = [chip for chip in chips if chip.endswith(_NBSP)]
    notes = dict(chip.split(_NBSP, 1) for chip in chips if _NBSP in chip and chip not in files)
    return Row(
        senders=senders,
        labels=tuple(chip for chip in chips if _NBSP not in chip),
        subject=" ".join(subject.split()),
        snippet=snippet,
        files=tuple(name.removesuffix(_NBSP) for name in files),
        date=date,
        unread="Unread" in states,
        starred="Flagged" in states,
        pinned="Pinned" in states,
        importance="high" if "High" in states else "low" if "Low" in states else "normal",
        due=notes.get("Due", ""),
        folder=notes.get("In", ""),
    )
