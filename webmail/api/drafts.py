"""`users.drafts`. A draft's id is `r` and its message's number."""

import re

from pydantic import Field

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.ids import hex_id
from webmail.api.lookup import LISTING, find_message, in_full, newest_first, numbered, search
from webmail.api.payloads import FORMATS, brief, reference, shown
from webmail.api.uploads import MessageBody, raw_arguments, read_upload
from webmail.errors import Missing, Refused
from webmail.mail.compose import discard_draft, send
from webmail.mail.raw import save_raw_draft, send_raw
from webmail.models import Message


class DraftBody(Body):
    id: str | None = None
    message: MessageBody = Field(default_factory=MessageBody)


@endpoint(*LISTING)
def list_drafts(call: Call) -> Json:
    page = newest_first(call, search(call).filter(draft=True))
    drafts = [{"id": f"r{number}", "message": reference(number, thread)} for number, thread in page.items]
    return page.answer("drafts", drafts) | {"resultSizeEstimate": page.total}


@endpoint("format")
def get_draft(call: Call, id: str) -> Json:
    return {"id": id, "message": shown(call, _find(call, id), call.choice("format", *FORMATS))}


@endpoint("uploadType")
def create_draft(call: Call) -> Json:
    return _save(call, None)


@endpoint("uploadType")
def update_draft(call: Call, id: str) -> Json:
    return _save(call, _find(call, id).number)


@endpoint()
def delete_draft(call: Call, id: str) -> None:
    call.act(discard_draft, messages=[_find(call, id).number])


@endpoint("uploadType")
def send_draft(call: Call) -> Json:
    body, uploaded = read_upload(call, DraftBody)
    if not body.id:
        raise Refused("Invalid draft: give the id of the draft to send.")
    number = _find(call, body.id).number
    if uploaded or body.message.raw:
        call.act(send_raw, draft=number, **raw_arguments(call, body.message, uploaded))
    else:
        call.act(send, draft=number)
    return brief(find_message(call, hex_id(number)))


def _save(call: Call, draft: int | None) -> Json:
    body, uploaded = read_upload(call, DraftBody)
    number = call.act(save_raw_draft, draft=draft, **raw_arguments(call, body.message, uploaded))["draft"]
    return {"id": f"r{number}", "message": brief(find_message(call, hex_id(number)))}


def _find(call: Call, id: str) -> Message:
    numbers = [int(id[1:])] if re.fullmatch("r[0-9]{1,10}", id) else []
    draft = in_full(numbered(call, numbers).filter(draft=True)).first()
    if draft is None:
        raise Missing(f"Requested entity was not found: there is no draft {id}.")
    return draft
