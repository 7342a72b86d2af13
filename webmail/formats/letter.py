"""A message's content as plain, immutable data."""

import hashlib
import json
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, Self

Importance = Literal["low", "normal", "high"]


@dataclass(frozen=True)
class Address:
    email: str
    name: str = ""

    @property
    def display(self) -> str:
        return self.name or self.email

    @property
    def domain(self) -> str:
        return self.email.rpartition("@")[2].lower()

    def __str__(self) -> str:
        return f"{self.name} <{self.email}>" if self.name and self.email else self.display


@dataclass(frozen=True)
class Payload:
    """The bytes of a file. `gap` spaces stand at `gap_at`, so a generated 20 MB file costs only its ends."""

    data: bytes
    gap_at: int = 0
    gap: int = 0

    @cached_property
    def hash(self) -> str:
        """The SHA-256 of the bytes; with a gap, of their recipe."""
        recipe = f"gap {self.gap} at {self.gap_at}\n".encode() if self.gap else b""
        return hashlib.sha256(recipe + self.data).hexdigest()

    @property
    def size(self) -> int:
        return len(self.data) + self.gap

    def read(self) -> bytes:
        return self.data[: self.gap_at] + b" " * self.gap + self.data[self.gap_at :] if self.gap else self.data


@dataclass(frozen=True)
class Attachment:
    name: str
    content_type: str
    size: int
    blob: str
    content_id: str = ""
    inline: bool = False


@dataclass(frozen=True)
class Letter:
    """`author` is the From header; `sender` is set only where someone else sent it on the author's behalf.

    `text` is always filled, from the HTML if need be. Message ids have no angle brackets. `headers` holds the
    decoded headers that no other field does. Mail that arrived as bytes keeps them in the blob `raw`.
    """

    author: Address
    date: datetime
    subject: str = ""
    text: str = ""
    html: str = ""
    to: tuple[Address, ...] = ()
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    reply_to: tuple[Address, ...] = ()
    sender: Address | None = None
    message_id: str = ""
    in_reply_to: str = ""
    references: tuple[str, ...] = ()
    importance: Importance = "normal"
    headers: tuple[tuple[str, str], ...] = ()
    attachments: tuple[Attachment, ...] = ()
    raw: str = ""
    raw_size: int = 0

    @property
    def recipients(self) -> tuple[Address, ...]:
        return self.to + self.cc + self.bcc

    @property
    def files(self) -> tuple[Attachment, ...]:
        """The attachments that a reader sees as such: all but the images inside the body."""
        return tuple(attachment for attachment in self.attachments if not attachment.inline)

    @property
    def size(self) -> int:
        """The encoded message's size: exact where the bytes are kept, else worked out without encoding them."""
        if self.raw:
            return self.raw_size
        headers = 400 + len(self.subject) + sum(len(name) + len(value) + 4 for name, value in self.headers)
        # Base64 writes 57 bytes as a line of 78.
        files = sum(200 + attachment.size * 78 // 57 for attachment in self.attachments)
        return headers + len(self.text.encode()) + len(self.html.encode()) + files

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(json.dumps(self.to_json(), sort_keys=True).encode()).digest()

    def header(self, name: str) -> str:
        """The first of `headers` with this name, or an empty string."""
        return next((value for key, value in self.headers if key.lower() == name.lower()), "")

    def to_json(self) -> dict[str, Any]:
        data = {name: getattr(self, name) for name in self.__dataclass_fields__}
        for name in ("to", "cc", "bcc", "reply_to", "attachments"):
            data[name] = [dict(vars(item)) for item in data[name]]
        return data | {
            "author": dict(vars(self.author)),
            "sender": self.sender and asdict(self.sender),
            "date": self.date.isoformat(),
            "references": list(self.references),
            "headers": [list(header) for header in self.headers],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        values = dict(data)
        for name in ("to", "cc", "bcc", "reply_to"):
            values[name] = tuple(Address(**address) for address in data[name])
        values.update(
            author=Address(**data["author"]),
            sender=data["sender"] and Address(**data["sender"]),
            date=datetime.fromisoformat(data["date"]),
            references=tuple(data["references"]),
            headers=tuple((name, value) for name, value in data["headers"]),
            attachments=tuple(Attachment(**attachment) for attachment in data["attachments"]),
        )
        return cls(**values)
