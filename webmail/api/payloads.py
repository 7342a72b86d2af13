"""A message as Google shows it: its state, and its tree of MIME parts."""

import base64
import html
from collections.abc import Iterator

from webmail.api.calls import Call, Json
from webmail.api.ids import STATE, hex_id, history_id, label_ids
from webmail.api.lookup import milliseconds
from webmail.errors import Missing
from webmail.formats.headers import decode_words
from webmail.formats.letter import Letter, Payload
from webmail.formats.mime import build_eml
from webmail.formats.parts import REPORTS, Part, parse_parts
from webmail.models import Message, number_of
from webmail.store.shared import read_blob

FORMATS = ("full", "metadata", "minimal", "raw")


def encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode()


def reference(number: int, thread: int) -> Json:
    return {"id": hex_id(number), "threadId": hex_id(thread)}


def brief(message: Message) -> Json:
    """What a change answers with."""
    state = {name: getattr(message, name) for name in STATE}
    labels = label_ids(state, message.folder.path, [number_of(row.label_id) for row in message.labellings.all()])
    return reference(message.number, message.thread) | ({"labelIds": labels} if labels else {})


def snippet(text: str) -> str:
    """Google escapes snippets as HTML."""
    return html.escape(text).replace("&#x27;", "&#39;")


def shown(call: Call, message: Message, form: str) -> Json:
    letter = message.content.letter
    answer = brief(message) | {
        "snippet": snippet(message.content.snippet),
        "sizeEstimate": message.content.size,
        "historyId": history_id(call.episode),
        "internalDate": str(milliseconds(message.date)),
    }
    if form == "raw":
        answer["raw"] = encode(build_eml(letter, read_blob))
    elif form == "full":
        answer["payload"] = _part(letter, _tree(letter), "")
    elif form == "metadata":
        root, wanted = _tree(letter), {name.lower() for name in call.query.getlist("metadataHeaders")}
        headers = [header for header in _headers(root) if not wanted or header["name"].lower() in wanted]
        answer["payload"] = {"mimeType": root.kind, "headers": headers}
    return answer


def read_attachment(letter: Letter, id: str) -> tuple[str, bytes]:
    """The hash and the bytes of a file."""
    for part_id, part in _leaves(_tree(letter), ""):
        if id == _attachment_id(part_id) and _is_file(part):
            data = part.data
            return (Payload(data).hash, data) if letter.raw else (data.decode(), read_blob(data.decode()))
    raise Missing(f"Requested entity was not found: the message has no attachment {id}.")


def _tree(letter: Letter) -> Part:
    """Where the message has to be built, each file holds only its blob's hash, which spares encoding megabytes."""
    return parse_parts(build_eml(letter, read_blob if letter.raw else str.encode))


def _part(letter: Letter, part: Part, id: str) -> Json:
    answer: Json = {"partId": id, "mimeType": part.kind, "filename": part.name}
    answer["headers"] = _headers(part)
    if part.children:
        return answer | {"body": {"size": 0}, "parts": [_part(letter, child, at) for at, child in _children(part, id)]}
    data = part.data
    if not _is_file(part):
        return answer | {"body": {"size": len(data)} | ({"data": encode(data)} if data else {})}
    size = len(data) if letter.raw else next(file.size for file in letter.attachments if file.blob == data.decode())
    return answer | {"body": {"attachmentId": _attachment_id(id), "size": size}}


def _children(part: Part, id: str) -> list[tuple[str, Part]]:
    return [(f"{id}.{index}".lstrip("."), child) for index, child in enumerate(part.children)]


def _leaves(part: Part, id: str) -> Iterator[tuple[str, Part]]:
    if not part.children:
        yield id, part
        return
    for at, child in _children(part, id):
        yield from _leaves(child, at)


def _attachment_id(part_id: str) -> str:
    return f"part_{part_id.replace('.', '_')}"


def _headers(part: Part) -> list[Json]:
    return [{"name": name, "value": decode_words(value)} for name, value in part.headers.items]


def _is_file(part: Part) -> bool:
    return (
        part.attached or bool(part.name) or not (part.kind in REPORTS or part.kind.startswith(("text/", "multipart/")))
    )
