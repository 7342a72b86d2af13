"""A comparison as `mailyard report A B` prints it."""

from collections.abc import Iterator
from operator import attrgetter

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from mailyard.printing import counted, printable
from mailyard.report.comparison import Comparison
from mailyard.report.figures import Contrast, contrast, contrasts, grouped, score
from mailyard.report.wording import interval, number


def findings(comparison: Comparison) -> Iterator[RenderableType]:
    if comparison.mismatches:
        yield Text("The set-ups differ:", style="bold yellow")
        yield from (Text(f"  {printable(line)}") for line in comparison.mismatches)
    else:
        yield Text("The set-ups are the same.")
    if comparison.left_out:
        yield Text(f"Left out: {printable('; '.join(comparison.left_out))}.")


def differences(comparison: Comparison) -> Table:
    pairs = comparison.pairs
    headings = ("Pairs", "A", "B", "B − A", "95% interval")
    table = Table(
        Column("", overflow="fold"),
        *(Column(name, justify="right", no_wrap=True) for name in headings),
        box=None,
        caption=f"{counted(len(pairs), 'pair')} of episodes. Intervals are clustered by task, or within one by seed.",
        caption_justify="left",
    )
    for name, found in contrasts(pairs).items():
        table.add_row(name, *_cells(found, percent=name != "Score"), style="bold")
    for field in ("skin", "difficulty", "task"):
        table.add_row()
        table.add_row(f"Score by {field}", style="bold")
        for key, group in grouped(pairs, attrgetter(f"a.{field}")).items():
            if scores := contrast(group, score):
                table.add_row(Text(printable(key)), *_cells(scores, percent=False))
    return table


def _cells(found: Contrast, percent: bool) -> list[str]:
    return [
        str(found.difference.size),
        number(found.a.mean, percent),
        number(found.b.mean, percent),
        number(found.difference.mean, percent, signed=True),
        interval(found.difference, percent, signed=True),
    ]
