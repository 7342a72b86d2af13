"""Offers a module of `mailyard.commands` as a `manage.py` command."""

from argparse import ArgumentParser, Namespace
from types import ModuleType
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from mailyard.errors import MailyardError
from mailyard.printing import printable


def as_management_command(module: ModuleType) -> type[BaseCommand]:
    class Command(BaseCommand):
        help = module.__doc__ or ""
        requires_system_checks = []

        def add_arguments(self, parser: ArgumentParser) -> None:
            module.add_arguments(parser)

        def handle(self, *args: Any, **options: Any) -> None:
            try:
                module.run(Namespace(**options))
            except MailyardError as error:
                raise CommandError(printable(error)) from error
            except KeyboardInterrupt:
                raise SystemExit(130) from None

    return Command
