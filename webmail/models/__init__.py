from webmail.models.account import Delegate, ForwardingAddress, Identity, Server
from webmail.models.content import Blob, Content
from webmail.models.episode import Episode, Template
from webmail.models.expired import Expired
from webmail.models.file import File
from webmail.models.journal import Entry
from webmail.models.keys import Block, Owned, number_of
from webmail.models.mailbox import LABEL_COLORS, Contact, Folder, KnownSender, Label, Mailbox
from webmail.models.message import Event, Labelling, Message, Outgoing
from webmail.models.message_template import MessageTemplate
from webmail.models.responder import Responder
from webmail.models.rule import QuickStep, Rule, SearchFolder
from webmail.models.todo import Todo, TodoList

__all__ = [
    "LABEL_COLORS",
    "Blob",
    "Block",
    "Contact",
    "Content",
    "Delegate",
    "Entry",
    "Episode",
    "Event",
    "Expired",
    "File",
    "Folder",
    "ForwardingAddress",
    "Identity",
    "KnownSender",
    "Label",
    "Labelling",
    "Mailbox",
    "Message",
    "MessageTemplate",
    "Outgoing",
    "Owned",
    "QuickStep",
    "Responder",
    "Rule",
    "SearchFolder",
    "Server",
    "Template",
    "Todo",
    "TodoList",
    "number_of",
]
