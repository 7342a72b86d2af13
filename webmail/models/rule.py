from django.db import models

from webmail.models.keys import Owned
from webmail.models.mailbox import Mailbox
from webmail.models.ordered import OrderedJSONField


class Rule(Owned):
    """A Gmail filter or an Outlook rule. `webmail.mail.rules` defines the two JSON fields."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="rules")
    name = models.TextField(blank=True)
    position = models.PositiveIntegerField(default=0)
    enabled = models.BooleanField(default=True)
    stop = models.BooleanField(default=False, help_text="Later rules skip the mail that this one matches.")
    criteria = models.JSONField(default=dict)
    actions = OrderedJSONField(default=dict)

    def __str__(self) -> str:
        return self.name or f"Filter {self.number}"


class SearchFolder(Owned):
    """A saved search, shown as a folder. It holds no mail of its own."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="search_folders")
    name = models.TextField()
    criteria = models.JSONField(default=dict, help_text="As a rule's.")
    folders = models.JSONField(default=list, help_text="Paths, each with its subfolders. None: all but Trash and Junk.")

    unique_name = ("mailbox", "name")

    def __str__(self) -> str:
        return self.name


class QuickStep(Owned):
    """Several actions under one button."""

    mailbox = models.ForeignKey(Mailbox, models.DO_NOTHING, related_name="quick_steps")
    name = models.TextField()
    description = models.TextField(blank=True)
    shortcut = models.PositiveSmallIntegerField(null=True, help_text="The digit in Ctrl+Shift+5 to 9.")
    actions = OrderedJSONField(default=dict)

    unique_name = ("mailbox", "name")

    def __str__(self) -> str:
        return self.name
