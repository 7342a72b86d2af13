from playwright.sync_api import Locator, Page


class Part:
    """One area of a skin. Every method that acts returns once the page has settled."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def settle(self) -> None:
        self.page.locator("html:not([data-busy])").wait_for(state="attached")

    def click(self, target: Locator) -> None:
        target.click()
        self.settle()
