"""Reading the rows of Gmail's list."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """A row as it is shown. `labels` holds its chips, "Inbox" among them; `senders` ends with any message count."""

    senders: str
    labels: tuple[str, ...]
    subject: str
    snippet: str
    files: tuple[str, ...]
    date: str
    unread: bool
    starred: bool


def parse_row(text: str, starred: bool) -> Row:
    """A row's link has a line for each of: "unread,", senders, chips, subject with snippet, files and date."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    unread = lines[0] == "unread,"
    senders, *middle, date = lines[unread:]
    at = next(index for index, line in enumerate(middle) if "\N{NO-BREAK SPACE}- " in f"{line} ")
    subject, _, snippet = f"{middle[at]} ".partition("\N{NO-BREAK SPACE}- ")
    return Row(senders, tuple(middle[:at]), subject, snippet.strip(), tuple(middle[at + 1 :]), date, unread, starred)
