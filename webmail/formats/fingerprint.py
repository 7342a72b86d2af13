"""Telling whether two letters are the same message, whichever program saved them."""

import hashlib
import json

from webmail.formats.letter import Letter


def fingerprint(letter: Letter) -> int:
    """A 63-bit hash of what a reader sees. White space, and the headers that servers and programs add, don't count.

    A Message-ID is not enough: some mail has none, and some mailers give the same one to different messages.
    """
    people = [
        [one.email.lower() or one.name for one in group]
        for group in ((letter.author,), letter.to, letter.cc, letter.bcc)
    ]
    texts = ["".join(text.split()) for text in (letter.subject, letter.html, letter.text)]
    files = sorted((file.name, file.blob) for file in letter.attachments)
    parts = [letter.message_id, int(letter.date.timestamp()), people, texts, files]
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest()[:8]) >> 1
