"""Whom a delivery status notification says that a message did not reach."""

import re
from dataclasses import dataclass

from webmail.formats.letter import Letter
from webmail.formats.parts import parse_parts
from webmail.store.shared import read_blob

_FIELD = re.compile(r"^([\w-]+):\s*(.*\S)", re.MULTILINE)
# RFC 3463: no such mailbox, no such domain, bad syntax, moved. RFC 7505: a domain that takes no mail.
_NO_SUCH_ADDRESS = re.compile(r"5\.1\.(?:[1236]|10)\b")


@dataclass(frozen=True)
class Failure:
    recipient: str
    unknown: bool
    """There is no such address, as against one that refused the message."""


def failures_of(letter: Letter) -> list[Failure]:
    """Empty for a notice of delay, and for mail that only quotes or encloses a bounce."""
    # A report's fields are part of its text, which spares reading the bytes of all other mail.
    if not letter.raw or "final-recipient:" not in letter.text.lower():
        return []
    message = parse_parts(read_blob(letter.raw))
    if message.kind != "multipart/report":
        return []
    reports = [
        part.data.decode(errors="replace") for part in message.children if part.kind == "message/delivery-status"
    ]
    failures = []
    for block in re.split(r"\n\s*\n", "\n\n".join(reports)):
        fields = {name.lower(): value for name, value in _FIELD.findall(block)}
        recipient = fields.get("final-recipient", "").rpartition(";")[2].strip(" <>")
        if recipient and fields.get("action", "").lower().startswith("failed"):
            failures.append(Failure(recipient, bool(_NO_SUCH_ADDRESS.match(fields.get("status", "")))))
    return failures
