"""Keeping Mailyard apart from a user's own Django project, and from their own package called `tasks`."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

_PACKAGES = ("tasks", "graders", "webmail")
_SETTINGS = "DJANGO_SETTINGS_MODULE"


class _OwnPackages:
    """Finds our packages beside `mailyard`, whatever comes earlier on the path."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(Path(__file__).parent.parent)]) if name in _PACKAGES else None


def python_command(module: str, *arguments: str) -> list[str]:
    """The command for a child process. `-P` keeps the current folder off its path."""
    return [sys.executable, "-P", "-m", module, *arguments]


def set_up_django() -> None:
    """Make this process Mailyard's. Never call it where a user's code runs."""
    import django
    from django.apps import apps

    if apps.ready:
        return
    sys.meta_path.insert(0, _OwnPackages())
    theirs = os.environ.get(_SETTINGS)
    os.environ[_SETTINGS] = "mailyard.server.settings"
    try:
        django.setup()
    finally:
        # An agent started from this process inherits the environment, and may be a Django project itself.
        if theirs is None:
            del os.environ[_SETTINGS]
        else:
            os.environ[_SETTINGS] = theirs
