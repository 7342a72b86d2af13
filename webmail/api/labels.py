"""`users.labels`. Unlike the page, Google's API renames and deletes a label without its sublabels."""

from math import dist
from typing import Annotated, Literal

from django.db import transaction
from django.db.models import Count, Q
from pydantic import Field

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.errors import Unsupported
from webmail.api.ids import SYSTEM_LABELS, label_id, user_labels
from webmail.api.lookup import SYSTEM_FILTERS, messages_of
from webmail.errors import Missing, Refused
from webmail.mail import labels
from webmail.mail.categories import delete_category, edit_category
from webmail.models import Label

# The background and the text of each color, as the Gmail skin draws them.
PALETTE = {
    "red": ("#cc3a21", "#ffffff"),
    "orange": ("#ffad47", "#4a2800"),
    "brown": ("#7a4706", "#ffffff"),
    "yellow": ("#fad165", "#594c05"),
    "green": ("#0b804b", "#ffffff"),
    "teal": ("#98d7e4", "#0d3b44"),
    "olive": ("#c5ce7d", "#3a4008"),
    "blue": ("#3670d0", "#ffffff"),
    "purple": ("#8259c6", "#ffffff"),
    "pink": ("#f7a7c0", "#662e37"),
    "steel": ("#b6cff5", "#0d3472"),
    "gray": ("#666666", "#ffffff"),
}

Hex = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class Color(Body):
    background_color: Hex
    text_color: Hex

    def nearest(self) -> str:
        wanted = bytes.fromhex(self.background_color[1:])
        return min(PALETTE, key=lambda name: dist(wanted, bytes.fromhex(PALETTE[name][0][1:])))


class LabelBody(Body):
    name: str | None = None
    color: Color | None = None
    label_list_visibility: Literal["labelShow", "labelShowIfUnread", "labelHide"] | None = None
    message_list_visibility: Literal["show", "hide"] | None = None
    # The server sets these, but a label that was fetched can be sent back with them.
    id: str | None = None
    type: str | None = None
    messages_total: int | None = None
    messages_unread: int | None = None
    threads_total: int | None = None
    threads_unread: int | None = None


@endpoint()
def list_labels(call: Call) -> Json:
    return {"labels": [*map(_system, SYSTEM_LABELS), *map(_shown, user_labels(call.mailbox).values())]}


@endpoint()
def get_label(call: Call, id: str) -> Json:
    if id in SYSTEM_LABELS:
        answer, condition = _system(id), SYSTEM_FILTERS[id]
    else:
        label = _find(call, id)
        answer, condition = _shown(label), Q(labels=label)
    messages = messages_of(call).filter(condition)
    if id not in ("SPAM", "TRASH"):
        messages = messages.exclude(SYSTEM_FILTERS["SPAM"] | SYSTEM_FILTERS["TRASH"])
    return answer | messages.aggregate(
        messagesTotal=Count("pk"),
        messagesUnread=Count("pk", filter=Q(read=False)),
        threadsTotal=Count("thread", distinct=True),
        threadsUnread=Count("thread", distinct=True, filter=Q(read=False)),
    )


@endpoint()
@transaction.atomic
def create_label(call: Call) -> Json:
    body = _read(call)
    made = call.act(labels.create_label, name=body.name or "", color=body.color.nearest() if body.color else "")
    if body.label_list_visibility == "labelHide":
        call.act(labels.style_label, label=made["label"], hidden=True)
    return _shown(labels.get_label(call.mailbox, made["label"]))


@endpoint()
def update_label(call: Call, id: str) -> Json:
    return _edit(call, id, whole=True)


@endpoint()
def patch_label(call: Call, id: str) -> Json:
    return _edit(call, id, whole=False)


@endpoint()
def delete_label(call: Call, id: str) -> None:
    call.act(delete_category, category=_find(call, id).name)


@transaction.atomic
def _edit(call: Call, id: str, whole: bool) -> Json:
    label, body = _find(call, id), _read(call)
    kept = Label() if whole else label
    hidden = body.label_list_visibility == "labelHide" if body.label_list_visibility else kept.hidden
    color = body.color.nearest() if body.color else kept.color
    name = kept.name if body.name is None else body.name
    if name == label.name:
        call.act(labels.style_label, label=name, color=color, hidden=hidden)
    else:
        if hidden != label.hidden:
            call.act(labels.style_label, label=label.name, hidden=hidden)
        call.act(edit_category, category=label.name, name=name, color=color)
    return _shown(_find(call, id))


def _read(call: Call) -> LabelBody:
    body = call.body(LabelBody)
    if body.label_list_visibility == "labelShowIfUnread":
        raise Unsupported("labelListVisibility=labelShowIfUnread")
    if body.message_list_visibility == "hide":
        raise Unsupported("messageListVisibility=hide")
    if (body.name or "").strip().upper() in SYSTEM_LABELS:
        raise Refused(f"Invalid label name: {body.name} is a system label.")
    return body


def _find(call: Call, id: str) -> Label:
    if id in SYSTEM_LABELS:
        raise Refused(f"Invalid request: the system label {id} can't be changed or deleted.")
    label = user_labels(call.mailbox).get(id)
    if label is None:
        raise Missing(f"Requested entity was not found: there is no label {id}.")
    return label


def _system(id: str) -> Json:
    return {"id": id, "name": id, "type": "system"}


def _shown(label: Label) -> Json:
    answer: Json = {
        "id": label_id(label.number),
        "name": label.name,
        "type": "user",
        "messageListVisibility": "show",
        "labelListVisibility": "labelHide" if label.hidden else "labelShow",
    }
    if label.color:
        background, text = PALETTE[label.color]
        answer["color"] = {"backgroundColor": background, "textColor": text}
    return answer
