"""Replay a run and confirm its scores.

Every episode is rebuilt from the run's folder alone, and must end in the same state.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import fmean

from mailyard.errors import MailyardError
from mailyard.printing import printable
from mailyard.runs import regrade


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder that `mailyard eval` wrote")


def run(arguments: Namespace) -> None:
    scores, failed = [], 0
    for result in regrade(arguments.folder):
        if result.score is None:
            failed += 1
            print(printable(f"FAILED  {result.name}: {result.error}"), flush=True)
        else:
            scores.append(result.score)
            print(f"{result.score:6.3f}  {printable(result.name)}", flush=True)
    if failed:
        raise MailyardError(f"{failed} of {failed + len(scores)} episodes could not be reproduced.")
    print(f"\nReproduced {len(scores)} of {len(scores)} episodes. Mean score: {fmean(scores):.3f}.")
