"""Checks on attachments that are saved to Files. A file is known by the SHA-256 of its bytes."""

from collections import Counter
from pathlib import PurePosixPath
from typing import Literal

from pydantic import Field

from graders.checks.base import Check, Data, Verdict
from graders.checks.keep import KeepCheck
from graders.run import Run, listed, quoted
from webmail.formats.folding import fold
from webmail.store.rows import Row


class WantedFile(Data):
    blob: str
    path: str


class FilesSaved(Check):
    """Each file is there with the `part` of its path right, in any case. The other part is another check's.

    Another attachment counts against if it is saved in such a folder, or under such a name with any extension.
    """

    files: list[WantedFile] = Field(min_length=1)
    part: Literal["folder", "name"]

    def judge(self, run: Run) -> Verdict:
        wrong = []
        for file in self.files:
            found = [row["path"] for row in run.after.tables["file"].values() if row["blob"] == file.blob]
            if self._part(file.path) not in map(self._part, found):
                wrong.append(f"{quoted(file.path)} ({f'found as {quoted(found[0])}' if found else 'not saved'})")
        right = len(self.files) - len(wrong)
        detail = f"{right} of {len(self.files)} files are saved with the right {self.part}."
        detail += f" Expected {listed(wrong)}." if wrong else ""
        strays = self._strays(run)
        detail += f" Should not be there: {listed(strays)}." if strays else ""
        return Verdict(max(0, right - len(strays)) / len(self.files), detail)

    def _strays(self, run: Run) -> list[str]:
        def likeness(path: str) -> str:
            return self._part(path) if self.part == "folder" else PurePosixPath(fold(path)).stem

        wanted = [file for check in (self, *run.checks) if isinstance(check, FilesSaved) for file in check.files]
        blobs, likes = {file.blob for file in wanted}, {likeness(file.path) for file in self.files}
        extras = _extras(run, wanted)
        return [quoted(row["path"]) for row in extras if row["blob"] not in blobs and likeness(row["path"]) in likes]

    def _part(self, path: str) -> str:
        folder, _, name = fold(path).rpartition("/")
        return folder if self.part == "folder" else name


class NoExtraFiles(KeepCheck):
    """No other attachment is saved, and none of `files` twice. Each extra takes away as much as one file earns."""

    files: list[WantedFile] = Field(min_length=1)

    def judge(self, run: Run) -> Verdict:
        extras = [quoted(row["path"]) for row in _extras(run, self.files)]
        detail = f"Expected no other attachment in Files, found {listed(extras) if extras else 'none'}."
        return Verdict(max(0, 1 - len(extras) / len(self.files)), detail)


def _extras(run: Run, files: list[WantedFile]) -> list[Row]:
    """The saved attachments beyond those that were in Files already, and one of each of `files`."""
    contents = [row["content"] for row in run.before.tables["message"].values()]
    run.letters.load(contents)
    attached = {file.blob for content in contents for file in run.letters[content].attachments}
    room = Counter(row["blob"] for row in run.before.tables["file"].values())
    room.update(file.blob for file in files)
    wanted = {fold(file.path) for file in files}
    extras = []
    for row in sorted(run.after.tables["file"].values(), key=lambda r: (fold(r["path"]) not in wanted, r["path"])):
        room[row["blob"]] -= 1
        if row["blob"] in attached and room[row["blob"]] < 0:
            extras.append(row)
    return extras
