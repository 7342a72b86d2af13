"""A run as it goes, and its results for the terminal or the manual."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from mailyard.bench.figures import Figure
from mailyard.bench.measures import Results

_HEADINGS = ("Measure", "Result", "Target", "Met", "Floor")
_COUNTED = ("queries", "errors", "texts", "characters")


@contextmanager
def progress(names: Sequence[str]) -> Iterator[Callable[[str, str, int, int], None]]:
    """A bar in a terminal, and elsewhere a line for each measure."""
    console, begun = Console(stderr=True), set()
    columns = (TimeElapsedColumn(), BarColumn(), TextColumn("{task.description}"))
    # Drawing takes CPU from what is measured.
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=1
    ) as bar:
        task = bar.add_task("", total=len(names))

        def report(name: str, doing: str, done: int, total: int) -> None:
            place = f"{names.index(name) + 1}/{len(names)} {name}"
            bar.update(task, completed=names.index(name), description=f"{place}: {doing}, {done:,} of {total:,}")
            if not console.is_terminal and name not in begun:
                begun.add(name)
                console.print(place)

        yield report


def print_table(results: Results) -> None:
    figures = (Column(heading, justify="right", no_wrap=True) for heading in _HEADINGS[1:4])
    table = Table(_HEADINGS[0], *figures, _HEADINGS[4], box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for figure in results.figures:
        table.add_row(*map(Text, _cells(figure)), style="red" if figure.met is False else None)
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)
    console.print(Text(_conditions(results)))


def markdown(results: Results) -> str:
    rows = [_HEADINGS, ("---", "--:", "--:", "---", "---"), *map(_cells, results.figures)]
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return "\n".join([*lines, "", _conditions(results)])


def _cells(figure: Figure) -> tuple[str, ...]:
    sign = "≤" if figure.bound == "most" else "≥"
    return (
        figure.label + (f" ({figure.note})" if figure.note else ""),
        _amount(figure.value, figure.unit),
        "" if figure.target is None else f"{sign} {figure.target:,g}",
        {True: "yes", False: "no", None: ""}[figure.met],
        "" if figure.floor is None else f"{_amount(figure.floor, figure.unit)}: {figure.floor_is}",
    )


def _amount(value: float, unit: str) -> str:
    decimals = 0 if unit in _COUNTED or value >= 100 else 1 if value >= 2 else 2
    return f"{value:,.{decimals}f} {unit}"


def _conditions(results: Results) -> str:
    machine = results.machine
    versions = ", ".join(f"{name} {version}" for name, version in machine.versions.items())
    lines = [
        f"{machine.processor}, {machine.cores} cores, {machine.memory_gib:g} GiB, {machine.system}; "
        f"{machine.busy_percent:.0f}% busy before the run; {machine.workers} server workers.",
        f"{versions}.",
    ]
    if results.quick:
        sizes = ", ".join(f"{name.replace('_', ' ')} {size:,}" for name, size in results.sizes)
        lines.append(f"A quick run, and the targets are for full sizes. Its sizes: {sizes}.")
    return "\n".join(lines)
