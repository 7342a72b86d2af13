"""Storing and reading the content and blobs that episodes share."""

from collections.abc import Iterable

from webmail.errors import Missing
from webmail.formats.letter import Letter, Payload
from webmail.models import Blob, Content


def store_letters(letters: Iterable[Letter]) -> list[Content]:
    contents = [Content.from_letter(letter) for letter in letters]
    store_contents(contents)
    return contents


def store_contents(contents: Iterable[Content]) -> None:
    # In key order, so that two workers storing the same rows can't deadlock.
    Content.objects.bulk_create(sorted(contents, key=lambda content: content.pk), ignore_conflicts=True)


def store_payloads(payloads: Iterable[Payload]) -> None:
    blobs = {payload.hash: Blob.from_payload(payload) for payload in payloads}
    Blob.objects.bulk_create(
        [blobs[key] for key in sorted(blobs)],
        update_conflicts=True,
        unique_fields=["hash"],
        update_fields=["stored_at"],
    )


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
