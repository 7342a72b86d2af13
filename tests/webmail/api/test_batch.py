import re

import pytest
from django.test import Client

from tests.played import STRANGER
from webmail.api.ids import hex_id

PROFILE = "GET /gmail/v1/users/me/profile"


def post(played, *requests, token=None, path="batch/gmail/v1", end="--b--"):
    parts = "".join(f"--b\r\nContent-Type: application/http\r\n\r\n{request}\r\n" for request in requests)
    headers = {"Authorization": f"Bearer {token or played.episode.api_token}"}
    return Client().post(
        played.url(f"api/{path}"), (parts + end).encode(), "multipart/mixed; boundary=b", headers=headers
    )


def statuses(response):
    return [int(code) for code in re.findall(r"HTTP/1\.1 (\d+)", response.text)]


def test_each_part_of_googles_batch_gets_its_own_answer(world, build, google):
    mail = world.add_mail(world.letter(STRANGER, "Grüße"))
    played, answers = build(), {}
    gmail, key = google(played), hex_id(int(mail))
    messages = gmail.users().messages()
    batch = gmail.new_batch_http_request(lambda name, answer, error: answers.update({name: error or answer}))
    long = "a name so long that the header which carries it has to be folded"
    batch.add(messages.modify(userId="me", id=key, body={"addLabelIds": ["STARRED"]}), request_id=long)
    batch.add(messages.get(userId="me", id="ffff"), request_id="missing")
    batch.add(messages.list(userId="me@corp.test", q="Grüße"), request_id="search")
    batch.add(messages.batchModify(userId="me", body={"ids": [key], "removeLabelIds": ["INBOX"]}), request_id="empty")

    batch.execute()

    assert "STARRED" in answers[long]["labelIds"]
    assert answers["missing"].status_code == 404
    assert [found["id"] for found in answers["search"]["messages"]] == [key]
    assert not answers["empty"]
    assert (played.folder(mail), played.grade().interfaces) == ("Archive", ["gmail_api"])


@pytest.mark.parametrize(
    ("count", "end", "status"), [(100, "--b--", 200), (101, "--b--", 400), (0, "", 400), (2, "", 400)]
)
def test_a_batch_that_is_too_large_or_cut_short_changes_nothing(build, count, end, status):
    played = build()

    response = post(played, *['POST /tasks/v1/lists/@default/tasks\r\n\r\n{"title": "Ü"}'] * count, end=end)

    played.episode.refresh_from_db()
    assert (response.status_code, played.episode.step) == (status, count if status == 200 else 0)


def test_a_bad_part_fails_alone_and_no_part_leaves_the_episodes_api(build):
    played, other = build(), build()
    elsewhere = f"GET {other.url('api/gmail/v1/users/me/profile')}\r\nAuthorization: Bearer {other.episode.api_token}"

    response = post(
        played, PROFILE, "nonsense", "POST /batch", elsewhere, "GET /mail/inbox", "GET /%ff%00", path="batch"
    )

    assert statuses(response) == [200, 400, 400, 401, 404, 404]
    assert post(played, PROFILE, token=other.episode.api_token).status_code == 401
