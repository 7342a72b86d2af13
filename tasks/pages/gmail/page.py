from playwright.sync_api import Page

from ..accounts import GmailAccounts
from ..base import Part
from ..files import FilesPanel
from ..later import Later
from ..sheet import SheetViewer
from ..signature import GmailSignature
from .auto_replies import VacationResponder
from .compose import Composer
from .contacts import Contacts
from .conversation import ConversationView
from .filters import Filters
from .list import ListView
from .preferences import Preferences
from .todos import TasksPanel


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
        self.signature = GmailSignature(page)
        self.auto_replies = VacationResponder(page)
