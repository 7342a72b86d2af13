"""The history of a mailbox, read off the journal."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from webmail.api.calls import Call, Json, endpoint
from webmail.api.ids import Role, hex_id, history_id, label_ids, named_labels
from webmail.api.paging import PAGING, paginate
from webmail.errors import Missing, Refused
from webmail.models import Entry
from webmail.store.rows import Change, Tables, apply_changes, read_tables

KEYS = {
    "messageAdded": "messagesAdded",
    "messageDeleted": "messagesDeleted",
    "labelAdded": "labelsAdded",
    "labelRemoved": "labelsRemoved",
}


class Happening(NamedTuple):
    kind: str
    message: Json
    labels: list[str]


@endpoint("startHistoryId", "historyTypes", "labelId", *PAGING)
def list_history(call: Call) -> Json:
    if not call.text("startHistoryId"):
        raise Refused("Missing required parameter: startHistoryId")
    start, latest = call.number("startHistoryId", 0), history_id(call.episode)
    if not 1 <= start <= int(latest):
        raise Missing(f"There is no history id {start}. This mailbox has 1 to {latest}.")
    kinds, label = call.query.getlist("historyTypes") or list(KEYS), call.text("labelId")
    if unknown := [kind for kind in kinds if kind not in KEYS]:
        raise Refused(f'Invalid value for historyTypes: "{unknown[0]}". Choose from {", ".join(KEYS)}.')
    named_labels(call.mailbox, [label] if label else [])

    records = []
    for number, happenings in _since(call, start):
        wanted = [h for h in happenings if h.kind in kinds and label in ("", *h.message["labelIds"], *h.labels)]
        if wanted:
            records.append(_record(number, wanted))
    page = paginate(call, records, lambda record: (int(record["id"]),))
    return page.answer("history", page.items) | {"historyId": latest}


def _since(call: Call, start: int) -> Iterator[tuple[int, list[Happening]]]:
    """An update holds only the fields that it changed, so the journal is played from the beginning."""
    episode = call.episode
    replay = _Replay(read_tables(episode.template), call.mailbox.number)
    for entry in Entry.of(episode).filter(pk__lte=episode.base + episode.entries).order_by("pk").only("changes"):
        changes = [Change(*change) for change in entry.changes]
        before = {number: replay.message(number) for number in replay.touched(changes) if entry.number >= start}
        replay.play(changes)
        yield entry.number + 1, [h for number, old in before.items() for h in _between(old, replay.message(number))]


class _Replay:
    def __init__(self, tables: Tables, mailbox: int) -> None:
        self.tables, self.mailbox = tables, mailbox
        self.labellings: dict[int, set[int]] = defaultdict(set)
        for number, row in tables["labelling"].items():
            self.labellings[row["message"]].add(number)

    def touched(self, changes: list[Change]) -> list[int]:
        rows = self.tables["labelling"]
        labelled = (rows.get(c.number) or c.before or c.after or {} for c in changes if c.table == "labelling")
        messages = {change.number for change in changes if change.table == "message"}
        return sorted(messages.union(row["message"] for row in labelled if "message" in row))

    def play(self, changes: list[Change]) -> None:
        apply_changes(self.tables, changes)
        for table, number, _, after in changes:
            if table == "labelling" and after and "message" in after:
                self.labellings[after["message"]].add(number)

    def message(self, number: int) -> Json | None:
        row, labellings = self.tables["message"].get(number), self.tables["labelling"]
        if row is None or row["mailbox"] != self.mailbox:
            return None
        folder = self.tables["folder"][row["folder"]]["path"]
        if folder == Role.RECOVERABLE:
            return None
        labels = [labellings[each]["label"] for each in self.labellings[number] if each in labellings]
        return {"id": hex_id(number), "threadId": hex_id(row["thread"]), "labelIds": label_ids(row, folder, labels)}


def _between(old: Json | None, new: Json | None) -> Iterator[Happening]:
    if old and new:
        for kind, has, lacks in (("labelAdded", new, old), ("labelRemoved", old, new)):
            if labels := [label for label in has["labelIds"] if label not in lacks["labelIds"]]:
                yield Happening(kind, new, labels)
    elif message := old or new:
        yield Happening("messageAdded" if new else "messageDeleted", message, [])


def _record(number: int, happenings: list[Happening]) -> Json:
    threads = {each.message["id"]: each.message["threadId"] for each in happenings}
    record: Json = {"id": str(number), "messages": [{"id": key, "threadId": value} for key, value in threads.items()]}
    for kind, message, labels in happenings:
        record.setdefault(KEYS[kind], []).append({"message": message} | ({"labelIds": labels} if labels else {}))
    return record
