"""Playing a task's reference solution in a browser."""

from typing import Any

from playwright.sync_api import Page

from tasks.loader import resolve
from tasks.pages.gmail.page import GmailPage
from tasks.pages.outlook.page import OutlookPage
from tasks.registry import get_task
from tasks.scenario import Api

PAGES = {"gmail": GmailPage, "outlook": OutlookPage}


class NoSolution(LookupError):
    pass


def solve(
    page: Page, task: str, seed: int, skin: str, options: dict[str, Any] | None = None, *, api: Api | None = None
) -> str | None:
    """Solve the episode that `page` shows, and return the answer if the task asks for one."""
    found = get_task(task)
    _, scenario = found.generate(seed, *resolve(found, seed, skin, options))
    if scenario.script:
        if api is None:
            raise ValueError(f"The solution of {task} needs the episode's API URL and token.")
        return scenario.script(api)
    if scenario.solve is None:
        raise NoSolution(f"The task {task} has no reference solution: its Scenario has no `solve`.")
    mail = PAGES[skin](page)
    mail.settle()
    answer = scenario.solve(mail)
    mail.settle()
    return answer
