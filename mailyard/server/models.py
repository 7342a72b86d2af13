from django.db import models
from django.utils import timezone

from webmail.models import Episode
from webmail.models.episode import new_token


class Score(models.Model):
    """A cache for lists of episodes. It holds only while the episode is still at `step`."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True, related_name="cached_score")
    step = models.PositiveIntegerField()
    score = models.FloatField()
    success = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.score:.2f} at step {self.step}"


class OpenEnvSession(models.Model):
    """One run of an OpenEnv task. It is here rather than in memory, so that any worker can answer for it."""

    key = models.CharField(max_length=32, unique=True, default=new_token)
    name = models.TextField(blank=True, help_text="The `episode_id` that the client chose, if it did.")
    task = models.TextField()
    seed = models.BigIntegerField()
    episode = models.OneToOneField(
        Episode, models.CASCADE, null=True, related_name="openenv_session", help_text="Classification has none."
    )
    over_http = models.BooleanField()
    max_steps = models.PositiveIntegerField()
    rewards = models.JSONField(default=list, help_text="One for each step so far.")
    score = models.FloatField(default=0)
    done = models.BooleanField(default=False)
    used_at = models.DateTimeField(default=timezone.now, help_text="Counts only where there is no episode.")

    class Meta:
        verbose_name = "OpenEnv session"

    def __str__(self) -> str:
        return f"{self.task}, seed {self.seed}"


class View(models.Model):
    """A page, search or file that the agent looked at. It is no part of the state or the journal."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="views")
    step = models.PositiveIntegerField(help_text="How many operations had been performed.")
    url = models.TextField(help_text="Relative to the episode's URL.")

    def __str__(self) -> str:
        return self.url


class LogLine(models.Model):
    """What an agent says of one of its own steps."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="log")
    step = models.PositiveIntegerField(help_text="How many operations had been performed.")
    text = models.TextField(help_text="A JSON object. As text it keeps the order of its fields on every database.")

    def __str__(self) -> str:
        return self.text


class Origin(models.Model):
    """Where an episode that `mailyard open` loaded came from."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True, related_name="origin")
    key = models.CharField(max_length=64, unique=True, help_text="A hash of the two names and the record.")
    run = models.TextField()
    name = models.TextField()

    def __str__(self) -> str:
        return f"Run {self.run}, episode {self.name}"
