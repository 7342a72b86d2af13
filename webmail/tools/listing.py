"""The tools that list what a mailbox has besides mail."""

from django.db.models import Count, Q
from django.forms.models import model_to_dict

from webmail.mail.access import readable_mailboxes
from webmail.mail.contacts import FIELDS, find_contacts
from webmail.mail.state import account_json, rule_json, todo_json
from webmail.models import (
    Episode,
    Folder,
    KnownSender,
    Label,
    Mailbox,
    MessageTemplate,
    QuickStep,
    Responder,
    Rule,
    SearchFolder,
    Todo,
    TodoList,
)
from webmail.models.keys import Owned
from webmail.store.registry import Arguments
from webmail.tools.reader import InMailbox, Json, mailbox_of, reader

_COUNTS = {"total": Count("messages"), "unread": Count("messages", filter=Q(messages__read=False))}
_SETTINGS: dict[str, type[Owned]] = {
    "auto_replies": Responder,
    "senders": KnownSender,
    "quick_steps": QuickStep,
    "search_folders": SearchFolder,
    "templates": MessageTemplate,
}


class ContactSearch(InMailbox):
    query: str = ""


@reader()
def list_mailboxes(episode: Episode, args: Arguments) -> Json:
    """The mailboxes that the user can open, their own first, and the present date and time."""
    mailboxes = [_mailbox(mailbox) for mailbox in readable_mailboxes(episode)]
    return {"now": episode.local_now.isoformat(), "zone": episode.zone, "mailboxes": mailboxes}


@reader()
def list_folders(episode: Episode, args: InMailbox) -> Json:
    """A mailbox's folders, with their numbers of messages."""
    folders = Folder.of(episode).filter(mailbox=mailbox_of(episode, args)).annotate(**_COUNTS).order_by("pk")
    return {"folders": list(folders.values("path", *_COUNTS))}


@reader()
def list_labels(episode: Episode, args: InMailbox) -> Json:
    """A mailbox's labels, which Outlook calls categories, with their numbers of messages."""
    labels = Label.of(episode).filter(mailbox=mailbox_of(episode, args)).annotate(**_COUNTS).order_by("pk")
    return {"labels": list(labels.values("name", "color", *_COUNTS))}


@reader()
def list_rules(episode: Episode, args: InMailbox) -> Json:
    """A mailbox's rules, which Gmail calls filters, in the order in which they run."""
    mailbox = mailbox_of(episode, args)
    rules = Rule.of(episode).filter(mailbox=mailbox).order_by("position", "pk")
    return {"rules": [rule_json(rule, mailbox.email) for rule in rules]}


@reader()
def list_todos(episode: Episode, args: Arguments) -> Json:
    """The user's to-dos, and the lists that they have made."""
    return {
        "lists": [row.name for row in TodoList.of(episode).order_by("pk")],
        "todos": [todo_json(todo) for todo in Todo.of(episode).select_related("list").order_by("pk")],
    }


@reader()
def list_contacts(episode: Episode, args: ContactSearch) -> Json:
    """A mailbox's contacts: all, or those whose details hold each word of `query`."""
    found = find_contacts(episode, mailbox_of(episode, args), args.query)
    return {"contacts": [{"id": one.number} | {name: getattr(one, name) for name in FIELDS} for one in found]}


@reader()
def list_settings(episode: Episode, args: InMailbox) -> Json:
    """A mailbox's automatic reply, blocked and safe senders, Quick Steps, search folders and message templates."""
    mailbox = mailbox_of(episode, args)
    return {
        key: [_row(row) for row in model.of(episode).filter(Q(mailbox=mailbox)).order_by("pk")]
        for key, model in _SETTINGS.items()
    }


def _row(row: Owned) -> Json:
    return {"id": row.number} | model_to_dict(row, exclude=["id", "mailbox", "answered"])


def _mailbox(mailbox: Mailbox) -> Json:
    account = account_json(mailbox) | {"name": mailbox.name}
    if mailbox.kind == Mailbox.Kind.SHARED:
        # Only its owner sees these.
        del account["delegates"], account["forwarding_addresses"]
    return account
