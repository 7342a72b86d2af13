"""Load a run into the admin.

The admin of `mailyard serve` shows any episode at any step, and forks from there.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from urllib.parse import urlencode

from mailyard.commands import arguments as types
from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django
from mailyard.printing import printable
from mailyard.runs import SavedRun


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder that `mailyard eval` wrote")
    parser.add_argument(
        "--port",
        type=types.port,
        default=types.DEFAULT_PORT,
        help="for the link, while no server is running (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    saved = SavedRun(arguments.folder)
    set_up_django()
    from mailyard.server import serving
    from mailyard.server.runs.opening import open_run

    serving.migrate()
    count: Counter[str] = Counter()
    for opened in open_run(saved):
        count[opened.outcome] += 1
        if opened.problem:
            print(printable(f"{opened.name} ({opened.outcome}): {opened.problem}"), file=sys.stderr)
    if count["loaded"] or count["present"]:
        print(f"Episodes of {printable(saved.name)}: {count['loaded']} loaded, {count['present']} already there.")
        print(f"With `mailyard serve` running, see them at\n\n  {_link(saved.name, arguments.port)}")
    if count["failed"]:
        raise MailyardError(f"{count['failed']} of {count.total()} episodes could not be loaded.")


def _link(run: str, port: int) -> str:
    from django.conf import settings

    from mailyard.server.presence import running_server
    from mailyard.server.signin import sign_in_path

    server = running_server() or settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
    return f"{server}{sign_in_path()}?{urlencode({'run': run})}"
