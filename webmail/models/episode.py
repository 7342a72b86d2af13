import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from webmail.models.keys import BLOCK_SIZE, Block
from webmail.models.ordered import OrderedJSONField


def new_token() -> str:
    return secrets.token_hex(16)


class Template(Block):
    """A frozen starting state, shared by every episode of one task, seed, skin and set of options."""

    key = models.CharField(max_length=64, unique=True)
    task = models.TextField()
    version = models.PositiveIntegerField()
    seed = models.BigIntegerField()
    skin = models.TextField()
    options = models.JSONField(default=dict)
    instruction = models.TextField()
    now = models.DateTimeField()
    zone = models.TextField()
    used_at = models.DateTimeField(default=timezone.now, help_text="The wall clock at about the last reset.")
    grading = OrderedJSONField(default=dict, help_text="The checks and allowances. Only the graders read them.")
    triggers = OrderedJSONField(default=list, help_text="What the world does in answer to the agent.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.task}, {self.skin}, seed {self.seed}"

    @property
    def base(self) -> int:
        # Templates count downwards, so that their blocks never meet those of episodes.
        return -self.pk * BLOCK_SIZE


class Episode(Block):
    """One copy of a template, with its own clock and journal."""

    template = models.ForeignKey(Template, models.PROTECT, related_name="episodes")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    api_token = models.CharField(max_length=32, default=new_token)
    skin = models.TextField()
    zone = models.TextField()
    now = models.DateTimeField(help_text="The episode's own clock.")
    step = models.PositiveIntegerField(default=0, help_text="How many operations have been performed.")
    entries = models.PositiveIntegerField(default=0, help_text="The journal's length, consequences included.")
    fired = models.JSONField(
        default=dict, help_text="For each trigger: null until it fires, then the last sent letter it answered, or 0."
    )
    finished = models.BooleanField(default=False)
    answer = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, help_text="The wall clock at about the last request.")

    prefix = ""
    """For the length of a request, the `Mailbox.prefix` of the account that Gmail has switched to."""

    def __str__(self) -> str:
        return f"Episode {self.pk}"

    @property
    def base(self) -> int:
        return self.pk * BLOCK_SIZE

    @property
    def tz(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def local_now(self) -> datetime:
        return self.now.astimezone(self.tz)

    @property
    def root(self) -> str:
        return f"/e/{self.token}/"

    @property
    def path(self) -> str:
        """What the URLs of a page are relative to."""
        return self.root + self.prefix
