"""A delivery status notification, as RFC 3464 lays it out."""

import hashlib
from email.utils import format_datetime

from webmail.formats.letter import Letter
from webmail.formats.mime import build_headers


def build_bounce(notice: Letter, returned: Letter, recipient: str, status: str, diagnostic: str) -> bytes:
    """`notice` gives the headers and the text for people. The headers of `returned` go back with it."""
    fields = [
        f"Reporting-MTA: dns; {notice.author.domain}",
        f"Arrival-Date: {format_datetime(returned.date)}",
        "",
        f"Final-Recipient: rfc822; {recipient}",
        "Action: failed",
        f"Status: {status}",
        f"Diagnostic-Code: smtp; {' '.join(diagnostic.split())}",
    ]
    parts = {
        'text/plain; charset="UTF-8"\r\nContent-Transfer-Encoding: 8bit': "\r\n".join(notice.text.splitlines()),
        "message/delivery-status": "".join(f"{line}\r\n" for line in fields),
        "text/rfc822-headers": build_headers(returned),
    }
    # A digest of the content can't occur inside it.
    boundary = hashlib.sha256(repr(parts).encode()).hexdigest()[:28]
    body = "".join(f"--{boundary}\r\nContent-Type: {kind}\r\n\r\n{text}\r\n" for kind, text in parts.items())
    kind = f'Content-Type: multipart/report; report-type=delivery-status;\r\n boundary="{boundary}"\r\n'
    return f"{build_headers(notice)}{kind}\r\n{body}--{boundary}--\r\n".encode()
