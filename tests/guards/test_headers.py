"""A line break in what a user or a sender writes adds no header, on any way out."""

import base64
from email import message_from_bytes
from mailbox import mbox

import pytest
from django.test import Client

from tests.played import ME, STRANGER
from webmail.errors import Refused
from webmail.formats.items import Item
from webmail.formats.mbox import write_mbox
from webmail.formats.mime import build_eml
from webmail.models import Message, Outgoing
from webmail.store.shared import read_blob, store_bytes

breaks = pytest.mark.parametrize("gap", ["\r\n", "\n", "\r", "\x85", "\u2028"])


def assert_nothing_added(played, tmp_path, count):
    """In the outbox, the .eml, the mbox and the Gmail API, as Python's own parsers read them."""
    google = Client(headers={"Authorization": f"Bearer {played.episode.api_token}"})
    messages, url = list(played.rows(Message)), played.url("api/gmail/v1/users/me/messages")
    items = [Item(one.content.letter, one.date) for one in messages]
    (tmp_path / "out").write_bytes(b"".join(write_mbox(items, read_blob)))
    exported = mbox(tmp_path / "out")
    raws = [exported.get_bytes(key) for key in exported.iterkeys()]
    exported.close()
    assert len(raws) == len(messages) == count
    raws += [build_eml(sent.content.letter, read_blob) for sent in played.rows(Outgoing)]
    for message in messages:
        download = played.get(f"messages/{message.number}/eml")
        assert download["Content-Disposition"].isprintable()
        raws.append(download.content)
    for listed in google.get(url).json()["messages"]:
        raws.append(base64.urlsafe_b64decode(google.get(f"{url}/{listed['id']}?format=raw").json()["raw"] + "=="))
        payload = google.get(f"{url}/{listed['id']}").json()["payload"]
        for part in (payload, *payload.get("parts", ())):
            assert "X-Added" not in [header["name"] for header in part["headers"]]
    for raw in raws:
        for part in message_from_bytes(raw).walk():
            assert "X-Added" not in part
            assert not part.defects


@breaks
def test_in_what_is_sent(build, tmp_path, gap):
    played, text = build(), f"é{gap}X-Added: 1{gap}{gap}From a@b.test Tue Oct 20 10:30:00 2026"
    file = {"name": text, "blob": store_bytes(b"data"), "content_type": f"text/plain{gap}X-Added: 1"}
    named = f'"{text}" <{STRANGER.email}>'

    sent = played.do("send", to=[named], cc=[named], subject=text, text="Hi", attachments=[file])["message"]
    played.do("save_draft", to=[f"a@b.test{gap}X-Added: 1"], **{"from": f'"{text}" <x@b.test>'})

    assert {one.email for one in played.message(sent).content.letter.recipients} == {STRANGER.email}
    assert played.post(f"messages/{sent}/attachments/0")["Content-Disposition"].isprintable()
    assert_nothing_added(played, tmp_path, 2)


@breaks
def test_an_address_with_a_header_after_it_is_not_sent_to(build, gap):
    played = build()

    with pytest.raises(Refused, match="not recognized"):
        played.do("send", to=[f"{STRANGER.email}{gap}Subject: Other"])

    assert not played.rows(Message)


@breaks
def test_in_encoded_words_that_are_answered_and_forwarded(build, tmp_path, gap):
    played, text = build(), f"a{gap}X-Added: 1"
    word = f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="
    played.do("set_auto_reply", enabled=True, subject=text, inside_text="Away", outside_text="Away")
    head = f"From: {word} <{STRANGER.email}>\nTo: {ME.email}\nSubject: {word}\nMessage-ID: <{word}>\nList: {word}\n"
    part = f'--b\nContent-Disposition: attachment; filename="{word}"\n\ndata\n--b--\n'

    mail = played.deliver(f"{head}Content-Type: multipart/mixed; boundary=b\n\n--b\n\nHi\n{part}").number
    played.do("send", parent=mail, text="Yes")
    played.do("send", parent=mail, mode="forward", to=["cy@other.example"])

    assert [sent.automatic for sent in played.rows(Outgoing)] == [True, False, False]
    assert_nothing_added(played, tmp_path, 3)
