from django.db import models

from webmail.models import Episode


class Score(models.Model):
    """A cache for lists of episodes. It holds only while the episode is still at `step`."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True, related_name="cached_score")
    step = models.PositiveIntegerField()
    score = models.FloatField()
    success = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.score:.2f} at step {self.step}"
