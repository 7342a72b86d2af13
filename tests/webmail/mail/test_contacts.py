import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Forbidden, Refused
from webmail.formats.letter import Address
from webmail.mail.contacts import find_contacts, recent_mail
from webmail.models import Contact


def test_a_contact_is_created_edited_deleted_and_brought_back(build):
    played = build()

    number = played.do("create_contact", name=" Bob\nOkafor ", email=STRANGER.email, phone="1")["contact"]
    played.do("update_contact", contact=number, email=STRANGER.email.upper(), notes="a\r\nb")
    played.do("delete_contact", contact=number)
    assert not played.rows(Contact)
    played.undo()

    [bob] = played.rows(Contact)
    assert (bob.name, bob.email, bob.phone, bob.notes) == ("Bob Okafor", STRANGER.email.upper(), "1", "a\nb")


@pytest.mark.parametrize(
    ("details", "sentence"),
    [
        ({"name": "Bob"}, "Enter the contact's email"),
        ({"email": "bob@"}, "not an email address"),
        ({"email": "ANN@corp.test"}, "Ann Müller already has"),
        ({"email": STRANGER.email, "phone": "1" * 256}, "phone can have at most 255"),
    ],
)
def test_bad_details_are_refused(world, build, details, sentence):
    world.add_contact(TEAMMATE)
    played = build()

    with pytest.raises(Refused, match=sentence):
        played.do("create_contact", **details)

    assert played.rows(Contact).count() == 1


def test_the_contacts_of_a_closed_mailbox_cannot_be_changed(world, build):
    world.add_contact(STRANGER, world.add_mailbox(TEAMMATE, "shared", full_access=False))
    played = build()

    with pytest.raises(Forbidden):
        played.do("delete_contact", contact=played.rows(Contact).get().number)


def test_search_ignores_case_and_accents_and_needs_every_word(world, build):
    world.add_contact(STRANGER, company="Acme")
    world.add_contact(TEAMMATE, company="Acme")
    played = build()
    mailbox = played.rows(Contact)[0].mailbox

    def found(typed):
        return [contact.email for contact in find_contacts(played.episode, mailbox, typed)]

    assert found("acme") == [TEAMMATE.email, STRANGER.email]
    assert found("MULLER acme") == [TEAMMATE.email]
    assert found("muller okafor") == []


def test_recent_mail_leaves_out_lookalike_addresses_and_deleted_mail(world, build):
    world.add_contact(STRANGER)
    world.add_mail(world.letter(STRANGER, "From", date=world.ago(2)))
    world.add_mail(world.letter(ME, "To", to=[STRANGER], date=world.ago(1)), "Sent")
    world.add_mail(world.letter(ME, "Near", to=[Address(f"jim{STRANGER.email}")]), "Sent")
    world.add_mail(world.letter(STRANGER, "Deleted"), "Trash")
    played = build()

    recent = recent_mail(played.episode, played.rows(Contact).get())

    assert [message.content.subject for message in recent] == ["To", "From"]
