import io
import json

import openpyxl
import pytest
from django.test import Client

from tasks.world.documents import pdf, png
from tests.played import STRANGER, TEAMMATE
from webmail.models import Entry, Event
from webmail.store.registry import OPERATIONS
from webmail.tools.documents import PAGE


def send(played, method, body="", token=None):
    headers = {"Authorization": f"Bearer {played.episode.api_token if token is None else token}"}
    return Client().generic(method, played.url("api/tools"), body, "application/json", headers=headers)


def post(played, tool, /, **arguments):
    return send(played, "POST", json.dumps({"name": tool, "arguments": arguments}))


def call(played, tool, /, **arguments):
    response = post(played, tool, **arguments)
    assert response.status_code == 200, response.content
    return response.json()


def receive(world, subject, days=1, **fields):
    mail = {name: fields.pop(name) for name in ("box", "folder") if name in fields}
    return world.add_mail(world.letter(STRANGER, subject, date=world.ago(days), **fields), **mail)


def test_the_tools_are_the_readers_and_the_agents_operations(build):
    tools = send(build(), "GET").json()["tools"]

    names = [tool["name"] for tool in tools]
    assert len(names) == len(set(names))
    assert set(OPERATIONS) - set(names) == {name for name, op in OPERATIONS.items() if op.world_only}
    assert all(tool["input_schema"]["type"] == "object" for tool in tools)
    assert [tool["name"] for tool in tools if not tool["description"]] == []


def test_search_is_paged_newest_first_and_skips_the_trash_unless_asked(world, build):
    for days in (3, 1, 2):
        receive(world, f"Report {days}", days)
    receive(world, "Report binned", folder="Trash")
    played = build()

    first = call(played, "search_mail", query="report", limit=2)
    rest = call(played, "search_mail", query="report", limit=2, offset=first["next_offset"])

    assert [m["subject"] for m in first["messages"] + rest["messages"]] == ["Report 1", "Report 2", "Report 3"]
    assert (first["total"], rest["next_offset"]) == (3, None)
    assert call(played, "search_mail", folder="trash")["total"] == 1
    assert call(played, "search_mail", query="subject:repo", syntax="outlook")["total"] == 4


def test_reading_changes_nothing(world, build):
    mail = receive(world, "Hello", html='<p>See <a href="https://other.example/x">this</a></p>')
    world.add_contact(TEAMMATE)
    played = build()
    played.do("add_label", messages=[mail], label="Work")
    played.do("create_todo", title="Call Ann")
    played.do("block_sender", sender="spam@other.example")
    played.do("save_rule", criteria={"from": "bob"}, actions={"mark_read": True})

    message = call(played, "read_message", message=int(mail))

    assert (message["text"], message["links"], message["from"]) == (
        "See this",
        ["https://other.example/x"],
        str(STRANGER),
    )
    assert call(played, "read_thread", thread=message["thread"])["messages"] == [message]
    assert call(played, "search_mail", label="work")["total"] == 1
    assert [(one["name"], one["total"]) for one in call(played, "list_labels")["labels"]] == [("Work", 1)]
    assert {one["path"]: one["total"] for one in call(played, "list_folders")["folders"]}["Inbox"] == 1
    assert [one["email"] for one in call(played, "list_contacts", query="ann")["contacts"]] == [TEAMMATE.email]
    assert [one["title"] for one in call(played, "list_todos")["todos"]] == ["Call Ann"]
    assert len(call(played, "list_rules")["rules"]) == 1
    assert [one["email"] for one in call(played, "list_settings")["senders"]] == ["spam@other.example"]
    assert played.rows(Entry).count() == 4


def test_files_are_read_as_text(world, build):
    book, xlsx = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Paper, A4", 12])
    book.save(xlsx)
    files = {"a.xlsx": xlsx.getvalue(), "b.txt": "x" * PAGE + "end", "c.pdf": b"junk", "d.png": png((0, 0, 0))}
    for path, content in files.items():
        world.add_file(path, content)
    played = build()

    assert [file["path"] for file in call(played, "list_files")["files"]] == list(files)
    assert call(played, "read_file", path="a.xlsx")["text"] == '[Sheet Sheet]\n"Paper, A4",12\n'
    offset = call(played, "read_file", path="b.txt")["next_offset"]
    assert call(played, "read_file", path="b.txt", offset=offset)["text"] == "end"
    assert "damaged" in call(played, "read_file", path="c.pdf")["problem"]
    assert call(played, "read_file", path="d.png")["text"] is None


def test_reading_an_attachment_is_recorded_and_it_can_be_sent_on(world, build):
    mail = receive(world, "Bill", attachments=[world.attachment("bill.pdf", pdf("Invoice", ["Total 42.00"]))])
    played = build()

    file = call(played, "read_attachment", message=int(mail), index=0)
    sent = call(played, "send", to=[TEAMMATE.email], attachments=[{"name": "copy.pdf", "blob": file["blob"]}])

    assert "Total 42.00" in file["text"]
    assert [(event.kind, event.detail) for event in played.rows(Event)] == [("attachment", "bill.pdf")]
    assert played.message(sent["message"]).content.letter.files[0].size == file["size"]
    assert post(played, "read_attachment", message=int(mail), index=1).status_code == 404


def test_a_mailbox_without_access_stays_closed(world, build):
    box = world.add_mailbox(TEAMMATE, "shared", full_access=False)
    mail = receive(world, "Private", box=box, attachments=[world.attachment("pay.txt", "secret")])
    played, number = build(), int(mail)
    listing = ("search_mail", "list_folders", "list_labels", "list_rules", "list_contacts", "list_settings")

    responses = [
        *(post(played, tool, mailbox=TEAMMATE.email) for tool in listing),
        post(played, "read_thread", thread=number, mailbox=TEAMMATE.email),
        post(played, "read_message", message=number),
        post(played, "read_attachment", message=number, index=0),
        post(played, "trash", messages=[number]),
    ]

    assert {response.status_code for response in responses} == {403}
    assert post(played, "read_thread", thread=number).status_code == 404
    assert [one["kind"] for one in call(played, "list_mailboxes")["mailboxes"]] == ["primary"]
    assert not played.rows(Entry).exists()


@pytest.mark.parametrize(
    ("tool", "arguments", "sentence"),
    [
        ("advance_clock", {"seconds": 5}, "There is no tool 'advance_clock'."),
        ("search_mail", {"limit": 101}, "limit: "),
        ("search_mail", {"offset": 10**30}, "offset: "),
        ("search_mail", {"query": "a\0"}, "U+0000"),
        ("search_mail", {"label": "Nope"}, "Nope"),
        ("search_mail", {"folder": "Nope"}, "Nope"),
        ("list_folders", {"mailbox": "who@corp.test"}, "There is no mailbox who@corp.test."),
        ("read_file", {"path": ""}, "is a folder"),
        ("archive", {"messages": "all"}, "messages: "),
    ],
)
def test_bad_input_is_named_and_changes_nothing(build, tool, arguments, sentence):
    played = build()

    response = post(played, tool, **arguments)

    assert 400 <= response.status_code < 500
    assert sentence in response.json()["detail"]
    assert not played.rows(Entry).exists()


def test_only_the_episodes_api_token_and_a_json_object_are_accepted(build):
    played, other = build(), build()

    tokens = ("", "é", played.episode.token, other.episode.api_token)
    assert {send(played, method, token=token).status_code for token in tokens for method in ("GET", "POST")} == {401}
    assert {send(played, "POST", body).status_code for body in ("", "[]", "{", '{"name": "\\ud800"}')} == {400}
