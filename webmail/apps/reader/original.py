"""What "Show original" says of a message."""

import re
from dataclasses import dataclass

from django.http import HttpResponse

from webmail.apps.reader.attachments import download_response
from webmail.formats.charsets import decode_text
from webmail.formats.letter import Letter
from webmail.formats.mime import build_eml
from webmail.store.shared import read_blob

MAX_SHOWN = 200_000


@dataclass(frozen=True)
class Source:
    text: str
    shortened: bool


def source_of(letter: Letter) -> Source:
    """The start of the message's bytes. Attachments that would have to be encoded first are left empty."""
    data = build_eml(letter, read_blob if letter.raw else lambda _: b"")
    shortened = len(data) > MAX_SHOWN or bool(letter.attachments and not letter.raw)
    return Source(decode_text(data[:MAX_SHOWN]).replace("\r\n", "\n"), shortened)


def eml_response(letter: Letter) -> HttpResponse:
    return download_response(build_eml(letter, read_blob), f"{letter.subject[:100].strip() or 'message'}.eml")


def authentication_of(letter: Letter) -> dict[str, str]:
    """The verdicts on SPF, DKIM and DMARC. Only the first such header is the receiving server's own."""
    results = letter.header("Authentication-Results")
    verdicts = {name: re.search(rf"(?:^|;)\s*{name}=(\w+)", results, re.I) for name in ("SPF", "DKIM", "DMARC")}
    return {name: match[1].upper() for name, match in verdicts.items() if match}


def signers_of(letter: Letter) -> list[str]:
    """The domains whose DKIM signature passed."""
    return re.findall(r"dkim=pass[^;]*?header\.[di]=@?([\w.-]+)", letter.header("Authentication-Results"))


def return_domain(letter: Letter) -> str:
    return letter.header("Return-Path").strip("<> ").rpartition("@")[2]
