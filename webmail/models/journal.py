from django.db import models

from webmail.models.keys import Owned
from webmail.models.ordered import OrderedJSONField


class Entry(Owned):
    """One line of an episode's journal, keyed by the episode's `entries` counter.

    A step is one operation, and then an entry for each of its consequences, such as a rule that ran. Replay
    performs the operation alone, and the consequences follow again.
    """

    step = models.PositiveIntegerField()
    op = models.TextField()
    args = models.JSONField(default=dict)
    by = models.TextField(help_text="Who: the page, an API client, a rule, the world.")
    cause = models.PositiveIntegerField(null=True, help_text="For a consequence, the entry that led to it.")
    at = models.DateTimeField(help_text="By the episode's clock.")
    changes = OrderedJSONField(default=list, help_text="[table, number, values before, values after] for each row.")
    settled = models.PositiveIntegerField(default=0, help_text="How many of the changes an undo leaves in place.")

    class Meta:
        verbose_name = "journal entry"
        verbose_name_plural = "journal"

    def __str__(self) -> str:
        return f"{self.step}. {self.op}"
