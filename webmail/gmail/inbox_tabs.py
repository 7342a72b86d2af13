"""The row of category tabs above the Inbox."""

from dataclasses import dataclass, replace

from webmail.gmail.lists import MailList
from webmail.mail.folders import Role
from webmail.mail.tabs import PRIMARY, in_tab, tabs_of
from webmail.models import Message

_ICONS = {"primary": "inbox", "promotions": "tag", "social": "users", "updates": "info", "forums": "messages-square"}


@dataclass(frozen=True)
class InboxTab:
    key: str
    url: str
    icon: str
    current: bool
    unread: int


def inbox_tabs(mail_list: MailList) -> list[InboxTab]:
    if not mail_list.tab:
        return []
    listing = mail_list.listing
    tabs = tabs_of(listing.mailbox)
    unread = Message.objects.filter(mail_list.folders.only(Role.INBOX), read=False)
    return [
        InboxTab(
            key=tab,
            url=replace(mail_list, tab=tab).page_url(1),
            icon=_ICONS[tab],
            current=tab == mail_list.tab,
            unread=0 if tab == PRIMARY else replace(listing, hits=unread.filter(in_tab(tab, tabs))).total,
        )
        for tab in tabs
    ]
