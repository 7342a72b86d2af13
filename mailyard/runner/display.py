"""What a run shows in the terminal."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from mailyard.printing import printable
from mailyard.runner.results import Result


def progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (TextColumn("Episodes"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def failure(result: Result) -> Text:
    who = "Harness error" if result.stop == "harness_error" else "Agent error"
    return Text.assemble(
        (who, "red"), f" in {result.task}, {result.skin}, seed {result.seed}: {printable(result.error)}"
    )


def score_table(results: Sequence[Result]) -> Table:
    figures = ("Runs", "Score", "Success", "Over\nlimit", "Agent\nerrors", "Harness\nerrors")
    table = Table(
        Column("Task", overflow="fold"),
        "Skin",
        *(Column(name, justify="right") for name in figures),
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    groups = defaultdict(list)
    for result in results:
        groups[result.task, result.skin].append(result)
    for (task, skin), group in sorted(groups.items()):
        table.add_row(Text(task), Text(skin), *_figures(group))
    table.add_section()
    table.add_row("All", "", *_figures(results), style="bold")
    return table


def _figures(results: Sequence[Result]) -> list[str]:
    scores = [result.score for result in results if result.score is not None]
    successes = sum(bool(result.success) for result in results)
    stops = [result.stop for result in results]
    return [
        str(len(results)),
        f"{fmean(scores):.3f}" if scores else "-",
        f"{successes}/{len(scores)}" if scores else "-",
        str(stops.count("max_steps") + stops.count("timeout")),
        str(stops.count("agent_error")),
        str(stops.count("harness_error")),
    ]
