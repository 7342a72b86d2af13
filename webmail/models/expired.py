from django.db import models


class Expired(models.Model):
    """A name, such as a token, of something that was freed for lying idle. Whoever still asks for it is told so."""

    name = models.CharField(max_length=64, db_index=True)
    idle_seconds = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return self.name
