import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.played import ME, STRANGER, TEAMMATE
from webmail.apps.editor.sheets import Chip, FileChip
from webmail.apps.editor.suggestions import suggest
from webmail.formats.addresses import parse_addresses
from webmail.formats.letter import Address
from webmail.mail.access import primary_mailbox
from webmail.models import Message
from webmail.store.shared import read_blob


@pytest.mark.parametrize("address", [TEAMMATE, Address("c@x.test", 'Diaz, "C" \\ <c@y.test>'), Address("no address")])
def test_a_chip_reads_back_as_its_address(address):
    assert parse_addresses(Chip(address).value) == [address]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("an", ["ann@corp.test", "anton@x.test", "andy@x.test"]),
        ("muller a", ["ann@corp.test"]),
        ("bob@oth", ["bob@other.example"]),
        ("ton", []),
        ("%", []),
    ],
)
def test_suggestions_are_contacts_and_then_frequent_correspondents_but_not_spammers(world, build, typed, found):
    world.add_contact(TEAMMATE)
    world.add_mail(world.letter(Address("andy@x.test"), "One", cc=[STRANGER, Address("anton@x.test")]))
    world.add_mail(world.letter(ME, "Two", to=[Address("anton@x.test")]), "Sent")
    world.add_mail(world.letter(Address("angler@x.test"), "Prize"), "Junk")
    world.add_mail(world.letter(ME, "Unsent", to=[Address("antypo@x.test")]), "Drafts")
    episode = build().episode

    assert [person.email for person in suggest(episode, primary_mailbox(episode), typed)] == found


def test_an_upload_joins_the_files_that_the_form_lists(world, build):
    kept = world.attachment("kept.txt", "K")
    played = build()

    saved = played.post("editor/save", file=FileChip(kept).value, upload=SimpleUploadedFile("<b>é.csv", b"a,b")).json()

    files = played.message(saved["draft"]).content.letter.files
    assert [(file.name, read_blob(file.blob)) for file in files] == [("kept.txt", b"K"), ("<b>é.csv", b"a,b")]
    assert "&lt;b&gt;é.csv" in saved["files"]
    assert "kept.txt" not in saved["files"]


@pytest.mark.parametrize("form", [{"draft": "x"}, {"file": "{"}, {"file": "[]"}, {"subject": "\0"}, {"from": ","}])
def test_a_malformed_form_is_refused_and_makes_no_draft(build, form):
    played = build()

    response = played.post("editor/save", **form)

    assert response.status_code == 400
    assert response.json()["detail"]
    assert not played.rows(Message)


def test_a_draft_deleted_elsewhere_is_saved_anew_but_one_sent_elsewhere_is_not(build):
    played = build()
    deleted = played.do("save_draft")["draft"]
    played.do("discard_draft", messages=[deleted])
    sent = played.do("send", to=[TEAMMATE.email])["message"]

    saved = played.post("editor/save", draft=deleted, body="Still here").json()

    assert played.message(saved["draft"]).content.text == "Still here"
    assert played.post("editor/save", draft=sent).json() == {"detail": "This message has already been sent."}
