"""Finding the mail that a call names."""

from django.db.models import QuerySet

from webmail.api.calls import Call
from webmail.api.ids import Role
from webmail.models import Message


def messages_of(call: Call) -> QuerySet[Message]:
    """Outlook's recoverable items have been deleted, as far as Gmail can say."""
    return Message.of(call.episode).filter(mailbox=call.mailbox).exclude(folder__path=Role.RECOVERABLE)
