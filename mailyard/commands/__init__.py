"""The commands of `mailyard` and of `manage.py`.

Each that `mailyard.cli.COMMANDS` names has `add_arguments(parser)`, `run(arguments)` and a docstring, which is its
help; the list of commands shows the first line. All are imported to build the parser, so each loads Django or
Playwright only inside `run`.
"""
