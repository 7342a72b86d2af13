from dataclasses import dataclass
from functools import cached_property

from webmail.apps.reader.body import Body, render_body
from webmail.formats.letter import Letter
from webmail.mail.senders import is_blocked
from webmail.mail.subscriptions import subscription
from webmail.models import Message


@dataclass
class Opened:
    """What every skin shows of an open message."""

    message: Message

    @property
    def letter(self) -> Letter:
        return self.message.content.letter

    @cached_property
    def subscription(self) -> str:
        return subscription(self.message)

    @cached_property
    def blocked(self) -> bool:
        return is_blocked(self.message)

    @cached_property
    def body(self) -> Body:
        return render_body(self.message)
