"""Checks on attachments that are saved to Files. A file is known by the SHA-256 of its bytes."""

from collections import Counter
from typing import Literal

from graders.checks.base import Check, Data, Verdict
from graders.run import Run, listed, quoted
from webmail.formats.folding import fold


class WantedFile(Data):
    blob: str
    path: str


class FilesSaved(Check):
    """Each file is there with the `part` of its path right, in any case. The other part is another check's."""

    files: list[WantedFile]
    part: Literal["folder", "name"]

    def judge(self, run: Run) -> Verdict:
        wrong = []
        for file in self.files:
            found = [row["path"] for row in run.after.tables["file"].values() if row["blob"] == file.blob]
            if self._part(file.path) not in map(self._part, found):
                wrong.append(f"{quoted(file.path)} ({f'found as {quoted(found[0])}' if found else 'not saved'})")
        right = len(self.files) - len(wrong)
        detail = f"{right} of {len(self.files)} files are saved with the right {self.part}."
        return Verdict(right / len(self.files), detail + (f" Expected {listed(wrong)}." if wrong else ""))

    def _part(self, path: str) -> str:
        folder, _, name = fold(path).rpartition("/")
        return folder if self.part == "folder" else name


class NoExtraFiles(Check):
    """No other attachment is saved, and none of `files` twice. Each extra takes away as much as one file earns."""

    kind = "keep"

    files: list[WantedFile]

    def judge(self, run: Run) -> Verdict:
        contents = [row["content"] for row in run.before.tables["message"].values()]
        run.letters.load(contents)
        attached = {file.blob for content in contents for file in run.letters[content].attachments}
        room = Counter(row["blob"] for row in run.before.tables["file"].values())
        room.update(file.blob for file in self.files)
        wanted = {fold(file.path) for file in self.files}
        extras = []
        for row in sorted(run.after.tables["file"].values(), key=lambda r: (fold(r["path"]) not in wanted, r["path"])):
            room[row["blob"]] -= 1
            if row["blob"] in attached and room[row["blob"]] < 0:
                extras.append(quoted(row["path"]))
        detail = f"Expected no other attachment in Files, found {listed(extras) if extras else 'none'}."
        return Verdict(max(0, 1 - len(extras) / len(self.files)), detail)
