from django.db import models

from webmail.models.keys import Owned
from webmail.models.mailbox import Mailbox


class MessageTemplate(Owned):
    """Text that the user keeps for inserting into messages. It has no placeholders."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="message_templates")
    name = models.TextField()
    subject = models.TextField(blank=True)
    html = models.TextField(blank=True, help_text="Sanitised.")

    unique_name = ("mailbox", "name")

    def __str__(self) -> str:
        return self.name
