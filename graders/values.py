"""Whether a text states the values that were asked for. Any usual spelling is right, and a list of guesses is wrong."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal, InvalidOperation
from typing import Literal, Self

from pydantic import Field, model_validator

from graders.checks.base import Data
from graders.spellings import ANY_YEAR, Mention, blank, find_dates, find_numbers
from graders.text import STROKED, plain_words, unaccented
from webmail.formats.folding import words

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|\n+|;")
_CLAUSE_END = re.compile(r",\s|\s(?:and|with|while|but|[-–—])\s", re.IGNORECASE)
_HEDGE = re.compile(r"\W*(?:or|maybe|perhaps|possibly|alternatively|else|it (?:might|could|may))\b", re.IGNORECASE)


class Value(Data):
    """Build one with `number`, `day`, `code` or `phrase`.

    `about` holds the beginnings of words that name its question; given those, a value counts only beside one of
    them. `also` are other true values of its kind that an answer may mention without their being guesses.
    """

    kind: Literal["number", "day", "code", "phrase"]
    name: str
    expected: list[str] = Field(min_length=1)
    about: list[str] = []
    also: list[str] = []
    pattern: str = ""

    @model_validator(mode="after")
    def _can_be_stated(self) -> Self:
        try:
            self._readings(self.expected + self.also)
            if self.kind == "code":
                re.compile(self.pattern)
        except InvalidOperation:
            raise ValueError(f"The number {self.name!r} must be given without units or separators.") from None
        except re.error as error:
            raise ValueError(f"The pattern of {self.name!r} is no regular expression: {error}.") from None
        return self

    def mentions(self, text: str) -> list[Mention]:
        """Everything in the text that could be an answer to this question, but for what is in `also`."""
        if self.kind in ("number", "day"):
            found = find_numbers(text) if self.kind == "number" else find_dates(text)
        else:
            pattern = self.pattern.translate(STROKED) if self.kind == "phrase" else self.pattern
            matches = re.finditer(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", text, re.IGNORECASE)
            found = [Mention(*match.span(), frozenset({_squeezed(match[0])})) for match in matches]
        return [each for each in found if self.accepts(each) or not each.readings & self._readings(self.also)]

    def accepts(self, mention: Mention) -> bool:
        return bool(mention.readings & self._readings(self.expected))

    def _readings(self, texts: list[str]) -> set[object]:
        if self.kind == "day":
            days = [date.fromisoformat(text) for text in texts]
            return {*days, *(each.replace(year=ANY_YEAR) for each in days)}
        return {Decimal(text) if self.kind == "number" else _squeezed(text) for text in texts}


def number(name: str, expected: object, *, about: Sequence[str] = (), also: Sequence[object] = ()) -> Value:
    return Value(kind="number", name=name, expected=[str(expected)], about=list(about), also=list(map(str, also)))


def day(name: str, expected: date, *, about: Sequence[str] = (), also: Sequence[date] = ()) -> Value:
    days = [f"{each:%Y-%m-%d}" for each in (expected, *also)]
    return Value(kind="day", name=name, expected=days[:1], about=list(about), also=days[1:])


def code(name: str, expected: str, pattern: str, *, about: Sequence[str] = (), also: Sequence[str] = ()) -> Value:
    """An id such as `SKU-204`. Any other match of `pattern` is a guess."""
    return Value(kind="code", name=name, expected=[expected], pattern=pattern, about=list(about), also=list(also))


def phrase(name: str, *spellings: str, rivals: Sequence[str] = (), about: Sequence[str] = ()) -> Value:
    """Words in any of `spellings`, whatever their case, accents and punctuation. Any of `rivals` is a guess."""
    longest_first = sorted({*spellings, *rivals}, key=lambda text: (-len(text), text))
    pattern = "|".join(map(_however_punctuated, longest_first))
    return Value(kind="phrase", name=name, expected=list(spellings), pattern=pattern, about=list(about))


def stated(text: str, values: Sequence[Value]) -> set[str]:
    """The names of the values that the text states, each without a competing guess."""
    text = unaccented(text)
    ids = [mention for value in values if value.kind in ("code", "phrase") for mention in value.mentions(text)]
    right = set()
    for value in values:
        siblings = [other for other in values if other.kind == value.kind]
        found = value.mentions(text if value.kind in ("code", "phrase") else blank(text, ids))
        if value.about:
            rivals = siblings if value.kind in ("number", "day") else [value]
            found = [mention for mention in found if value in _asked(text, mention, rivals)]
        else:
            found = [m for m in found if value.accepts(m) or not any(other.accepts(m) for other in siblings)]
        if found and all(map(value.accepts, found)):
            right.add(value.name)
    return right


def filled(text: str, template: str, values: Sequence[Value]) -> set[str] | None:
    """Which `{slots}` of a template the text fills rightly; None if it doesn't hold the template's own words."""
    slots: Mapping[str, Value] = {value.name: value for value in values}
    pieces = re.split(r"\{(\w+)\}", template)
    fixed = [_however_punctuated(piece).translate(STROKED) for piece in pieces[::2]]
    # A slot stays within a line, and takes all of it where the template ends there.
    pattern = fixed[0] + "".join(rf"[\W_]*?([^\n]{{1,80}}{'?' if after else ''})[\W_]*{after}" for after in fixed[1:])
    match = re.search(pattern, unaccented(text[:20_000]), re.IGNORECASE)
    if match is None:
        return None
    given = list(zip(pieces[1::2], match.groups(), strict=True))
    return {name for name, value in slots.items() if all(stated(part, [value]) for slot, part in given if slot == name)}


def _however_punctuated(text: str) -> str:
    return r"[\W_]*".join(map(re.escape, words(text).split()))


def _squeezed(text: str) -> str:
    return plain_words(text).replace(" ", "")


def _asked(text: str, mention: Mention, values: Sequence[Value]) -> list[Value]:
    """The value whose question a mention goes with: the nearest in its sentence, or that of the sentence before."""
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(text) if match.end() <= mention.start)]
    ending = _SENTENCE_END.search(text, mention.end)
    end = ending.start() if ending else len(text)
    for start in reversed(starts):
        cues = [
            (_distance(text, mention, start + match.start(), start + match.end()), index)
            for index, value in enumerate(values)
            for word in value.about
            for match in re.finditer(rf"(?<![^\W_]){re.escape(unaccented(word))}", text[start:end], re.IGNORECASE)
        ]
        if cues:
            earlier = text[start : starts[-1]]
            answered = any(value.mentions(earlier) for value in values)
            bare = not re.search(r"[^\W\d_]{2}", blank(text, [mention])[starts[-1] : end].partition("\n")[0])
            return [values[min(cues)[1]]] if not answered or bare or _HEDGE.match(text, starts[-1]) else []
    return []


def _distance(text: str, mention: Mention, start: int, end: int) -> tuple[int, int, int]:
    between = text[end : mention.start] if end <= mention.start else text[mention.end : start]
    return len(_SENTENCE_END.findall(between)), len(_CLAUSE_END.findall(between)), len(between.split())
