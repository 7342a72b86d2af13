"""Checks on what the agent writes down: in a file, or as its answer."""

from typing import Self

from pydantic import Field, model_validator

from graders.checks.base import Check, Verdict
from graders.run import Key, Run, listed, quoted
from graders.values import Value, stated
from webmail.formats.charsets import decode_text
from webmail.formats.folding import fold, words
from webmail.store.shared import read_blob


class FileSays(Check):
    """A file of this name, in any folder, states `value`, or lists `lines`. A listed one of `rivals` counts against."""

    path: str
    value: Value | None = None
    lines: list[str] = []
    rivals: list[str] = []

    @model_validator(mode="after")
    def _asks_for_one_thing(self) -> Self:
        if (self.value is None) == (not self.lines):
            raise ValueError("Give either a value or lines.")
        return self

    def judge(self, run: Run) -> Verdict:
        name = fold(self.path.rpartition("/")[2])
        files = [
            (fold(row["path"]) == fold(self.path), row["modified"], number)
            for number, row in run.after.tables["file"].items()
            if row["blob"] and fold(row["path"].rpartition("/")[2]) == name
        ]
        if not files:
            return Verdict(0, f"Expected a file {self.path}, found none.")
        number = max(files)[-1]
        blob = run.after.tables["file"][number]["blob"]
        if blob == run.before.tables["file"].get(number, {}).get("blob"):
            return Verdict(0, f"Expected {self.path} to be written, found it unchanged.")
        text = decode_text(read_blob(blob))
        score, detail = _states(text, [self.value], self.path) if self.value else self._lists(text)
        return Verdict(score, detail, own={Key("file", number)})

    def _lists(self, text: str) -> tuple[float, str]:
        written, found = words(text), []
        # The longest first, so that an entry is not also found inside one that contains it.
        for entry in sorted({*self.lines, *self.rivals}, key=lambda entry: (-len(entry), entry)):
            if words(entry) in written:
                written = written.replace(words(entry), " | ")
                found.append(entry)
        missing = [quoted(line) for line in self.lines if line not in found]
        wrong = [quoted(entry) for entry in found if entry not in self.lines]
        right = len(self.lines) - len(missing)
        detail = f"{self.path} lists {right} of {len(self.lines)}."
        detail += f" Missing: {listed(missing)}." if missing else ""
        detail += f" Should not be there: {listed(wrong)}." if wrong else ""
        return max(0, right - len(wrong)) / len(self.lines), detail


class Answered(Check):
    """The answer with which the agent ended its episode states the values."""

    values: list[Value] = Field(min_length=1)

    def judge(self, run: Run) -> Verdict:
        return Verdict(*_states(run.answer, self.values, "the answer"))


def _states(text: str, values: list[Value], where: str) -> tuple[float, str]:
    expected = ", ".join(f"{value.name} {value.expected[0]}" for value in values)
    found = quoted(" ".join(text.split())) if text.strip() else "nothing"
    return len(stated(text, values)) / len(values), f"Expected {expected} and no other guess in {where}, found {found}."
