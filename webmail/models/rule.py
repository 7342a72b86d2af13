from django.db import models

from webmail.models.keys import Owned
from webmail.models.mailbox import Mailbox


class Rule(Owned):
    """A Gmail filter or an Outlook rule. `webmail.mail.rules` defines the two JSON fields."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="rules")
    name = models.TextField(blank=True)
    position = models.PositiveIntegerField(default=0)
    enabled = models.BooleanField(default=True)
    stop = models.BooleanField(default=False, help_text="Later rules skip the mail that this one matches.")
    criteria = models.JSONField(default=dict)
    actions = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name or f"Filter {self.number}"
