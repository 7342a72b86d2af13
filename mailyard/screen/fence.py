"""Keeping an agent in one tab, and that tab in its episode."""

import re
from urllib.parse import urljoin

from playwright.sync_api import Page, Route

from mailyard.actions import BadAction
from mailyard.browser import settle

_ONE_TAB = """addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([download])");
  const apart = link?.target === "_blank" || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || !apart || event.defaultPrevented) return;
  event.preventDefault();
  location.assign(link.href);
})"""


class Fence:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self._last_inside = page.url
        self._stopped = False
        allowed = "|".join(re.escape(prefix) for prefix in (url, urljoin(url, "/static/"), urljoin(url, "/bundles/")))
        page.context.route(re.compile(f"^(?!{allowed})"), self._stop)
        page.add_init_script(_ONE_TAB)
        page.evaluate(_ONE_TAB)

    def check(self) -> None:
        """Raise BadAction if the last action tried to leave. The page is then where it was."""
        stopped, self._stopped = self._stopped, False
        if not self.page.url.startswith(self.url):
            stopped = True
            self.page.goto(self._last_inside)
            settle(self.page)
        self._last_inside = self.page.url
        if stopped:
            raise BadAction("That leads outside the mailbox, so it was not opened.")

    def _stop(self, route: Route) -> None:
        self._stopped |= route.request.is_navigation_request()
        # With any other reason, Chromium would replace the mailbox with its error page.
        route.abort("aborted")
