#!/usr/bin/env python
"""Django's command line. Every `mailyard` command is also a command here."""

import sys

from django.core.management import execute_from_command_line

from mailyard.isolation import set_up_django

if __name__ == "__main__":
    # DJANGO_SETTINGS_MODULE may name another project, so only --settings replaces ours.
    if not any(argument.startswith("--settings") for argument in sys.argv):
        set_up_django()
    execute_from_command_line(sys.argv)
