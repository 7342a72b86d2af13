"""The commands of `mailyard` and of `manage.py`.

Each module has a docstring (its help), `add_arguments(parser)` and `run(arguments)`. All are imported to build the
parser, so each loads Django or Playwright only inside `run`.
"""
