"""Saying where in an author's code something went wrong."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import OperationalError
from pydantic import ValidationError

from webmail.errors import Refused
from webmail.store.registry import explain

_RELATIVE = " Import a file beside this one relatively, as in `from . import helpers`."


@dataclass(frozen=True)
class Origin:
    """A place in an author's code. Every module of the top-level package of `module` counts as theirs."""

    module: str
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


def fault(error: BaseException, origin: Origin) -> str:
    """The error, after the last line of the author's that it passed through, or else after `origin`."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{Origin(origin.module, error.filename, error.lineno)}: {type(error).__name__}: {error.msg}"
    package = origin.module.partition(".")[0]
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            origin = Origin(origin.module, frame.f_code.co_filename, line)
    if isinstance(error, ValidationError):
        return f"{origin}: Bad arguments for {error.title}. {explain(error)}"
    hint = f".{_RELATIVE}" if isinstance(error, ModuleNotFoundError) else ""
    return f"{origin}: {type(error).__name__}: {error}{hint}"


@contextmanager
def blaming(origin: Origin | None) -> Iterator[None]:
    """Turn an outside task's exception into a refusal. A built-in task has no origin, and its exception is a bug."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if origin is None or isinstance(error, OperationalError | Broken):
            raise
        raise Broken(fault(error, origin)) from error


class Broken(Refused):
    """An outside task's own code has failed."""
