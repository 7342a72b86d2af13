"""Keeping Mailyard apart from a user's own Django project, and from their own package called `tasks`."""

import os
import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from mailyard.errors import MailyardError

_PACKAGES = ("tasks", "graders", "webmail")
_ROOT = Path(__file__).resolve().parent.parent
_SETTINGS = "DJANGO_SETTINGS_MODULE"


class _Finder:
    """Looks for the packages whose names a user may share in certain folders, ahead of the usual search."""

    def __init__(self, folders: list[str]) -> None:
        self.folders = folders

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self.folders) if name in _PACKAGES else None


def python_command(module: str, *arguments: str) -> list[str]:
    """The command for a child process. `-P` keeps the current folder off its path."""
    return [sys.executable, "-P", "-m", module, *arguments]


def set_up_django() -> None:
    """Make this process Mailyard's. Never call it where a user's code runs."""
    import django
    from django.apps import apps

    if apps.ready:
        return
    sys.meta_path.insert(0, _Finder([str(_ROOT)]))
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


def prepare_for_authoring() -> None:
    """Set up a process that imports a task's file by itself, unless it already belongs to the user's project."""
    from django.apps import apps

    files = [getattr(sys.modules[name], "__file__", None) for name in _PACKAGES if name in sys.modules]
    theirs = any(file is None or Path(file).resolve().parent.parent != _ROOT for file in files)
    if theirs or (apps.ready and not apps.is_installed("webmail")):
        raise ImportError(
            "mailyard.authoring can't share a process with your own Django project or your own package `tasks`. "
            "Load the file with `--tasks PATH` or `mailyard.serve(tasks=PATH)`."
        )
    set_up_django()


def prefer_users_packages() -> None:
    """Make this process the user's: the current folder comes first, as it does for a script of theirs."""
    sys.path.insert(0, str(Path.cwd()))
    # Without this, a `tasks` folder that has no __init__.py would lose to ours wherever it stood on the path.
    # The path may hold Mailyard twice, as a checkout and as installed.
    theirs = [folder for folder in sys.path if not Path(folder, "mailyard", Path(__file__).name).is_file()]
    sys.meta_path.insert(0, _Finder(theirs))


def task_paths(paths: Iterable[str | os.PathLike[str]]) -> str:
    """The value of MAILYARD_TASKS, by which a user's tasks are loaded from their paths and never by a name."""
    resolved = []
    for given in paths:
        path = Path(given).expanduser().resolve()
        if not os.fspath(given) or not path.exists():
            raise MailyardError(f"There is no file or folder of tasks at {os.fspath(given)!r}.")
        if not path.is_dir() and path.suffix != ".py":
            raise MailyardError(f"{given} is neither a .py file nor a folder of tasks.")
        if os.pathsep in str(path):
            raise MailyardError(f"Tasks can't be loaded from {path}, because its name has {os.pathsep!r} in it.")
        resolved.append(str(path))
    return os.pathsep.join(resolved)


def agent_environment() -> dict[str, str]:
    """Our environment, less the settings that lead to the answers."""
    hidden = ("MAILYARD_TOKEN", "MAILYARD_DATA", "MAILYARD_TASKS", "DATABASE_URL")
    return {name: value for name, value in os.environ.items() if name not in hidden}
