from playwright.sync_api import Page

from tasks.pages.base import Part
from tasks.pages.files import FilesPanel
from tasks.pages.gmail.auto_replies import VacationResponder
from tasks.pages.gmail.compose import Composer
from tasks.pages.gmail.conversation import ConversationView
from tasks.pages.gmail.filters import Filters
from tasks.pages.gmail.list import ListView


class GmailPage(Part):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.list = ListView(page)
        self.conversation = ConversationView(page)
        self.compose = Composer(page)
        self.filters = Filters(page)
        self.files = FilesPanel(page)
        self.auto_replies = VacationResponder(page)
