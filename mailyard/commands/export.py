"""Write an episode's mail as an mbox file.

`mailyard import` reads it back with its folders, labels and marks.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mailyard.commands import arguments as types
from mailyard.commands import yards
from mailyard.errors import MailyardError
from mailyard.printing import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("episode", type=types.positive, metavar="EPISODE", help="the episode's id")
    parser.add_argument("file", type=Path, metavar="FILE", help="the mbox file to write")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    yards.add_arguments(parser)


def run(arguments: Namespace) -> None:
    if arguments.file.is_file() and not arguments.force:
        raise MailyardError(f"{arguments.file} exists. Choose another name, or replace it with --force.")
    with yards.yard_at(arguments.server) as yard:
        yard.episode(arguments.episode).export_mbox(arguments.file, mailbox=arguments.mailbox)
    print(printable(f"Wrote {arguments.file}, {arguments.file.stat().st_size:,} bytes."))
