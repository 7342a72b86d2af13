"""Parsing a data file into shared content, ahead of the operation that opens it and outside its transaction."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from io import BytesIO
from itertools import islice

from django.db import transaction

from webmail.errors import Refused
from webmail.formats.archives import read_archive
from webmail.formats.items import Item, Skipped
from webmail.limits import MAX_DATA_FILE_MESSAGES
from webmail.mail.folders import Role
from webmail.mail.importing.names import storable_label, storable_path
from webmail.mail.importing.threads import Links
from webmail.models import Content
from webmail.store.shared import keep_contents, read_blob, store_contents, store_payloads

_BATCH = 250


@dataclass(frozen=True)
class Listing:
    """A message of the file, without its letter."""

    content: int
    links: Links
    folder: str
    date: datetime
    labels: tuple[str, ...]
    marks: dict[str, bool]


@dataclass(frozen=True)
class Index:
    listings: list[Listing]
    skipped: list[Skipped]


def index_of(blob: str) -> Index:
    """What a file holds, with its letters stored. Episodes that open the same file share one parse."""
    index = _parse(blob)
    if not keep_contents(listing.content for listing in index.listings):
        return _parse.__wrapped__(blob)
    return index


@lru_cache(maxsize=8)
def _parse(blob: str) -> Index:
    index, found = Index([], []), read_archive(BytesIO(read_blob(blob)))
    while batch := list(islice(found, _BATCH)):
        items = [item for item in batch if isinstance(item, Item)]
        contents = [Content.from_letter(item.letter) for item in items]
        index.skipped.extend(item for item in batch if isinstance(item, Skipped))
        index.listings.extend(map(_listing, items, contents))
        if len(index.listings) > MAX_DATA_FILE_MESSAGES:
            raise Refused(f"A data file can hold at most {MAX_DATA_FILE_MESSAGES:,} messages.")
        with transaction.atomic():
            store_payloads(payload for item in items for payload in item.payloads)
            store_contents(contents)
    if index.skipped and not index.listings:
        first = index.skipped[0]
        raise Refused(f"The file holds no mail that can be read ({first.where}: {first.reason})")
    return index


def _listing(item: Item, content: Content) -> Listing:
    return Listing(
        content.pk,
        Links.of(item.letter, item.thread),
        storable_path(list(item.folder) or [Role.INBOX.value]),
        item.received,
        tuple(map(storable_label, item.labels)),
        {"read": item.read, "starred": item.starred, "important": item.important},
    )
