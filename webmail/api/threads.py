"""`users.threads`. A change reaches every message of the thread."""

from webmail.api.calls import Call, Json, endpoint
from webmail.api.changes import UNTRASH, LabelChange, change_labels
from webmail.api.ids import hex_id, history_id
from webmail.api.lookup import LISTING, find_thread, newest_first, numbered, search
from webmail.api.payloads import brief, shown, snippet
from webmail.mail import organise


@endpoint("labelIds", *LISTING)
def list_threads(call: Call) -> Json:
    page = newest_first(call, search(call), threads=True)
    snippets = dict(numbered(call, [number for number, _ in page.items]).values_list("thread", "content__snippet"))
    threads = [
        {"id": hex_id(thread), "snippet": snippet(snippets.get(thread, "")), "historyId": history_id(call.episode)}
        for _, thread in page.items
    ]
    return page.answer("threads", threads) | {"resultSizeEstimate": page.total}


@endpoint("format", "metadataHeaders")
def get_thread(call: Call, id: str) -> Json:
    form, messages = call.choice("format", "full", "metadata", "minimal"), find_thread(call, id)
    return {
        "id": hex_id(messages[0].thread),
        "historyId": history_id(call.episode),
        "messages": [shown(call, message, form) for message in messages],
    }


@endpoint()
def modify_thread(call: Call, id: str) -> Json:
    change_labels(call, _numbers(call, id), call.body(LabelChange))
    return _changed(call, id)


@endpoint()
def trash_thread(call: Call, id: str) -> Json:
    call.act(organise.trash, messages=_numbers(call, id))
    return _changed(call, id)


@endpoint()
def untrash_thread(call: Call, id: str) -> Json:
    change_labels(call, _numbers(call, id), UNTRASH)
    return _changed(call, id)


@endpoint()
def delete_thread(call: Call, id: str) -> None:
    call.act(organise.delete_forever, messages=_numbers(call, id))


def _numbers(call: Call, id: str) -> list[int]:
    return [message.number for message in find_thread(call, id)]


def _changed(call: Call, id: str) -> Json:
    messages = find_thread(call, id)
    return {"id": hex_id(messages[0].thread), "messages": [brief(message) for message in messages]}
