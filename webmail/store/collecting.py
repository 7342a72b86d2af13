"""Freeing the templates, content and blobs that nothing uses, while other processes go on working.

Whatever stores a shared row stamps it, even if it was there already. The collector notes the stamps of the rows that
no foreign key leads to, searches all that could name them, and deletes a row only if its stamp is still the same.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Exists, Model, OuterRef, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from webmail.limits import SPARE_TEMPLATES
from webmail.models import Blob, Content, Entry, Episode, Template
from webmail.store.episodes import delete_block
from webmail.store.write_ahead import restart_long_log

Shared = type[Blob] | type[Content]
Stamps = dict[str, datetime]

# A reset has this long to get from finding its template to starting its episode.
_TEMPLATE_GRACE = timedelta(minutes=1)
# Writers wait while a batch is deleted. But one at a time, the collector would fall behind many workers.
BLOCKS_AT_ONCE, _BATCH = 25, 500
_HASH = re.compile(r"\b[0-9a-f]{64}\b")
_NUMBER = re.compile(r"\b[0-9]+\b")


@contextmanager
def batch() -> Iterator[None]:
    """One of many transactions that follow each other without a pause."""
    with transaction.atomic():
        yield
    if connection.vendor == "sqlite":
        restart_long_log(connection.connection)


def collect_templates(idle_since: datetime | None) -> None:
    """Of the templates without an episode, only the latest stay, to make their next reset quick."""
    unused = Template.objects.filter(~Exists(Episode.objects.filter(template=OuterRef("pk"))))
    before = timezone.now() - _TEMPLATE_GRACE
    spare = enumerate(unused.order_by("-used_at", "-pk").values_list("pk", "used_at"))
    keys = [key for place, (key, used) in spare if place >= SPARE_TEMPLATES or (idle_since and used < idle_since)]
    for start in range(0, len(keys), BLOCKS_AT_ONCE):
        stale = unused.filter(pk__in=keys[start : start + BLOCKS_AT_ONCE], used_at__lt=before)
        with batch():
            for template in stale.select_for_update(skip_locked=True).only("pk"):
                delete_block(template)


def collect_shared() -> float:
    """Returns the seconds that the search took."""
    searched = 0.0
    # Content first, since it names blobs.
    for model in (Content, Blob):
        began = time.monotonic()
        stamps = unused_rows(model)
        searched += time.monotonic() - began
        delete_unchanged(model, stamps)
    return searched


def unused_rows(model: Shared) -> Stamps:
    rows = model.objects.filter(kept_until__lt=timezone.now())
    for link in model._meta.related_objects:
        users: Any = link.related_model
        rows = rows.filter(~Exists(users.objects.filter(**{link.field.name: OuterRef("pk")})))
    stamps = {str(key): stamp for key, stamp in rows.values_list("pk", "stored_at").iterator()}
    # Undo, forks and grades reach back through the journal, and checks and triggers name files that are yet to come.
    sources: list[tuple[type[Model], tuple[str, ...]]] = [
        (Entry, ("args", "changes")),
        (Template, ("grading", "triggers")),
    ]
    if model is Blob:
        sources.append((Content, ("envelope",)))
    for source, fields in sources:
        for text in _texts(source, fields) if stamps else ():
            for key in (_HASH if model is Blob else _NUMBER).findall(text):
                stamps.pop(key, None)
    return stamps


def delete_unchanged(model: Shared, stamps: Stamps) -> int:
    keys, freed = list(stamps), 0
    for start in range(0, len(keys), _BATCH):
        with batch(), connection.cursor() as cursor:
            rows = model.objects.select_for_update(skip_locked=True).filter(pk__in=keys[start : start + _BATCH])
            same = [[key] for key, stamp in rows.values_list("pk", "stored_at") if stamp == stamps[str(key)]]
            # The ORM would read each row's bytes before deleting it, as soon as anything listens for deletions.
            cursor.executemany(f"DELETE FROM {model._meta.db_table} WHERE {model._meta.pk.column} = %s", same)
        freed += len(same)
    return freed


def _texts(model: type[Model], fields: tuple[str, ...]) -> Iterator[str]:
    """One query, and so one moment: an episode that is forked and deleted meanwhile is seen on either side."""
    for row in model._default_manager.values_list(*(Cast(name, TextField()) for name in fields)).iterator(50):
        yield from row
