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

    def enter(self, field: Locator, text: str) -> None:
        """Type into a field, and press Enter."""
        field.fill(text)
        field.press("Enter")
        self.settle()

    def pick_option(self, within: Locator, select: str, option: str) -> None:
        """Open the drop-down list of this name, and choose from it."""
        within.get_by_role("combobox", name=select, exact=True).click()
        self.click(within.get_by_role("option", name=option, exact=True))
