"""A `Screen` with a browser of its own."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, Self, TypeVar

from playwright.sync_api import Browser, Error, ViewportSize, sync_playwright

from mailyard.actions import Action
from mailyard.browser import VIEWPORT, launch_options, new_context, open_mailbox
from mailyard.errors import HarnessError, MailyardError
from mailyard.runner.setup import Sight
from mailyard.screen.screen import Observation, Screen

T = TypeVar("T")


class Window:
    """Shows one episode at a time. The browser starts with the first `open`.

    Playwright runs in a thread of the window's own, because a thread can hold only one, and none beside an event loop.
    """

    def __init__(self, viewport: ViewportSize = VIEWPORT) -> None:
        self.viewport = viewport
        self._thread: ThreadPoolExecutor | None = None
        self._running = ExitStack()
        self._browser: Browser | None = None
        self._screen: Screen | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def open(self, url: str) -> None:
        """Show the episode at `url`, in a fresh browser context."""
        self._call(lambda: self._open(url))

    def observe(self, sight: Sight = "tree") -> Observation:
        return self._call(lambda: self._opened().observe(sight))

    def act(self, action: Action | dict[str, Any] | str) -> Action:
        return self._call(lambda: self._opened().act(action))

    def screenshot(self) -> bytes:
        """A PNG. Unlike `observe`, it leaves the numbers of the elements as they are."""
        return self._call(lambda: self._opened().page.screenshot(animations="disabled"))

    def close(self) -> None:
        if self._thread:
            self._call(self._running.close)
            self._thread.shutdown()
        self._thread = self._browser = self._screen = None

    def _call(self, work: Callable[[], T]) -> T:
        self._thread = self._thread or ThreadPoolExecutor(1, "mailyard-window")
        try:
            return self._thread.submit(work).result()
        except Error as error:
            raise HarnessError(f"The browser failed: {error.message}") from error

    def _opened(self) -> Screen:
        if not self._screen:
            raise MailyardError("No episode is open in this window.")
        return self._screen

    def _open(self, url: str) -> None:
        self._screen = None
        if not (self._browser and self._browser.is_connected()):
            self._running.close()
            playwright = self._running.enter_context(sync_playwright())
            self._browser = self._running.enter_context(playwright.chromium.launch(**launch_options()))
        for context in self._browser.contexts:
            context.close()
        page = new_context(self._browser, self.viewport).new_page()
        open_mailbox(page, url)
        self._screen = Screen(page, url)
