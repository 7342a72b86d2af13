"""Finding a Chromium, and launching it and opening a mailbox in it the same way for every agent and test."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Error, Page, ViewportSize, sync_playwright

from mailyard.errors import HarnessError, MailyardError

VIEWPORT: ViewportSize = {"width": 1280, "height": 720}

_PROGRAMS = (
    # Chromium without its windows, which Playwright too prefers: it needs about half the CPU.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    # The installers of macOS and Windows put nothing on PATH.
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# Without it, the edge of a curve depends on the order in which the parts around it were repainted.
_SAME_PIXELS = "--disable-partial-raster"
_NO_BACKGROUND_TRAFFIC = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
)


def find(headed: bool = False) -> str:
    """The browser's path: MAILYARD_BROWSER, else Playwright's own, else Chromium or Chrome on PATH."""
    if named := os.environ.get("MAILYARD_BROWSER"):
        if path := shutil.which(named):
            return path
        raise MailyardError(f"MAILYARD_BROWSER is {named!r}, which is not a program that can be run.")
    programs = [program for program in _PROGRAMS if not (headed and _is_headless_shell(program))]
    if path := _playwrights_own() or next(filter(None, map(shutil.which, programs)), None):
        return path
    raise MailyardError(
        f"No browser {'with windows ' if headed else ''}was found. Run `python -m playwright install chromium`, "
        "install Chromium or Chrome, or set MAILYARD_BROWSER to the path of one."
    )


def launch_options(headed: bool = False) -> dict[str, Any]:
    """Keyword arguments for Playwright's `chromium.launch`."""
    options = {"executable_path": (path := find(headed)), "args": [_SAME_PIXELS, *_NO_BACKGROUND_TRAFFIC]}
    if not headed:
        return options
    if _is_headless_shell(path):
        raise MailyardError(f"{path} can't show a window. Set MAILYARD_BROWSER to a full Chromium or Chrome.")
    if sys.platform not in ("darwin", "win32") and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise MailyardError("There is no display to show the browser on: neither DISPLAY nor WAYLAND_DISPLAY is set.")
    return options | {"headless": False}


def new_context(browser: Browser, viewport: ViewportSize = VIEWPORT) -> BrowserContext:
    """One for each episode. It takes neither its language nor its zone from the host."""
    return browser.new_context(viewport=viewport, locale="en-US", timezone_id="UTC")


def open_mailbox(page: Page, url: str) -> None:
    response = page.goto(url)
    if response and not response.ok:
        raise HarnessError(f"The mailbox answered with status {response.status}.")
    settle(page)


def settle(page: Page) -> None:
    """Wait until the page has no request or draft save pending."""
    page.locator("html:not([data-busy])").wait_for(state="attached")


def let_finish(page: Page) -> None:
    """An agent's last click or key counts, though its request may still be on the way. It may have closed the page."""
    try:
        settle(page)
    except Error:
        if not page.is_closed():
            raise


def _is_headless_shell(program: str) -> bool:
    return "headless" in Path(program).name


@cache
def _playwrights_own() -> str | None:
    def ask() -> str:
        with sync_playwright() as playwright:
            return playwright.chromium.executable_path

    # Playwright won't start in a thread that already runs it or an event loop, as the caller's may.
    with ThreadPoolExecutor(1) as thread:
        path = thread.submit(ask).result()
    return path if Path(path).is_file() else None
