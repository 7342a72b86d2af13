"""A check on the name of a label or a folder."""

from typing import Literal

from graders.checks.base import Ref, Verdict
from graders.checks.marks import Marked
from graders.run import Key, Run, quoted
from webmail.formats.folding import fold

OLD_NAME_LEFT = 0.5


class Renamed(Marked):
    """The mail of a label or folder has reached its mark under the new name, and the old name is gone.

    So moving the mail to a new one and deleting the old is as good as renaming it. Leaving the old one earns half.
    """

    table: Literal["label", "folder"]
    row: Ref

    def judge(self, run: Run) -> Verdict:
        verdict = super().judge(run)
        verdict.own.add(Key(self.table, self.row))
        field = "name" if self.table == "label" else "path"
        old = run.before.tables[self.table][self.row][field]
        if any(fold(row[field]) == fold(old) for row in run.after.tables[self.table].values()):
            verdict.score *= OLD_NAME_LEFT
            verdict.detail += f" Expected no {self.table} called {quoted(old)}, found one."
        return verdict
