"""Parsing a data file into shared content, ahead of the operation that opens it and outside its transaction."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from io import BytesIO
from itertools import islice

from django.db import transaction

from webmail.errors import Refused
from webmail.formats.addresses import one_line
from webmail.formats.archives import read_archive
from webmail.formats.folding import fold
from webmail.formats.items import ROLES, Item, Skipped
from webmail.mail.data_files.threads import Links
from webmail.mail.folder_tree import CHILDLESS, MAX_DEPTH, MAX_NAME, RESERVED
from webmail.mail.folders import Role
from webmail.models import Content
from webmail.store.shared import read_blob, store_contents, store_payloads

MAX_MESSAGES = 50_000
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
    keys = {listing.content for listing in index.listings}
    if len(Content.objects.only("pk").in_bulk(keys)) < len(keys):
        return _parse.__wrapped__(blob)
    return index


def storable_path(names: list[str]) -> str:
    """The nearest path that a folder can have: what can't be nested joins its parent's name."""
    names = [one_line(name).replace("/", "-").strip() or "Unnamed" for name in names]
    if len(names) > 1 and names[0] in CHILDLESS:
        names[:2] = [f"{names[0]} - {names[1]}"]
    if fold(names[0]) in RESERVED and names[0] not in ROLES.values():
        names[0] += " (imported)"
    if len(names) > MAX_DEPTH:
        names[MAX_DEPTH - 1 :] = [" - ".join(names[MAX_DEPTH - 1 :])]
    return "/".join(name[:MAX_NAME] for name in names)


@lru_cache(maxsize=8)
def _parse(blob: str) -> Index:
    index, found = Index([], []), read_archive(BytesIO(read_blob(blob)))
    while batch := list(islice(found, _BATCH)):
        items = [item for item in batch if isinstance(item, Item)]
        contents = [Content.from_letter(item.letter) for item in items]
        index.skipped.extend(item for item in batch if isinstance(item, Skipped))
        index.listings.extend(map(_listing, items, contents))
        if len(index.listings) > MAX_MESSAGES:
            raise Refused(f"A data file can hold at most {MAX_MESSAGES:,} messages.")
        with transaction.atomic():
            store_payloads(payload for item in items for payload in item.payloads)
            store_contents(contents)
    if index.skipped and not index.listings:
        first = index.skipped[0]
        raise Refused(f"The file holds no mail that can be read ({first.where}: {first.reason})")
    return index


def _listing(item: Item, content: Content) -> Listing:
    letter = item.letter
    return Listing(
        content.pk,
        Links(letter.message_id, (letter.in_reply_to, *letter.references), letter.subject, item.thread),
        storable_path(list(item.folder) or [Role.INBOX.value]),
        item.received,
        tuple(filter(None, (one_line(name).strip()[:200] for name in item.labels))),
        {"read": item.read, "starred": item.starred, "important": item.important},
    )
