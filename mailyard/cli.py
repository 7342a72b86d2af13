"""The `mailyard` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from keyword import iskeyword

from mailyard.errors import MailyardError
from mailyard.printing import printable

COMMANDS = ("serve", "tasks", "eval", "report", "open", "regrade", "import", "export", "mcp", "audit", "bench")


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="mailyard",
        description="A webmail for measuring agents that use a browser.",
        epilog="`mailyard COMMAND --help` gives the options of a command.",
    )
    parser.add_argument("--version", action="version", version=f"mailyard {version('mailyard')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"mailyard.commands.{name}{'_' * iskeyword(name)}")
        about = module.__doc__ or ""
        command = commands.add_parser(name, help=about.partition("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except MailyardError as error:
        print(f"mailyard: {printable(error)}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has all that it wants, as `head` has. Python flushes again at exit, and must not fail then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return 0
