"""Loading the Python function that plays an episode. This runs in a worker process."""

import inspect
import pkgutil
from collections.abc import Callable

from playwright.sync_api import Page

from mailyard.errors import HarnessError, MailyardError
from mailyard.isolation import prefer_users_packages, set_up_django
from mailyard.runner.turn import Assignment, describe

Player = Callable[[Page, Assignment], object]


def load(name: str) -> Player:
    if name == "llm":
        from mailyard.llm import play

        return play
    return _reference() if name == "reference" else _users(name)


def _reference() -> Player:
    set_up_django()
    from tasks.reference import NoSolution, solve
    from tasks.scenario import Api

    def play(page: Page, assignment: Assignment) -> object:
        trial, api = assignment.trial, Api(assignment.api_url, assignment.api_token)
        try:
            return solve(page, trial.task, trial.seed, trial.skin, trial.options, api=api)
        except NoSolution as error:
            raise HarnessError(str(error)) from None

    return play


def _users(name: str) -> Player:
    prefer_users_packages()
    try:
        function = pkgutil.resolve_name(name)
    except Exception as error:
        raise MailyardError(f"The agent {name!r} could not be loaded. {describe(error)}") from error
    if inspect.iscoroutinefunction(function):
        raise MailyardError(f"The agent {name!r} is async, and the page is synchronous. Run it with cmd: instead.")
    try:
        signature = inspect.signature(function)
        extras = {"api_url", "api_token", "url", "max_steps", "folder"}.intersection(signature.parameters)
        signature.bind("page", "instruction", **dict.fromkeys(extras))
    except TypeError as error:
        raise MailyardError(f"The agent {name!r} must be a function of (page, instruction): {error}.") from error
    return lambda page, assignment: function(page, assignment.instruction, **assignment.model_dump(include=extras))
