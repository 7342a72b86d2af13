"""`--tasks PATH`, which several commands take."""

import os
import sys
from argparse import ArgumentParser, Namespace

from mailyard.errors import MailyardError
from mailyard.isolation import task_paths
from mailyard.printing import counted, printable

LOCAL = "local"


def add_argument(parser: ArgumentParser) -> None:
    about = "a file or folder of your own tasks, which get the tag local; may be repeated"
    parser.add_argument("--tasks", action="append", default=[], metavar="PATH", help=about)


def use(arguments: Namespace) -> list[str]:
    """Name the paths to this process and its children, and return them. Without the flag, MAILYARD_TASKS stands."""
    given = arguments.tasks or [path for path in os.environ.get("MAILYARD_TASKS", "").split(os.pathsep) if path]
    if given:
        os.environ["MAILYARD_TASKS"] = task_paths(given)
    return given


def tags(arguments: Namespace) -> list[str]:
    """`--tasks` with no choice of tasks means those tasks."""
    return [LOCAL] if arguments.tasks and not arguments.task and not arguments.tag else arguments.tag


def warn() -> int:
    """Print what is wrong with outside tasks, and return how many things are. Django must be set up."""
    from tasks.loader import problems

    found = problems()
    for problem in found:
        print(f"mailyard: {printable(problem)}", file=sys.stderr, flush=True)
    return len(found)


def refuse(problems: int) -> None:
    if problems:
        raise MailyardError(f"Your tasks have {counted(problems, 'problem')}; see above.")
