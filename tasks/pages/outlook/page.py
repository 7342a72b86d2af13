from playwright.sync_api import Page

from ..accounts import OutlookAccounts
from ..base import Part
from ..files import FilesPanel
from ..later import Later
from ..sheet import SheetViewer
from ..signature import OutlookSignature
from .auto_replies import AutoReplies
from .compose import Composer
from .conversation import ReadingPane
from .data_files import DataFiles
from .folders import FolderPane
from .list import ListView
from .people import People
from .quick_steps import QuickSteps
from .rules import Rules
from .search_folders import SearchFolders
from .todos import ToDo


class OutlookPage(Part):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.accounts = OutlookAccounts(page)
        self.todos = ToDo(page)
        self.files = FilesPanel(page)
        self.sheet = SheetViewer(page)
        self.signature = OutlookSignature(page)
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
