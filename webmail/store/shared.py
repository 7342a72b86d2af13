"""Storing and reading the content and blobs that episodes share."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from webmail.errors import Missing
from webmail.formats.letter import Letter, Payload
from webmail.limits import LOOSE_MINUTES
from webmail.models import Blob, Content
from webmail.store.statements import insert

S = TypeVar("S", Blob, Content)

_BATCH = 500


def store_letters(letters: Iterable[Letter]) -> list[Content]:
    contents = [Content.from_letter(letter) for letter in letters]
    store_contents(contents)
    return contents


def store_contents(contents: Iterable[Content], *, loose: bool = True) -> None:
    _store(Content, contents, loose)


def store_payloads(payloads: Iterable[Payload], *, loose: bool = True) -> None:
    _store(Blob, map(Blob.from_payload, payloads), loose)


def _store(model: type[S], rows: Iterable[S], loose: bool) -> None:
    """A loose row is safe from the collector for a while. Any other must be named in the transaction that stores it."""
    unique, stamps = {row.pk: row for row in rows}, _stamps(loose)
    for row in unique.values():
        vars(row).update(stamps)
    # In key order, so that two workers storing the same rows can't deadlock.
    insert(model, (vars(unique[key]) for key in sorted(unique)), or_update=tuple(stamps))


def keep_contents(keys: Iterable[int]) -> bool:
    """As if they were stored again now. False if some have been collected."""
    wanted = sorted(set(keys))
    batches = (wanted[start : start + _BATCH] for start in range(0, len(wanted), _BATCH))
    rows = Content.objects.select_for_update().order_by("pk")
    for batch in batches:
        with transaction.atomic():
            if len(rows.filter(pk__in=batch).values_list("pk")) < len(batch):
                return False
            Content.objects.filter(pk__in=batch).update(**_stamps(loose=True))
    return True


def _stamps(loose: bool) -> dict[str, datetime]:
    now = timezone.now()
    return {"stored_at": now} | ({"kept_until": now + timedelta(minutes=LOOSE_MINUTES)} if loose else {})


def store_bytes(data: bytes) -> str:
    """Store bytes ahead of the operation that names them, and return their hash."""
    payload = Payload(data)
    store_payloads([payload])
    return payload.hash


def read_blob(blob: str) -> bytes:
    found = Blob.objects.filter(pk=blob).first()
    if found is None:
        raise Missing(f"There is no stored file with the hash {blob}.")
    return found.payload.read()
