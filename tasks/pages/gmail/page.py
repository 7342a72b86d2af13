from playwright.sync_api import Page

from tasks.pages.accounts import GmailAccounts
from tasks.pages.base import Part
from tasks.pages.files import FilesPanel
from tasks.pages.gmail.auto_replies import VacationResponder
from tasks.pages.gmail.compose import Composer
from tasks.pages.gmail.contacts import Contacts
from tasks.pages.gmail.conversation import ConversationView
from tasks.pages.gmail.filters import Filters
from tasks.pages.gmail.list import ListView
from tasks.pages.gmail.preferences import Preferences
from tasks.pages.gmail.todos import TasksPanel
from tasks.pages.later import Later
from tasks.pages.sheet import SheetViewer


class GmailPage(Part):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.list = ListView(page)
        self.conversation = ConversationView(page)
        self.compose = Composer(page)
        self.later = Later(page)
        self.contacts = Contacts(page)
        self.preferences = Preferences(page)
        self.filters = Filters(page)
        self.accounts = GmailAccounts(page)
        self.todos = TasksPanel(page)
        self.files = FilesPanel(page)
        self.sheet = SheetViewer(page)
        self.auto_replies = VacationResponder(page)
