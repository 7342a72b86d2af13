import pytest

from tests.played import STRANGER
from webmail.api.ids import hex_id

NEW = "From: bob@other.example\nTo: me@corp.test\nSubject: New\n\nHello"


def told(answer):
    return [
        (key, item["message"]["id"], item.get("labelIds"))
        for record in answer.get("history", [])
        for key in ("messagesAdded", "messagesDeleted", "labelsAdded", "labelsRemoved")
        for item in record.get(key, [])
    ]


def test_history_tells_what_happened_through_any_interface(world, build, google):
    mail, label = world.add_mail(world.letter(STRANGER, "Old")), world.add_label("Work")
    played = build()
    users = google(played).users()
    start = users.getProfile(userId="me").execute()["historyId"]
    played.do("add_label", messages=[mail], label="Work")
    played.undo()
    played.do("archive", messages=[mail])
    middle = users.getProfile(userId="me").execute()["historyId"]
    old, new, work = hex_id(int(mail)), hex_id(played.deliver(NEW).number), f"Label_{int(label)}"
    users.messages().delete(userId="me", id=old).execute()

    def history(since=start, **query):
        return users.history().list(userId="me", startHistoryId=since, **query).execute()

    everything = [
        ("labelsAdded", old, [work]),
        ("labelsRemoved", old, [work]),
        ("labelsRemoved", old, ["INBOX"]),
        ("messagesAdded", new, None),
        ("messagesDeleted", old, None),
    ]
    assert told(history()) == everything
    assert told(history(middle)) == everything[3:]
    assert told(history(labelId=work)) == everything[:2]
    assert told(history(historyTypes=["messageAdded"])) == everything[3:4]
    assert told(history(pageToken=history(maxResults=2)["nextPageToken"])) == everything[2:]
    latest = history()["historyId"]
    assert history(latest) == {"historyId": latest}


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({}, 400),
        ({"startHistoryId": "x"}, 400),
        ({"startHistoryId": 0}, 404),
        ({"startHistoryId": 2}, 404),
        ({"startHistoryId": 1, "labelId": "Label_9999"}, 400),
    ],
)
def test_a_bad_start_or_label_is_refused(build, google, refused, query, code):
    played = build()

    assert refused(played, google(played).users().history().list(userId="me", **query))["code"] == code
