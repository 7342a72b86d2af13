import pytest
from playwright.sync_api import expect

from tasks.pages.outlook.page import OutlookPage
from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Address
from webmail.models import Contact, Event, Mailbox, Message, Outgoing

HELP = Address("help@corp.test", "Help")
MAILTO = "mailto:stop+1@other.example?subject=Stop%20it"


@pytest.fixture
def mail(world):
    world.skin = "outlook"
    html = f'<p>Step one</p><a href="{MAILTO}">Write to us</a>'
    files = [world.attachment("plan.txt", "P")]
    fields = {"html": html, "cc": [TEAMMATE], "attachments": files, "importance": "high", "date": world.ago(hours=1)}
    return world.add_mail(world.letter(STRANGER, "Plan <i>", "Step one", **fields), labels=["Red category"], read=True)


def test_the_pane_shows_the_real_sender_and_text_as_text_and_changes_nothing(world, build, mail):
    other = world.add_mail(world.letter(HELP, "Re", sender=TEAMMATE))
    played = build()

    page = played.get("owa/mail", id=int(mail)).text

    assert f"&lt;{STRANGER.email}&gt;" in page
    assert "Plan &lt;i&gt;" in page
    assert "Plan <i>" not in page
    assert "on behalf of" not in page
    assert "on behalf of" in played.get("owa/mail", id=int(other)).text
    assert "Select an item to read" in played.get("owa/mail", id=999).text
    assert played.episode.step == 0


def test_a_closed_mailbox_cannot_be_read_or_quoted(world, build, mail):
    box = world.add_mailbox(HELP, "shared", full_access=False)
    hidden = world.add_mail(world.letter(STRANGER, "Secret", to=[HELP]), box=box)
    played, secret = build(), int(hidden)

    for url in (f"owa/mail?id={secret}", f"owa/mail?draft=new&parent={secret}&mode=forward"):
        assert "Secret" not in played.get(url).text
    for url in (f"reading/{secret}/details", f"compose/new?parent={secret}", f"people/new?sender={secret}"):
        assert played.get(f"owa/{url}").status_code == 404


def test_a_reply_in_a_shared_mailbox_goes_out_on_its_behalf(world, build, mail):
    box = world.add_mailbox(HELP, "shared", send_as=False, send_on_behalf=True)
    ticket = world.add_mail(world.letter(STRANGER, "Ticket", to=[HELP]), box=box)
    played = build()
    url = f"owa/mail?draft=new&parent={int(ticket)}&mode=reply"

    assert f'name="from" value="{HELP.email}"' in played.get(url).text
    fields = {"from": HELP.email, "to": STRANGER.email, "parent": ticket, "mode": "reply"}
    response = played.post("owa/compose/send", url, **fields)

    letter = played.rows(Outgoing).get().content.letter
    assert (letter.author, letter.sender) == (HELP, ME)
    assert response["HX-Push-Url"] == played.url("owa/mail")


@pytest.mark.parametrize(("kind", "author"), [("account", HELP), ("shared", ME)])
def test_new_mail_starts_from_the_users_own_account_in_view(world, build, mail, kind, author):
    inbox = world.add_folder("Inbox", world.add_mailbox(HELP, kind))

    page = build().get(f"owa/mail/{int(inbox)}", draft="new").text

    assert f'name="from" value="{author.email}"' in page


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_a_mailto_link_opens_the_editor_even_in_a_new_tab(build, mail, client, skin):
    played = build(skin=skin)

    page = client.get(played.url(f"messages/{int(mail)}/link"), {"url": MAILTO}, follow=True).text

    assert 'name="to" value="stop+1@other.example"' in page
    assert 'name="subject" value="Stop it"' in page
    assert not played.rows(Event)


def test_a_signature_is_saved_and_starts_a_new_message(build, mail):
    played = build()

    played.post("owa/settings/signatures", "owa/settings/signatures", signature="Sam <b>")

    assert played.rows(Mailbox).get().signature == "Sam <b>"
    assert "Sam &lt;b&gt;" in played.get("owa/mail", draft="new").text


def test_a_reply_survives_a_redraw_a_reload_and_two_refusals(build, mail, show):
    played = build()
    page = show(played, f"owa/mail?id={int(mail)}")
    outlook = OutlookPage(page)
    compose = outlook.compose
    assert f"<{STRANGER.email}>" in outlook.conversation.original()

    outlook.conversation.reply_all()
    page.keyboard.type("Yes")
    held = []
    page.route("**/refresh", lambda route: held.append(route), times=1)
    with page.expect_request("**/refresh"):
        page.evaluate("void htmx.ajax('POST', 'refresh', '#app')")
    page.keyboard.type(", do")
    held[0].continue_()
    compose.settle()
    compose.set_importance("high")
    page.reload()
    compose.settle()
    expect(compose.form).to_contain_text("Draft saved at 10:30 AM")
    compose.choose_from("boss@corp.test")
    compose.send()
    assert "permission to send messages from boss@corp.test" in compose.error()
    compose.choose_from(ME.email)
    compose.address("oops", field="Bcc")
    compose.send()
    assert '"oops" in the "Bcc" field' in compose.error()
    compose.remove_recipient("oops")
    compose.send()

    letter = played.rows(Outgoing).get().content.letter
    assert (letter.author, letter.to, letter.cc, letter.importance) == (ME, (STRANGER,), (TEAMMATE,), "high")
    assert letter.text.startswith("Yes, do")
    assert letter.text.count("Step one") == 1
    assert not played.rows(Message).filter(draft=True)
    assert outlook.conversation.subject() == "Plan <i>"


def test_a_sender_becomes_a_contact_who_can_be_edited_and_written_to(build, mail, show):
    played = build()
    outlook = OutlookPage(show(played, f"owa/mail?id={int(mail)}"))
    people = outlook.people

    outlook.conversation.choose("Add to contacts")
    people.save(company="Acme")
    people.go()
    people.search("acme")
    people.open(STRANGER.name)
    people.edit(email="bob", phone="555")
    expect(outlook.page.get_by_role("alert")).to_have_text('"bob" is not an email address.')
    people.save(email=STRANGER.email)
    expect(people.card).to_contain_text("Plan <i>")
    people.send_email()
    assert outlook.compose.chips() == [STRANGER.email]
    outlook.compose.write("Never mind")
    outlook.compose.discard()

    assert list(played.rows(Contact).values_list("name", "company", "phone")) == [(STRANGER.name, "Acme", "555")]
    assert not played.rows(Message).filter(draft=True)
