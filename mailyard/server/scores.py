"""Scores for lists of episodes, without grading each of them on every visit."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from django.db import IntegrityError, OperationalError, transaction

from graders.grade import Grade, grade
from mailyard.server.models import Score
from webmail.models import Episode


class Standing(NamedTuple):
    score: float
    success: bool


def grade_and_remember(episode: Episode) -> Grade:
    result = grade(episode)
    score = Score(episode_id=episode.pk, step=episode.step, score=result.score, success=result.success)
    # The episode may have been deleted while it was graded, and then there is nothing to remember.
    # Nor does a full database keep anyone from a grade.
    with suppress(IntegrityError, OperationalError), transaction.atomic():
        Score.objects.bulk_create(
            [score], update_conflicts=True, unique_fields=["episode"], update_fields=["step", "score", "success"]
        )
    return result


def standing(episode: Episode) -> Standing:
    """The episode's score now. This writes nothing. For a list, use `select_related("cached_score")`."""
    cached = getattr(episode, "cached_score", None)
    if cached and cached.step == episode.step:
        return Standing(cached.score, cached.success)
    return _graded(episode.token, episode.step)


@lru_cache(maxsize=50_000)
def _graded(token: str, step: int) -> Standing:
    episode = Episode.objects.filter(token=token).first()
    if episode is None:
        return Standing(0, False)
    result = grade(episode)
    return Standing(result.score, result.success)
