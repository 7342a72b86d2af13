"""Finding numbers and dates in text, in their usual spellings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,?[ -](?P<year>(?:19|20)\d\d)\b)?"
_DATES = [
    re.compile(rf"(?<![\w,-]){pattern}", re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})(?!\d)",
        r"(?P<first>\d{1,2})[-/.](?P<second>\d{1,2})[-/.](?P<year>\d{4}|\d\d)\b",
        rf"{_DAY}\.?(?: of | |-){_MONTH}{_YEAR}",
        rf"{_MONTH} (?:the )?{_DAY}(?!,\d{{3}}\b|:\d){_YEAR}",
    )
]
# A digit that is part of a name (Q3, AB-12), a time or an address is no number.
_NUMBER = re.compile(
    r"(?<![\w.@])(?<![^\W\d]-)(?<!\d:)"
    r"(?:\d{1,3}(?:([,.' \u00a0\u202f])\d{3})(?:\1\d{3})*(?:[.,]\d{1,2})?|\d+(?:[.,]\d+)?)"
    r"(?![\w@]|:\d|[.,]\d)"
)
_SMALL = re.split(
    " ",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
)
_SPELT = re.compile(rf"(?<![\w-])({'|'.join(_SMALL)})(?![\w-]| (?:hundred|thousand))", re.IGNORECASE)
_LIST_MARK = re.compile(r"^[ \t]*\(?\d{1,2}[.)](?=[ \t]+\S)", re.MULTILINE)
ANY_YEAR = 4


@dataclass(frozen=True)
class Mention:
    """Something written at `start` to `end`, with each way of reading it."""

    start: int
    end: int
    readings: frozenset[object]


def blank(text: str, mentions: list[Mention]) -> str:
    """The text with spaces in place of the mentions, so that everything else keeps its place."""
    chars = list(text)
    for mention in mentions:
        chars[mention.start : mention.end] = " " * (mention.end - mention.start)
    return "".join(chars)


def find_dates(text: str) -> list[Mention]:
    """A date without a year is read in the leap year `ANY_YEAR`; `03/11/2026` is read both ways."""
    mentions: list[Mention] = []
    for pattern in _DATES:
        for match in pattern.finditer(blank(text, mentions)):
            if readings := frozenset(_dates(match.groupdict())):
                mentions.append(Mention(*match.span(), readings))
    return sorted(mentions, key=lambda mention: mention.start)


def _dates(parts: dict[str, str]) -> Iterator[date]:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0) if parts["year"] else ANY_YEAR
    if "first" in parts:
        pairs = [(int(parts["first"]), int(parts["second"])), (int(parts["second"]), int(parts["first"]))]
    else:
        month = _MONTHS.index(parts["name"][:3].casefold()) + 1 if "name" in parts else int(parts["month"])
        pairs = [(month, int(parts["day"]))]
    for month, day in pairs:
        with suppress(ValueError):
            yield date(year, month, day)


def find_numbers(text: str) -> list[Mention]:
    """Numbers outside dates and list markers. `1.842` is read both ways; "one" is too often no number to count."""
    text = blank(text, [*find_dates(text), *(Mention(*m.span(), frozenset()) for m in _LIST_MARK.finditer(text))])
    figures = [Mention(*match.span(), frozenset(_numbers(match[0], match[1]))) for match in _NUMBER.finditer(text)]
    spelt = [Mention(*m.span(), frozenset({Decimal(_SMALL.index(m[1].casefold()))})) for m in _SPELT.finditer(text)]
    if figures or len(spelt) > 1:
        spelt = [mention for mention in spelt if Decimal(1) not in mention.readings]
    return sorted(figures + spelt, key=lambda mention: mention.start)


def _numbers(text: str, grouping: str | None) -> Iterator[Decimal]:
    plain = text
    if grouping:
        plain = re.sub(rf"{re.escape(grouping)}(?=\d{{3}})", "", text)
        if re.fullmatch(r"\d+\.\d{3}", text):
            yield Decimal(text)
    yield Decimal(plain.replace(",", "."))
