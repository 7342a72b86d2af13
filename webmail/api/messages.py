"""`users.messages`, with its attachments."""

from pydantic import Field

from webmail.api.calls import Body, Call, Json, endpoint
from webmail.api.changes import UNTRASH, LabelChange, change_labels
from webmail.api.errors import Unsupported
from webmail.api.ids import hex_id
from webmail.api.lookup import LISTING, find_message, message_numbers, newest_first, search
from webmail.api.payloads import FORMATS, brief, encode, read_attachment, reference, shown
from webmail.api.uploads import MessageBody, raw_arguments, read_upload
from webmail.mail import organise
from webmail.mail.raw import send_raw
from webmail.mail.reading import open_attachment

MAX_BATCH = 1000


class Batch(Body):
    ids: list[str] = Field(min_length=1, max_length=MAX_BATCH)


class BatchChange(Batch, LabelChange):
    pass


@endpoint("labelIds", *LISTING)
def list_messages(call: Call) -> Json:
    page = newest_first(call, search(call))
    return page.answer("messages", [reference(*item) for item in page.items]) | {"resultSizeEstimate": page.total}


@endpoint("format", "metadataHeaders")
def get_message(call: Call, id: str) -> Json:
    return shown(call, find_message(call, id), call.choice("format", *FORMATS))


@endpoint()
def get_attachment(call: Call, id: str, attachment: str) -> Json:
    """As in the page, graders learn that the file was opened."""
    message = find_message(call, id)
    letter = message.content.letter
    blob, data = read_attachment(letter, attachment)
    index = next((index for index, file in enumerate(letter.attachments) if file.blob == blob), None)
    if index is not None and not (letter.attachments[index].inline or call.episode.finished):
        call.act(open_attachment, message=message.number, index=index)
    return {"size": len(data), "data": encode(data)}


@endpoint()
def modify_message(call: Call, id: str) -> Json:
    change_labels(call, message_numbers(call, [id]), call.body(LabelChange))
    return brief(find_message(call, id))


@endpoint()
def trash_message(call: Call, id: str) -> Json:
    call.act(organise.trash, messages=message_numbers(call, [id]))
    return brief(find_message(call, id))


@endpoint()
def untrash_message(call: Call, id: str) -> Json:
    change_labels(call, message_numbers(call, [id]), UNTRASH)
    return brief(find_message(call, id))


@endpoint()
def delete_message(call: Call, id: str) -> None:
    call.act(organise.delete_forever, messages=message_numbers(call, [id]))


@endpoint()
def batch_modify(call: Call) -> None:
    change = call.body(BatchChange)
    change_labels(call, message_numbers(call, change.ids), change)


@endpoint()
def batch_delete(call: Call) -> None:
    call.act(organise.delete_forever, messages=message_numbers(call, call.body(Batch).ids))


@endpoint("uploadType")
def send_message(call: Call) -> Json:
    sent = call.act(send_raw, **raw_arguments(call, *read_upload(call, MessageBody)))
    return brief(find_message(call, hex_id(sent["message"])))


@endpoint("uploadType", "internalDateSource", "deleted", "neverMarkSpam", "processForCalendar")
def insert_message(call: Call) -> None:
    """An agent that could plant mail could forge what its task is graded on."""
    raise Unsupported("Adding mail with messages.insert or messages.import")
