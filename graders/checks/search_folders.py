"""Search folders are graded by what they find among hidden probe messages, so any equivalent search passes."""

from typing import Any

from pydantic import model_validator

from graders.checks.base import Check, Data, Verdict
from graders.checks.rules import NAME_SHARE
from graders.run import Key, Run, listed, quoted
from webmail.formats.folding import fold
from webmail.formats.letter import Letter
from webmail.mail.search import Facts, Scope
from webmail.mail.search_folders import finds
from webmail.store.rows import Row


class Filed(Data):
    """A letter that was received at its own date, and lies in `folder`."""

    letter: dict[str, Any]
    about: str
    folder: str
    read: bool


def filed(letter: Letter, about: str, folder: str = "Inbox", *, read: bool = False) -> Filed:
    return Filed(letter=letter.to_json(), about=about, folder=folder, read=read)


class SearchFolderFinds(Check):
    """One new search folder should find all of `targets` and none of `near_misses`. Its `title` is a tenth."""

    title: str
    targets: list[Filed]
    near_misses: list[Filed]

    @model_validator(mode="after")
    def _has_near_misses(self) -> "SearchFolderFinds":
        if not 0 < len(self.targets) <= len(self.near_misses):
            raise ValueError("A search folder check needs targets, and at least as many near misses.")
        return self

    def judge(self, run: Run) -> Verdict:
        created = run.created("searchfolder")
        rows = [row for row in created.values() if row["mailbox"] == run.after.mailbox_number()]
        if not rows:
            return Verdict(0, f"Expected a search folder named {quoted(self.title)}, found no new one.")
        # The one with the name is what the user will open, however good the others are.
        named = [row for row in rows if fold(row["name"]) == fold(self.title)]
        score, detail = max(self._judged(run, row) for row in named or rows)
        if not named:
            score, detail = score * (1 - NAME_SHARE), f"{detail} Expected it to be named {quoted(self.title)}."
        return Verdict(score, detail, own={Key("searchfolder", number) for number in created})

    def _judged(self, run: Run, row: Row) -> tuple[float, str]:
        scope = Scope(run.after.addresses(row["mailbox"]), run.now, run.episode.tz)

        def is_found(probe: Filed) -> bool:
            letter = Letter.from_json(probe.letter)
            return finds(row, Facts(letter, letter.date, probe.folder, read=probe.read), scope)

        missed = [probe.about for probe in self.targets if not is_found(probe)]
        extra = [probe.about for probe in self.near_misses if is_found(probe)]
        right = len(self.targets) - len(missed)
        parts = [f"{quoted(row['name'])} finds {right} of {len(self.targets)} test messages, and {len(extra)} others."]
        parts += [f"It misses {listed(missed, separator='; ')}."] if missed else []
        parts += [f"It should not find {listed(extra, separator='; ')}."] if extra else []
        return max(0, right - len(extra)) / len(self.targets), " ".join(parts)
