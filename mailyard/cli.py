"""The `mailyard` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from keyword import iskeyword

from mailyard.errors import MailyardError
from mailyard.printing import printable

COMMANDS = ("serve", "tasks", "eval", "audit", "bench", "regrade", "open", "report", "mcp", "import", "export")


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="mailyard", description="A webmail for measuring agents that use a browser.")
    parser.add_argument("--version", action="version", version=f"mailyard {version('mailyard')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"mailyard.commands.{name}{'_' * iskeyword(name)}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except MailyardError as error:
        print(f"mailyard: {printable(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
