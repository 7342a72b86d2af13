"""The vacation responder."""

from datetime import UTC, datetime, timedelta

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.errors import Refused
from webmail.formats.html import html_to_text
from webmail.mail.responder import Away, away_of, set_auto_reply

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


class Vacation(Body):
    enable_auto_reply: bool = False
    response_subject: str = ""
    response_body_plain_text: str = ""
    response_body_html: str = ""
    restrict_to_contacts: bool = False
    restrict_to_domain: bool = False
    start_time: int = 0
    end_time: int = 0


@endpoint()
def get_vacation(call: Call) -> Json:
    return _shown(away_of(call.mailbox))


@endpoint()
def update_vacation(call: Call) -> Json:
    body = call.body(Vacation)
    text = html_to_text(body.response_body_html) if body.response_body_html else body.response_body_plain_text
    audience = "contacts" if body.restrict_to_contacts else "all"
    call.act(
        set_auto_reply,
        enabled=body.enable_auto_reply,
        start=_moment(body.start_time, "startTime"),
        end=_moment(body.end_time, "endTime"),
        subject=body.response_subject,
        inside_text=text,
        outside_text=text,
        inside_audience=audience,
        outside_audience="none" if body.restrict_to_domain else audience,
    )
    return _shown(away_of(call.mailbox))


def _moment(milliseconds: int, name: str) -> datetime | None:
    try:
        return EPOCH + milliseconds * MILLISECOND if milliseconds else None
    except OverflowError:
        raise Refused(f"Invalid value for {name}: it must be a time in milliseconds since 1970.") from None


def _shown(away: Away) -> Json:
    period = {"startTime": away.start, "endTime": away.end}
    return {
        "enableAutoReply": away.enabled,
        "responseSubject": away.subject,
        "responseBodyPlainText": away.inside_text or away.outside_text,
        "restrictToContacts": "contacts" in (away.inside_audience, away.outside_audience),
        "restrictToDomain": away.outside_audience == "none",
    } | {name: str((moment - EPOCH) // MILLISECOND) for name, moment in period.items() if moment}
