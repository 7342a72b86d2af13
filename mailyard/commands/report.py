"""Write a run's report.html again, or compare two runs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console

from mailyard.errors import MailyardError
from mailyard.report import terminal, write_report
from mailyard.report.comparison import compare
from mailyard.report.source import read_run


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="A", help="a run's folder")
    parser.add_argument("other", type=Path, nargs="?", metavar="B", help="a second run, to compare with the first")


def run(arguments: Namespace) -> None:
    if arguments.other is None:
        print(f"Report: {write_report(arguments.folder)}")
        return
    comparison = compare(read_run(arguments.folder), read_run(arguments.other))
    print(f"A: {arguments.folder}\nB: {arguments.other}")
    console = Console()
    for line in terminal.findings(comparison):
        console.print(line, soft_wrap=True)
    if not comparison.pairs:
        raise MailyardError("The two runs have no graded episode in common.")
    console.print("", terminal.differences(comparison))
