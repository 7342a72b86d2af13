from urllib.parse import urlencode

import pytest

RAW = b"From: ana@example.test\r\nSubject: Lunch\r\nDate: Mon, 2 Mar 2026 09:00:00 +0000\r\n\r\nAt noon?\r\n"


@pytest.fixture
def blank(api):
    def blank(skin="outlook"):
        body = {"task": "blank", "seed": 0, "skin": skin, "options": {"zone": "Asia/Tokyo"}}
        return f"episodes/{api('POST', 'episodes', body).json()['id']}"

    return blank


def place(api, path, raw=RAW, **where):
    return api("POST", f"{path}/place?{urlencode(where, doseq=True)}", raw)


def state(api, path):
    return api("GET", f"{path}/state").json()


def test_mail_is_placed_as_asked_and_a_replay_places_it_again(api, blank):
    path = blank()

    reply = place(api, path, folder="Old/Zoë", labels=["A&B", "x,y"], date="2020-01-02T03:04", read=True, starred=True)

    placed = state(api, path)
    [message] = placed["messages"]
    assert (message["id"], message["folder"], message["labels"]) == (reply.json()["message"], "Old/Zoë", ["A&B", "x,y"])
    assert (message["date"], message["read"], message["starred"]) == ("2020-01-02T03:04:00+09:00", True, True)
    api("POST", f"{path}/finish")
    assert state(api, f"episodes/{api('POST', f'{path}/fork').json()['id']}")["messages"] == [message]


@pytest.mark.parametrize(
    ("folder", "read", "draft"), [("Inbox", False, False), ("Sent", True, False), ("Drafts", True, True)]
)
def test_placed_mail_keeps_its_own_date_and_is_never_sent(api, blank, folder, read, draft):
    path = blank("gmail")

    place(api, path, folder=folder)

    placed = state(api, path)
    [message] = placed["messages"]
    assert (message["date"], message["read"], message["draft"]) == ("2026-03-02T18:00:00+09:00", read, draft)
    assert placed["outbox"] == []


def test_placed_mail_is_neither_work_nor_damage(api, job):
    assert place(api, job.path, folder="Trash", labels=["New"]).status_code == 200

    grade = api("GET", f"{job.path}/grade").json()

    assert (grade["raw_score"], grade["penalties"], grade["interfaces"]) == (0, [], [])


@pytest.mark.parametrize(
    ("where", "sentence"),
    [
        ({"folder": "Clients"}, "Gmail skin has no folder"),
        ({"folder": ""}, "name"),
        ({"labels": ["Fine", ""]}, "name"),
        ({"label": "Food"}, "no parameter 'label'"),
        ({"date": "soon"}, "date"),
        ({"date": "0001-01-01T00:00"}, "1971 to 2999"),
        ({"read": "perhaps"}, "read"),
        ({"mailbox": "nobody@example.test"}, "nobody@example.test"),
        ({"raw": b" "}, "empty"),
    ],
)
def test_a_bad_placing_names_its_cause_and_changes_nothing(api, blank, where, sentence):
    path = blank("gmail")
    before = state(api, path)

    reply = place(api, path, **where)

    assert 400 <= reply.status_code < 500
    assert sentence in reply.json()["detail"]
    assert state(api, path) == before
