from playwright.sync_api import Page

from tasks.pages.base import Part
from tasks.pages.files import FilesPanel
from tasks.pages.outlook.folders import FolderPane


class OutlookPage(Part):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.files = FilesPanel(page)
        self.folders = FolderPane(page)
