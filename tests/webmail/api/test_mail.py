"""Reading, changing and labelling mail with Google's own client."""

from base64 import urlsafe_b64decode
from email import message_from_bytes

import pytest
from django.test import Client

from tests.played import ME, STRANGER, TEAMMATE
from webmail.api.ids import SYSTEM_LABELS, hex_id
from webmail.models import Entry, Event, Label
from webmail.store.episodes import fork_episode
from webmail.store.rows import read_tables

PDF = b"%PDF \xff\x00\r\n\n"


@pytest.fixture
def box(world, build, google):
    def add(author, subject, days, folder="Inbox", attachments=(), **state):
        letter = world.letter(author, subject, "It's <due>", date=world.ago(days=days), attachments=attachments)
        return world.add_mail(letter, folder, **state)

    mail = {"plan": add(TEAMMATE, "Plan für Q4", 6, labels=["Work", "Work/Plans"], read=True)}
    mail["reply"] = add(ME, "Re: Plan für Q4", 5, "Sent", after=mail["plan"])
    mail["bill"] = add(STRANGER, "Invoice", 4, attachments=[world.attachment("März.pdf", PDF)], tab="updates")
    mail["old"] = add(STRANGER, "Old invoice", 3, "Trash", labels=["Work"])
    mail["spam"] = add(STRANGER, "Prize", 2, "Junk")
    played = build()
    vars(played).update({name: hex_id(int(handle)) for name, handle in mail.items()})
    played.users = google(played).users()
    played.messages, played.threads = played.users.messages(), played.users.threads()
    played.work = f"Label_{played.rows(Label).get(name='Work').number}"
    return played


def listed(box, **query):
    return [message["id"] for message in box.messages.list(userId="me", **query).execute().get("messages", [])]


def labels_of(box, id):
    found = box.messages.get(userId="me", id=id, format="minimal").execute()["labelIds"]
    return {name for name in found if name != "CATEGORY_PERSONAL"}


def test_lists_are_newest_first_and_open_spam_and_trash_only_when_asked(box):
    profile = box.users.getProfile(userId=ME.email.upper()).execute()

    assert (profile["emailAddress"], profile["messagesTotal"], profile["threadsTotal"]) == (ME.email, 5, 4)
    assert listed(box) == [box.bill, box.reply, box.plan]
    assert listed(box, q="subject:invoice") == [box.bill]
    assert listed(box, q="subject:invoice", includeSpamTrash=True) == [box.old, box.bill]
    assert listed(box, labelIds=["INBOX", box.work]) == [box.plan]
    assert listed(box, q="has:attachment" + " " * 3000, labelIds=["INBOX", "UNREAD"]) == [box.bill]
    assert box.messages.list(userId="me", q="zebra").execute() == {"resultSizeEstimate": 0}
    assert [thread["id"] for thread in box.threads.list(userId="me").execute()["threads"]] == [box.bill, box.plan]
    for name in SYSTEM_LABELS:
        carriers = [id for id in listed(box, includeSpamTrash=True) if name in labels_of(box, id)]
        assert name == "CATEGORY_PERSONAL" or listed(box, labelIds=[name], includeSpamTrash=True) == carriers


def test_archiving_each_page_while_paging_skips_nothing(world, build, google):
    for number in range(620):
        world.add_mail(world.letter(STRANGER, f"Note {number}"))
    messages = google(build()).users().messages()
    assert len(messages.list(userId="me").execute()["messages"]) == 100

    request, sizes = messages.list(userId="me", labelIds=["INBOX"], maxResults=9999), []
    while request:
        page = request.execute()
        ids = [message["id"] for message in page["messages"]]
        messages.batchModify(userId="me", body={"ids": ids, "removeLabelIds": ["INBOX"]}).execute()
        sizes.append(len(ids))
        request = messages.list_next(request, page)

    assert sizes == [500, 120]
    assert "messages" not in messages.list(userId="me", q="in:inbox").execute()


def test_each_format_gives_its_part_of_a_message(box):
    def get(id, **query):
        return box.messages.get(userId="me", id=id, **query).execute()

    text, file = get(box.bill)["payload"]["parts"]
    fetched = box.messages.attachments().get(userId="me", messageId=box.bill, id=file["body"]["attachmentId"]).execute()

    assert urlsafe_b64decode(text["body"]["data"]) == b"It's <due>"
    assert (file["filename"], file["body"]["size"], urlsafe_b64decode(fetched["data"])) == ("März.pdf", len(PDF), PDF)
    assert box.rows(Event).get().detail == "März.pdf"
    assert get(box.plan, format="metadata", metadataHeaders=["subject"])["payload"] == {
        "mimeType": "text/plain",
        "headers": [{"name": "Subject", "value": "Plan für Q4"}],
    }
    raw = message_from_bytes(urlsafe_b64decode(get(box.bill, format="raw")["raw"]))
    assert raw.get_payload(1).get_payload(decode=True) == PDF
    minimal = get(box.bill, format="minimal")
    assert (minimal["snippet"], "payload" in minimal) == ("It&#39;s &lt;due&gt;", False)
    assert set(minimal["labelIds"]) == {"INBOX", "UNREAD", "CATEGORY_UPDATES"}
    assert get(box.bill, fields="id,payload/parts(filename)") == {
        "id": box.bill,
        "payload": {"parts": [{"filename": ""}, {"filename": "März.pdf"}]},
    }


def test_a_delivered_message_keeps_its_own_parts(box):
    enclosed = "Subject: Inner\n\nHello"
    head = 'Subject: Outer\nContent-Type: multipart/mixed; boundary="b"\n\n'
    id = hex_id(box.deliver(f"{head}--b\n\nSee it\n--b\nContent-Type: message/rfc822\n\n{enclosed}\n--b--\n").number)

    _, file = box.messages.get(userId="me", id=id).execute()["payload"]["parts"]
    fetched = box.messages.attachments().get(userId="me", messageId=id, id=file["body"]["attachmentId"]).execute()

    assert urlsafe_b64decode(fetched["data"]).decode() == enclosed


def test_a_batch_is_one_operation_that_shows_in_the_page_and_replays(box):
    change = {"addLabelIds": ["STARRED", box.work], "removeLabelIds": ["INBOX", "UNREAD", "CATEGORY_UPDATES"]}
    assert b"Invoice" in Client().get(box.url(), follow=True).content

    box.messages.batchModify(userId="me", body={"ids": [box.bill, box.old], **change}).execute()

    assert labels_of(box, box.bill) == {"STARRED", box.work}
    assert labels_of(box, box.old) == {"STARRED", box.work, "TRASH"}
    assert [entry.by for entry in box.rows(Entry)] == ["gmail_api"]
    assert b"Invoice" not in Client().get(box.url(), follow=True).content
    changed = read_tables(box.episode)
    box.do("finish")
    assert read_tables(fork_episode(box.episode)) == changed


def test_spam_and_trash_are_put_on_and_taken_off(box):
    def modify(id, **body):
        return set(box.messages.modify(userId="me", id=id, body=body).execute()["labelIds"]) & {
            "INBOX",
            "SPAM",
            "TRASH",
        }

    assert modify(box.bill, addLabelIds=["SPAM"]) == {"SPAM"}
    assert box.rows(Event).get().kind == "junk"
    assert modify(box.bill, addLabelIds=["INBOX"]) == {"INBOX"}
    assert not box.rows(Event).exists()
    assert modify(box.spam, removeLabelIds=["TRASH"]) == {"SPAM"}
    assert modify(box.spam, removeLabelIds=["SPAM"]) == set()
    assert "TRASH" in box.messages.trash(userId="me", id=box.bill).execute()["labelIds"]
    assert "INBOX" in box.messages.untrash(userId="me", id=box.bill).execute()["labelIds"]
    box.messages.delete(userId="me", id=box.bill).execute()
    box.messages.batchDelete(userId="me", body={"ids": [box.old, box.spam]}).execute()
    assert listed(box, includeSpamTrash=True) == [box.reply, box.plan]


def test_a_change_to_a_thread_reaches_all_its_messages(box):
    thread = {"userId": "me", "id": box.plan}

    box.threads.modify(**thread, body={"addLabelIds": ["IMPORTANT"]}).execute()
    box.threads.trash(**thread).execute()
    assert listed(box, labelIds=["TRASH", "IMPORTANT"]) == [box.reply, box.plan]
    box.threads.untrash(**thread).execute()
    assert [message["id"] for message in box.threads.get(**thread).execute()["messages"]] == [box.plan, box.reply]
    assert labels_of(box, box.reply) == {"SENT", "IMPORTANT"}
    box.threads.delete(**thread).execute()
    assert listed(box) == [box.bill]


def test_labels_are_made_counted_edited_and_deleted_one_at_a_time(box):
    labels, red = box.users.labels(), {"backgroundColor": "#cc3a21", "textColor": "#ffffff"}

    made = labels.create(userId="me", body={"name": "A", "color": red, "labelListVisibility": "labelHide"}).execute()
    patched = labels.patch(userId="me", id=made["id"], body={"name": "B"}).execute()
    replaced = labels.update(userId="me", id=made["id"], body={"name": "C"}).execute()
    counts = [labels.get(userId="me", id=id).execute() for id in ("INBOX", box.work)]
    labels.delete(userId="me", id=box.work).execute()

    assert (made["color"], made["labelListVisibility"], patched) == (red, "labelHide", made | {"name": "B"})
    assert (replaced["labelListVisibility"], "color" in replaced) == ("labelShow", False)
    assert [(each["messagesTotal"], each["threadsUnread"]) for each in counts] == [(2, 1), (1, 0)]
    assert [each["name"] for each in labels.list(userId="me").execute()["labels"]] == [
        *SYSTEM_LABELS,
        "Work/Plans",
        "C",
    ]


def test_bad_calls_get_googles_error_and_change_nothing(box, refused):
    messages, labels = box.messages, box.users.labels()

    def batch(ids=(box.bill,), add=("STARRED",), **more):
        return messages.batchModify(userId="me", body={"ids": list(ids), "addLabelIds": list(add), **more})

    cases = [
        (batch(add=["STARRED", "Work"]), 400, "Invalid label: Work"),
        (batch(add=["SENT"]), 400, "Invalid label: SENT"),
        (batch(add=["INBOX", "TRASH"]), 400, "not supported"),
        (batch(add=[]), 400, "No label"),
        (batch(add=["STARRED"] * 101), 400, "at most 100"),
        (batch(removeLabelIds=["STARRED"]), 400, "both add and remove"),
        (batch(labelIds=["STARRED"]), 400, "labelIds"),
        (batch(ids=[box.bill] * 1001), 400, "at most 1000"),
        (batch(ids=[box.bill, "f" * 16]), 404, "f" * 16),
        (batch(ids=["\0"]), 400, "U+0000"),
        (messages.get(userId="me", id="nonsense"), 400, "Invalid id"),
        (messages.get(userId=TEAMMATE.email, id=box.bill), 403, "Delegation denied"),
        (messages.trash(userId="me", id=box.bill, fields="id,("), 400, "field selection"),
        (messages.list(userId="me", labelIds=["Label_999"]), 400, "Invalid label"),
        (messages.list(userId="me", pageToken="12"), 400, "pageToken"),
        (messages.list(userId="me", maxResults=-1), 400, "maxResults"),
        (messages.list(userId="me", callback="f"), 400, "callback"),
        (messages.insert(userId="me", body={"raw": "AA"}), 400, "not supported"),
        (messages.attachments().get(userId="me", messageId=box.bill, id="part_0"), 404, "no attachment"),
        (box.threads.trash(userId="me", id="f" * 16), 404, "no thread"),
        (box.users.watch(userId="me", body={}), 404, "not supported"),
        (labels.create(userId="me", body={"name": "work"}), 409, "exists"),
        (labels.create(userId="me", body={"name": "Inbox"}), 400, "system label"),
        (labels.create(userId="me", body={}), 400, "needs a name"),
        (labels.delete(userId="me", id="INBOX"), 400, "system label"),
        (labels.get(userId="me", id="Label_999"), 404, "no label"),
        (
            labels.patch(userId="me", id=box.work, body={"name": "Work/Plans", "labelListVisibility": "labelHide"}),
            409,
            "",
        ),
    ]

    for request, code, words in cases:
        error = refused(box, request)
        assert error["code"] == code and words in error["message"], error


def test_only_the_episodes_own_token_opens_it(box, build, google, refused):
    for token in ("wrong", box.episode.token, build().episode.api_token):
        error = refused(box, google(box, token=token).users().messages().trash(userId="me", id=box.bill))
        assert (error["code"], error["errors"][0]["reason"]) == (401, "authError")
    assert box.get("api/gmail/v1/users/me/profile").status_code == 401


def test_a_finished_episode_can_be_read_but_not_changed(box, refused):
    box.do("finish")

    assert "finished" in refused(box, box.messages.trash(userId="me", id=box.bill))["message"]
    assert box.messages.attachments().get(userId="me", messageId=box.bill, id="part_1").execute()["size"] == len(PDF)
