"""List the tasks."""

import json
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mailyard.isolation import set_up_django
from mailyard.types import Task


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print what GET /api/tasks returns")


def run(arguments: Namespace) -> None:
    set_up_django()
    from tasks.registry import all_tasks

    tasks = [Task(**{field: getattr(task, field) for field in Task.model_fields}) for task in all_tasks()]
    if arguments.json:
        print(json.dumps([task.model_dump() for task in tasks], indent=2))
        return
    table = Table(Column("Task", no_wrap=True), "Title", Column("Difficulty", justify="right"), "Skins", "Tags")
    for task in tasks:
        cells = (task.id, task.title, str(task.difficulty), ", ".join(task.skins), ", ".join(task.tags))
        table.add_row(*map(Text, cells))
    Console().print(table)
