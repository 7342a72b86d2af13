"""Sending and drafts with Google's own client."""

from base64 import urlsafe_b64encode
from email.message import EmailMessage

import pytest
from googleapiclient.http import MediaInMemoryUpload

from tests.played import ME, STRANGER, TEAMMATE
from webmail.api.ids import hex_id
from webmail.models import Message, Outgoing
from webmail.store.shared import read_blob

DATA = bytes(range(256))


def written(subject="Grüße", **headers):
    message = EmailMessage()
    for name, value in ({"To": STRANGER.email, "Subject": subject} | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content("Hello")
    message.add_attachment(DATA, "application", "octet-stream", filename="data.bin")
    return message.as_bytes()


def raw(*args, **headers):
    return {"raw": urlsafe_b64encode(written(*args, **headers)).decode().rstrip("=")}


def upload(data, **options):
    return MediaInMemoryUpload(data, "message/rfc822", **options)


@pytest.fixture
def box(world, build, google):
    question = world.add_mail(world.letter(STRANGER, "Lunch", "When?", message_id="lunch@other.example"))
    played = build()
    played.question = hex_id(int(question))
    users = google(played).users()
    played.messages, played.drafts = users.messages(), users.drafts()
    return played


def test_a_message_is_sent_as_raw_or_as_either_upload(box):
    headers = {"From": "me", "Bcc": TEAMMATE.email, "X_Ticket": "7"}
    data = written(**headers)

    for way in ({"body": raw(**headers)}, {"media_body": upload(data)}, {"body": {}, "media_body": upload(data)}):
        assert box.messages.send(userId="me", **way).execute()["labelIds"] == ["SENT"]

    assert [sent.recipients for sent in box.rows(Outgoing)] == [[STRANGER.email, TEAMMATE.email]] * 3
    for sent in box.rows(Outgoing):
        letter = sent.content.letter
        assert (letter.author, letter.subject, letter.text.strip()) == (ME, "Grüße", "Hello")
        assert (letter.header("X-Ticket"), read_blob(letter.files[0].blob)) == ("7", DATA)


def test_joining_a_thread_takes_its_id_reply_headers_and_subject(box):
    thread, answer = {"threadId": box.question}, {"In_Reply_To": "<lunch@other.example>"}
    ways = [
        {"body": raw("Re: Lunch", **answer) | thread},
        {"body": thread, "media_body": upload(written("Re: Lunch", **answer))},
        {"body": raw("Re: Lunch", **answer)},
        {"body": raw("Re: Lunch") | thread},
        {"body": raw("Dinner", **answer) | thread},
    ]

    sent = [box.messages.send(userId="me", **way).execute() for way in ways]

    assert [each["threadId"] == box.question for each in sent] == [True, True, False, False, False]
    assert box.message(int(sent[0]["id"], 16)).parent == int(box.question, 16)


def test_drafts_are_saved_replaced_sent_and_deleted(box):
    drafts = box.drafts
    a, b, c = (drafts.create(userId="me", body={"message": raw(name)}).execute()["id"] for name in "abc")

    drafts.update(userId="me", id=a, media_body=upload(b"To: ann@corp.test\nSubject: Changed\n\nNew")).execute()
    assert drafts.get(userId="me", id=a).execute()["message"]["snippet"] == "New"
    assert [each["id"] for each in drafts.list(userId="me", q="has:attachment").execute()["drafts"]] == [c, b]
    drafts.send(userId="me", body={"id": a}).execute()
    drafts.send(userId="me", body={"id": b, "message": raw("Last minute")}).execute()
    drafts.delete(userId="me", id=c).execute()

    assert [sent.content.subject for sent in box.rows(Outgoing)] == ["Changed", "Last minute"]
    assert not box.rows(Message).filter(draft=True).exists()


def test_a_drafts_html_is_sanitised(box):
    html = b"Content-Type: text/html\n\n<b>Hi</b><script>alert(1)</script>"

    box.drafts.create(userId="me", media_body=upload(html)).execute()

    assert box.rows(Message).get(draft=True).content.html == "<b>Hi</b>"


def test_what_cannot_be_sent_leaves_nothing_behind(box, refused):
    def send(**way):
        return box.messages.send(userId="me", **way)

    cases = [
        (send(body={}), 400, "'raw'"),
        (send(body={"raw": "é!"}), 400, "base64url"),
        (send(media_body=upload(b"Just words")), 400, "not an email"),
        (send(media_body=upload(b"Subject: Hi\n\n")), 400, "recipient"),
        (send(media_body=upload(written(), resumable=True)), 400, "resumable is not supported"),
        (send(body=raw(To="nobody")), 400, "not recognized"),
        (send(body=raw(From=TEAMMATE.email)), 403, "permission"),
        (send(body=raw() | {"threadId": "fff"}), 404, "no thread"),
        (send(body=raw() | {"labelIds": ["STARRED"]}), 400, "not supported"),
        (box.drafts.send(userId="me", body={}), 400, "id of the draft"),
        (box.drafts.delete(userId="me", id=f"r{int(box.question, 16)}"), 404, "no draft"),
    ]

    for request, code, words in cases:
        error = refused(box, request)
        assert error["code"] == code and words in error["message"], error
