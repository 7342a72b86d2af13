from django.db import models

from webmail.models.keys import Owned
from webmail.models.mailbox import Mailbox


class Responder(Owned):
    """Outlook's automatic replies and Gmail's vacation responder. A mailbox has one once it has been set up."""

    class Audience(models.TextChoices):
        NONE = "none"
        CONTACTS = "contacts"
        ALL = "all"

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="responders")
    enabled = models.BooleanField(default=False)
    start = models.DateTimeField(null=True)
    end = models.DateTimeField(null=True)
    subject = models.TextField(blank=True)
    inside_text = models.TextField(blank=True, help_text="For senders in the mailbox's own domain.")
    inside_audience = models.TextField(choices=Audience, default=Audience.ALL)
    outside_text = models.TextField(blank=True)
    outside_audience = models.TextField(choices=Audience, default=Audience.ALL)
    answered = models.JSONField(default=dict, help_text="When each sender was last answered.")

    unique_name = ("mailbox",)

    class Meta:
        verbose_name = "automatic reply"
        verbose_name_plural = "automatic replies"

    def __str__(self) -> str:
        return f"Automatic replies of {self.mailbox}"
