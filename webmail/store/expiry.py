"""Finding episodes, noting that they are in use, and freeing those that lie idle."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import Model
from django.utils import timezone

from webmail.durations import duration_text
from webmail.errors import Gone, Missing
from webmail.limits import REMEMBERED_EXPIRIES
from webmail.models import Episode, Expired
from webmail.models.keys import BLOCK_SIZE
from webmail.store.episodes import delete_block
from webmail.store.statements import select


def episode_at(token: str) -> Episode:
    absent = "There is no mailbox at this address. Its episode may have been deleted."
    return _in_use(select(Episode, "token = %s", [token]), f"token {token}", absent)


def find_episode(number: int) -> Episode:
    absent = f"There is no episode {number}. It may have been deleted."
    found = select(Episode, "id = %s", [number]) if 0 < number < BLOCK_SIZE else []
    return _in_use(found, f"episode {number}", absent)


def _in_use(found: list[Episode], name: str, absent: str) -> Episode:
    if not found or not note_use(found[0], found[0].used_at):
        raise why_absent(name, absent)
    return found[0]


def note_use(row: Model, used_at: datetime) -> bool:
    """Bring a row's `used_at` up to date, unless it nearly is. False if the row has just been freed."""
    now = timezone.now()
    if now - used_at > _slack():
        # Mail can still be read when the database is full.
        with suppress(OperationalError), transaction.atomic():
            return bool(type(row)._default_manager.filter(pk=row.pk).update(used_at=now))
    return True


def why_absent(name: str, otherwise: str) -> Missing:
    expired = Expired.objects.filter(name=name).first()
    if expired is None:
        return Missing(otherwise)
    idle = duration_text(expired.idle_seconds)
    return Gone(f"This episode has expired: it was not used for {idle}. Start a new one.")


def idle_since() -> datetime | None:
    """What was last used before this moment has expired. None if nothing expires."""
    if settings.IDLE_SECONDS is None:
        return None
    return timezone.now() - timedelta(seconds=settings.IDLE_SECONDS) - _slack()


def _slack() -> timedelta:
    """How far `used_at` may lag, so that a busy episode costs a write only now and then."""
    return timedelta(seconds=min(60, (settings.IDLE_SECONDS or 600) / 10))


def idle_episodes(since: datetime) -> list[int]:
    return list(Episode.objects.filter(used_at__lt=since).order_by("pk").values_list("pk", flat=True))


@transaction.atomic
def expire_episode(number: int, since: datetime, *other_names: str) -> bool:
    """Free an episode, unless it has been used since it was found idle."""
    episode = Episode.objects.select_for_update(skip_locked=True).filter(pk=number, used_at__lt=since).first()
    if episode is None:
        return False
    delete_block(episode)
    remember_expired(f"episode {number}", f"token {episode.token}", *other_names)
    return True


def remember_expired(*names: str) -> None:
    idle_seconds = settings.IDLE_SECONDS or 0
    Expired.objects.bulk_create(Expired(name=name, idle_seconds=idle_seconds) for name in names)


def forget_old_expiries() -> None:
    if newest := Expired.objects.order_by("pk").last():
        # An episode has up to three names.
        Expired.objects.filter(pk__lte=newest.pk - 3 * REMEMBERED_EXPIRIES).delete()
