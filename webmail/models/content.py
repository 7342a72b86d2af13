"""What is immutable, and so shared between episodes. Keys are hashes, so workers can race to store the same thing."""

from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone

from webmail.formats.fingerprint import fingerprint
from webmail.formats.folding import search_columns
from webmail.formats.letter import Letter, Payload

SNIPPET_LENGTH = 160
MESSAGE_ID_LENGTH = 500


class Blob(models.Model):
    hash = models.CharField(max_length=64, primary_key=True)
    size = models.BigIntegerField()
    gap_at = models.BigIntegerField(default=0)
    stored_at = models.DateTimeField(default=timezone.now)
    kept_until = models.DateTimeField(default=timezone.now, help_text="Until then it stays, even if nothing names it.")
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.hash

    @classmethod
    def from_payload(cls, payload: Payload) -> Self:
        return cls(hash=payload.hash, size=payload.size, gap_at=payload.gap_at, data=payload.data)

    @property
    def payload(self) -> Payload:
        return Payload(bytes(self.data), self.gap_at, self.size - len(self.data))


class Content(models.Model):
    """A `Letter`, with the columns that lists and searches read without unpacking it. Short columns come first."""

    id = models.BigIntegerField(primary_key=True)
    size = models.BigIntegerField()
    has_files = models.BooleanField()
    fingerprint = models.BigIntegerField(db_index=True, help_text="The same for every copy of one message.")
    stored_at = models.DateTimeField(default=timezone.now)
    kept_until = models.DateTimeField(default=timezone.now, help_text="Until then it stays, even if nothing names it.")
    from_email = models.TextField(blank=True)
    from_name = models.TextField(blank=True)
    subject = models.TextField(blank=True)
    snippet = models.TextField(blank=True)
    message_id = models.CharField(max_length=MESSAGE_ID_LENGTH, blank=True, db_index=True)
    envelope = models.JSONField(help_text="The letter's fields, but for its two bodies.")
    words_from = models.TextField()
    words_to = models.TextField()
    words_cc = models.TextField()
    words_bcc = models.TextField()
    words_subject = models.TextField()
    words_files = models.TextField()
    text_from = models.TextField()
    text_to = models.TextField()
    text_cc = models.TextField()
    text_bcc = models.TextField()
    text_subject = models.TextField()
    text_files = models.TextField()
    text_headers = models.TextField()
    words_body = models.TextField()
    text_body = models.TextField()
    text = models.TextField(blank=True)
    html = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.subject or "(no subject)"

    @staticmethod
    def key_of(letter: Letter) -> int:
        return int.from_bytes(letter.digest[:8]) >> 1

    @classmethod
    def from_letter(cls, letter: Letter) -> Self:
        envelope = letter.to_json()
        own_lines = (line for line in letter.text[:4000].splitlines() if not line.startswith(">"))
        return cls(
            id=cls.key_of(letter),
            size=letter.size,
            has_files=bool(letter.files),
            fingerprint=fingerprint(letter),
            from_email=letter.author.email,
            from_name=letter.author.name,
            subject=letter.subject,
            snippet=" ".join(" ".join(own_lines).split())[:SNIPPET_LENGTH],
            message_id=letter.message_id[:MESSAGE_ID_LENGTH],
            text=envelope.pop("text"),
            html=envelope.pop("html"),
            envelope=envelope,
            **search_columns(letter),
        )

    @cached_property
    def letter(self) -> Letter:
        return Letter.from_json(self.envelope | {"text": self.text, "html": self.html})
