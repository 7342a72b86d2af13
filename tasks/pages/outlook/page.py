from playwright.sync_api import Page

from tasks.pages.accounts import OutlookAccounts
from tasks.pages.base import Part
from tasks.pages.files import FilesPanel
from tasks.pages.later import Later
from tasks.pages.outlook.auto_replies import AutoReplies
from tasks.pages.outlook.compose import Composer
from tasks.pages.outlook.conversation import ReadingPane
from tasks.pages.outlook.data_files import DataFiles
from tasks.pages.outlook.folders import FolderPane
from tasks.pages.outlook.list import ListView
from tasks.pages.outlook.people import People
from tasks.pages.outlook.quick_steps import QuickSteps
from tasks.pages.outlook.rules import Rules
from tasks.pages.outlook.search_folders import SearchFolders
from tasks.pages.outlook.todos import ToDo
from tasks.pages.sheet import SheetViewer


class OutlookPage(Part):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.accounts = OutlookAccounts(page)
        self.todos = ToDo(page)
        self.files = FilesPanel(page)
        self.sheet = SheetViewer(page)
        self.auto_replies = AutoReplies(page)
        self.list = ListView(page)
        self.data_files = DataFiles(page)
        self.folders = FolderPane(page)
        self.conversation = ReadingPane(page)
        self.compose = Composer(page)
        self.later = Later(page)
        self.rules = Rules(page)
        self.people = People(page)
        self.search_folders = SearchFolders(page)
        self.quick_steps = QuickSteps(page)
