"""Gmail's category tabs. Every message has a category; the Inbox is split only by those that are turned on."""

from django.db.models import Q

from webmail.mail.access import find_messages
from webmail.models import Mailbox, Message
from webmail.store.registry import Ids, operation
from webmail.store.work import Work

PRIMARY = Message.Tab.PRIMARY.value
OPTIONAL = [tab for tab in Message.Tab.values if tab != PRIMARY]


def tabs_of(mailbox: Mailbox) -> list[str]:
    """Primary and the categories in the view setting `tabs`, or none if the Inbox is not split."""
    setting = mailbox.view.get("tabs")
    chosen = [tab for tab in OPTIONAL if isinstance(setting, list) and tab in setting]
    return [PRIMARY, *chosen] if chosen else []


def in_tab(tab: str, tabs: list[str]) -> Q:
    """Primary also holds the categories that have no tab."""
    return ~Q(tab__in=tabs[1:]) if tab == PRIMARY else Q(tab=tab)


@operation()
def move_to_tab(work: Work, messages: Ids, tab: Message.Tab) -> None:
    """Put messages in one of Gmail's categories."""
    work.update(find_messages(work, messages), tab=str(tab))
