"""The benchmark's browser, and waiting in it without polling."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Error, Locator, Page, sync_playwright

from mailyard.bench.figures import require
from mailyard.bench.pages import ROWS
from mailyard.browser import VIEWPORT, launch_options
from mailyard.errors import MailyardError

# Playwright's own waits look again after 20, 50 and 100 ms, which would be most of what is measured.
_UNTIL_SHOWN = """(gone) => new Promise((done, fail) => {
  const look = () => {
    if (document.documentElement.hasAttribute("data-busy") || (gone && document.getElementById(gone))) return;
    watcher.disconnect();
    clearTimeout(limit);
    // A task that is queued within a frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(done));
  };
  const limit = setTimeout(() => fail(new Error("The page did not come to rest.")), 30000);
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-busy"] });
  look();
})"""


@contextmanager
def new_browser() -> Iterator[Browser]:
    options = launch_options()
    try:
        with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
            yield browser
    except Error as error:
        raise MailyardError(f"The browser failed: {error.message}") from error


def new_tab(browser: Browser) -> Page:
    """In a context of its own, which ends with it."""
    return browser.new_page(viewport=VIEWPORT, locale="en-US", timezone_id="UTC")


def until_shown(page: Page, gone: str | None = None) -> None:
    """Wait for a painted frame in which nothing is pending, and no element has the id `gone`."""
    page.evaluate(_UNTIL_SHOWN, gone)


def visit(page: Page, url: str) -> Page:
    page.goto(url)
    until_shown(page)
    return page


def rows(page: Page) -> Locator:
    """Those of the list, in either skin."""
    return page.locator('li:has(input[aria-label="Select"])')


def require_full_list(page: Page) -> None:
    found = rows(page).count()
    require(found == ROWS, f"The browser shows {found} rows in place of {ROWS}.")
