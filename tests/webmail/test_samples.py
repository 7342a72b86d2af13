"""The public sample mail, from its file to the page."""

import json
from datetime import UTC, datetime
from io import BytesIO

import pytest

from webmail.apps.reader.attachments import image_type
from webmail.formats.eml import parse_eml
from webmail.mail.importing import import_file
from webmail.models import Message
from webmail.store.shared import read_blob
from webmail.store.work import WORLD

SKINS = ["gmail", "outlook"]


@pytest.fixture
def expected(samples):
    return json.loads((samples / "expected.json").read_text("utf-8"))


def check(letter, wanted, name):
    """The expected values list only the parts that name themselves."""
    listed = wanted.get("attachments", [])
    names = [file.name for file in letter.attachments]
    named = [each for each in names if each in listed or not each.startswith(("noname", "invite.ics"))]
    found = {"subject": letter.subject, "from": letter.author.email, "attachments": named}
    assert found == {key: wanted.get(key, value) for key, value in found.items()}, name


def bring(played, path):
    """The messages that importing the file adds."""
    before = [message.pk for message in played.rows(Message)]
    import_file(played.episode, BytesIO(path.read_bytes()), "mail", by=WORLD)
    return list(played.rows(Message).exclude(pk__in=before))


def page_of(message, skin):
    if skin == "gmail":
        return f"mail/thread/{message.thread}?in=mail/all"
    return f"owa/mail/{message.folder.number}?id={message.number}"


def test_the_reader_gives_the_expected_values(samples, expected):
    for name, wanted in expected["eml"].items():
        check(parse_eml((samples / name).read_bytes(), datetime(2026, 1, 1, tzinfo=UTC))[0], wanted, name)


def test_an_imported_message_has_the_expected_values_and_downloads_as_its_file(samples, expected, build):
    played = build()

    for name, wanted in expected["eml"].items():
        [message] = bring(played, samples / name)

        check(message.content.letter, wanted, name)
        downloaded, data = played.get(f"messages/{message.number}/eml").content, (samples / name).read_bytes()
        if data.startswith(b"From "):
            # That makes it an mbox, whose separator and last empty line are no part of the message.
            downloaded, data = downloaded.rstrip(b"\r\n"), data.partition(b"\n")[2].rstrip(b"\r\n")
        assert downloaded == data, name


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("kind", [pytest.param("eml", marks=pytest.mark.heavy), "mbox", "pst"])
def test_every_message_is_imported_and_opens(samples, expected, build, kind, skin):
    for name, wanted in expected[kind].items():
        played = build(skin=skin)

        messages = bring(played, samples / name)

        assert len(messages) == wanted.get("messages", 1), name
        for message in messages:
            page = played.get(page_of(message, skin))
            assert page.status_code == 200 and 'class="mail-body"' in page.text, name


@pytest.mark.heavy
@pytest.mark.parametrize("skin", SKINS)
def test_inline_images_load(samples, expected, build, show, skin):
    loaded = 0
    for name in (name for kind in ("eml", "mbox", "pst") for name in expected[kind]):
        played = build(skin=skin)
        for message in bring(played, samples / name):
            inline = [file for file in message.content.letter.attachments if file.inline]
            if images := {file.blob for file in inline if image_type(read_blob(file.blob))}:
                page = show(played, page_of(message, skin))
                shown = page.locator(f".mail-body img[src^='messages/{message.number}/']")

                widths = shown.evaluate_all("all => Promise.all(all.map(i => i.decode().then(() => i.naturalWidth)))")

                assert len(widths) >= len(images) and all(widths), name
                loaded += len(images)
    assert loaded >= 5
