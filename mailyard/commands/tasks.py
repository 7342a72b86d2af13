"""List the tasks."""

import json
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mailyard.commands import own_tasks
from mailyard.isolation import set_up_django
from mailyard.runner.plan import choose
from mailyard.types import Task


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tag", action="append", default=[], help="only the tasks with this tag; may be repeated")
    own_tasks.add_argument(parser)
    parser.add_argument("--json", action="store_true", help="print what GET /api/tasks returns")


def run(arguments: Namespace) -> None:
    own_tasks.use(arguments)
    set_up_django()
    from tasks.registry import all_tasks

    tasks = [Task(**{field: getattr(task, field) for field in Task.model_fields}) for task in all_tasks()]
    try:
        if arguments.tag:
            tasks = choose(tasks, names=[], tags=arguments.tag, skin=None, agent="")
        if arguments.json:
            print(json.dumps([task.model_dump() for task in tasks], indent=2))
        else:
            Console().print(_table(tasks), "Skins: G is gmail and O is outlook, the default first.", highlight=False)
    finally:
        problems = own_tasks.warn()
    own_tasks.refuse(problems)


def _table(tasks: list[Task]) -> Table:
    """Tags are headings, which leaves an 80-column line to the titles. A user's own tasks come last, in sight."""
    columns = (Column("Task", no_wrap=True), Column("Title", overflow="fold"), Column("Level", justify="right"))
    table = Table(*columns, Column("Skins", no_wrap=True), box=None, pad_edge=False)
    for tags in sorted({tuple(task.tags) for task in tasks}, key=lambda tags: (own_tasks.LOCAL in tags, tags)):
        table.add_row()
        table.add_row(Text(f"[{', '.join(tags) or 'no tag'}]", style="bold"))
        for task in (task for task in tasks if tuple(task.tags) == tags):
            skins = " ".join(skin[0].upper() for skin in task.skins)
            table.add_row(*map(Text, (task.id, task.title, str(task.difficulty), skins)))
    table.add_row()
    return table
