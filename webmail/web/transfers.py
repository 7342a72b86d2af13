"""What the page and the control API share in giving out a file of mail."""

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from webmail.formats.addresses import one_line
from webmail.mail.exporting import export_mbox
from webmail.models import Mailbox


def mbox_download(mailbox: Mailbox) -> StreamingHttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=f"{one_line(mailbox.email)}.mbox")
    return StreamingHttpResponse(
        export_mbox(mailbox), content_type="application/mbox", headers={"Content-Disposition": disposition}
    )
