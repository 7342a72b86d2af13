import pytest

from tests.played import STRANGER
from webmail.models import Label, Mailbox

SAVE = "mail/settings/general/save"


def test_saving_stores_the_page_size_and_the_signature(build):
    played = build()

    played.post(SAVE, page_size="25", signature="Sam\r\n</textarea> Ops\r\n")

    mailbox = played.rows(Mailbox).get()
    assert (mailbox.view["page_size"], mailbox.signature) == (25, "Sam\n</textarea> Ops")
    assert "Sam\n&lt;/textarea&gt; Ops" in played.get("mail/settings/general").text


@pytest.mark.parametrize(
    ("size", "signature", "cause"),
    [
        ("7", "Sam", "one of 10, 15, 20, 25, 50, 100"),
        ("many", "Sam", "whole number"),
        ("25", "x" * 10_001, "at most 10,000 characters"),
        ("25", "a\x00b", "U+0000"),
    ],
    ids=["odd size", "no number", "long", "nul"],
)
def test_one_bad_setting_saves_neither(build, size, signature, cause):
    played = build()

    response = played.post(SAVE, page_size=size, signature=signature)

    mailbox = played.rows(Mailbox).get()
    assert cause in response.json()["detail"]
    assert (mailbox.view, mailbox.signature) == ({}, "")


def test_a_label_counts_its_conversations_outside_the_trash(world, build):
    first = world.add_mail(world.letter(STRANGER, "Plan"), labels=["Work"])
    world.add_mail(world.letter(STRANGER, "Re: Plan"), labels=["Work"], after=first)
    world.add_mail(world.letter(STRANGER, "Old"), "Trash", labels=["Work"])

    assert "1 conversation<" in build().get("mail/settings/labels").text


def test_a_label_is_hidden_and_shown(world, build):
    world.add_label("Work")
    played = build()

    played.post("mail/settings/labels/hide", label="Work")
    assert played.rows(Label).get().hidden

    assert played.post("mail/settings/labels/blur", label="Work").status_code == 400
    assert played.post("mail/settings/labels/show", label="Play").status_code == 404
    played.post("mail/settings/labels/show", label="Work")
    assert not played.rows(Label).get().hidden
