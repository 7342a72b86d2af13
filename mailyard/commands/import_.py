"""Import .eml, mbox, PST and filter files.

They go into a new episode, whose URL is printed, or into the one that --episode names.
"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars
from rich.console import Console

from mailyard.commands import arguments as types
from mailyard.commands import serve, yards
from mailyard.errors import ApiError, MailyardError
from mailyard.printing import printable
from mailyard.transfers import Progress, reading
from mailyard.types import Imported

_QUIET_BYTES = 20_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="its format is told by its content")
    parser.add_argument("--episode", type=types.positive, metavar="ID", help="add to this episode, or resume an import")
    parser.add_argument("--skin", choices=["gmail", "outlook"], help="of the new episode (default: gmail)")
    parser.add_argument(
        "--options", type=types.json_object, metavar="JSON", help="the new episode's owner, zone and clock"
    )
    yards.add_arguments(parser)
    parser.add_argument(
        "--serve",
        action=BooleanOptionalAction,
        help="if no server is running, stay and serve the mailbox (default: only in a terminal)",
    )
    parser.add_argument(
        "--port", type=types.port, default=types.DEFAULT_PORT, help="of the server to come (default: %(default)s)"
    )


def run(arguments: Namespace) -> None:
    if arguments.episode and (arguments.skin or arguments.options):
        raise MailyardError("--skin and --options are for a new episode, so they don't go with --episode.")
    if not arguments.port:
        raise MailyardError("--port can't be 0 here, because the URL is printed before a server starts.")
    for path in arguments.files:
        with reading(path):
            pass
    with yards.yard_at(arguments.server, arguments.port) as yard:
        if arguments.episode:
            episode = yard.episode(arguments.episode)
        else:
            episode = yard.start("blank", skin=arguments.skin, options=arguments.options)
        for path in arguments.files:
            try:
                with _progress(path) as progress:
                    result = episode.import_file(path, mailbox=arguments.mailbox, progress=progress)
            except (MailyardError, KeyboardInterrupt) as error:
                if isinstance(error, ApiError) and not arguments.episode and not yard.episode(episode.id).step:
                    episode.delete()
                else:
                    _say(f"What went in is in episode {episode.id}. To go on, run again with --episode {episode.id}.")
                raise
            _report(path, result)
        _say(f"The mail is in episode {episode.id}:")
        print(episode.url, flush=True)
    if not arguments.server:
        _see_to_a_server(arguments)


def _see_to_a_server(arguments: Namespace) -> None:
    from mailyard.server.presence import running_server

    if running_server():
        return
    if not (sys.stdout.isatty() if arguments.serve is None else arguments.serve):
        _say(f"No server is running. The URL works once you start `mailyard serve --port {arguments.port}`.")
        return
    parser = ArgumentParser()
    serve.add_arguments(parser)
    serve.run(parser.parse_args([f"--port={arguments.port}"]))


@contextmanager
def _progress(path: Path) -> Iterator[Progress]:
    """A bar in a terminal. In a log, a line for each tenth of a large file."""
    console, tenths = Console(stderr=True), set[int]()
    name = bars.TextColumn("{task.description}", markup=False)
    columns = (name, bars.BarColumn(), bars.DownloadColumn(), bars.TimeRemainingColumn())
    with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(printable(path.name), total=None)

        def show(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if not console.is_terminal and total > _QUIET_BYTES and (tenth := 10 * done // total) not in tenths:
                tenths.add(tenth)
                _say(f"{path.name}: {10 * tenth}%")

        yield show


def _report(path: Path, result: Imported) -> None:
    counts = f"{result.imported:,} imported, {result.duplicates:,} already there, {len(result.skipped):,} skipped"
    _say(f"{path.name}: {counts}")
    for part in result.skipped:
        _say(f"  {part.where}: {part.reason}")


def _say(text: str) -> None:
    """Standard output gets only the URL, for a script to read."""
    print(printable(text), file=sys.stderr)
