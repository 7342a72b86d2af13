import pytest
from playwright.sync_api import expect

from tasks.pages.gmail.compose import Composer
from tests.played import ME, STRANGER, TEAMMATE
from webmail.models import Message, Outgoing


@pytest.fixture
def mail(world):
    files = [world.attachment("plan.txt", "P")]
    letter = world.letter(STRANGER, "Plan", "Step one", cc=[TEAMMATE], attachments=files, date=world.ago(hours=1))
    return world.add_mail(letter, read=True)


def drafts(played):
    return [message.content.letter for message in played.rows(Message).filter(draft=True)]


def test_opening_an_editor_writes_nothing(build, mail):
    played = build()

    for url in ("mail/inbox?compose=new", f"mail/compose/inline?parent={int(mail)}&mode=forward"):
        assert "Message Body" in played.get(url).text

    assert played.episode.step == 0
    assert not drafts(played)


def test_a_url_opens_only_drafts_and_shows_their_text_as_text(world, build, mail):
    draft = world.add_mail(world.letter(ME, '"><i>', "<u>body", to=[]), "Drafts")

    page = build().get("mail/inbox", compose=f"{int(draft)},{int(draft)},{int(mail)},999,x,{'9' * 30}").text

    assert page.count("Message Body") == 1
    assert "<i>" not in page
    assert "&lt;u&gt;body" in page


@pytest.mark.parametrize(
    ("url", "status"),
    [("999", 404), ("{mail}", 409), ("inline", 400), ("inline?parent=999", 404), ("inline?parent={mail}&mode=x", 400)],
)
def test_an_editor_for_the_wrong_thing_is_refused(build, mail, url, status):
    played = build()

    assert played.get("mail/compose/" + url.format(mail=int(mail))).status_code == status


def test_a_window_saves_survives_a_reload_and_sends_once_its_addresses_are_right(world, build, show):
    world.add_contact(TEAMMATE)
    world.mailbox.values["signature"] = "Sam <Ops>"
    played = build()
    page = show(played, "mail/inbox")
    compose = Composer(page)

    compose.open()
    compose.save_and_close()
    assert not drafts(played)

    compose.open()
    compose.pick("mul", TEAMMATE.name)
    compose.address("bob@", field="Cc")
    compose.fill(subject="Budget", text="Hello ")
    compose.button("Bold").click()
    page.keyboard.type("all")
    for name in ("old.txt", "new.txt"):
        compose.attach({"name": name, "mimeType": "text/plain", "buffer": b"1"})
    compose.click(compose.button("Remove attachment old.txt"))
    [draft] = drafts(played)
    assert "<b>all</b>" in draft.html
    assert draft.text == "Hello all\n\n--\nSam <Ops>"
    expect(page.get_by_role("link", name="Drafts 1")).to_be_visible()

    compose.click(page.get_by_role("link", name="Starred"))
    page.reload()
    compose.settle()
    assert compose.chips() == [str(TEAMMATE), "bob@ (invalid address)"]
    compose.send()
    assert compose.dismiss_error().startswith('The address "bob@" in the "Cc" field was not recognized.')

    compose.recipients("Cc").press("Backspace")
    compose.recipients("Cc").fill(STRANGER.email)
    page.keyboard.press("ControlOrMeta+Enter")
    compose.settle()
    assert "compose=" not in page.url
    compose.click(page.get_by_role("button", name="Undo", exact=True))
    assert not played.rows(Outgoing)
    expect(compose.subject).to_have_value("Budget")

    compose.send()
    sent = played.rows(Outgoing).get().content.letter
    assert [address.email for address in sent.recipients] == [TEAMMATE.email, STRANGER.email]
    assert [file.name for file in sent.files] == ["new.txt"]
    assert played.rows(Message).count() == 1


def test_a_reply_changes_type_comes_back_from_a_discard_and_pops_out(build, mail, show):
    played = build()
    page = show(played, f"mail/thread/{int(mail)}")
    compose = Composer(page)

    compose.click(page.get_by_role("button", name="Reply all", exact=True))
    assert compose.chips() == [str(STRANGER), str(TEAMMATE)]
    page.keyboard.type("Agreed")
    # Drawing the page again straight after the last key must not lose it.
    compose.click(page.get_by_role("main").get_by_role("checkbox", name="Starred"))
    expect(compose.body).to_have_text("Agreed")
    assert "> Step one" in drafts(played)[0].text

    compose.change_response("Forward")
    compose.discard()
    assert not drafts(played)
    compose.click(page.get_by_role("button", name="Undo", exact=True))
    compose.click(compose.button("Show trimmed content"))
    expect(compose.body).to_contain_text("Forwarded message")

    compose.change_response("Edit subject")
    expect(compose.subject).to_be_focused()
    expect(page.get_by_role("textbox", name="Message Body")).to_have_count(1)
    compose.address(TEAMMATE.email)
    compose.send()

    sent = played.rows(Message).get(outgoing=True)
    letter = sent.content.letter
    assert (sent.thread, letter.subject, letter.files) == (int(mail), "Fwd: Plan", mail.letter.files)
    assert letter.text.startswith("Agreed")
    assert letter.text.count("Step one") == 1


def test_keys_typed_during_the_first_save_and_a_send_make_one_message(build, show):
    played = build()
    page = show(played, "mail/inbox?compose=new")
    compose = Composer(page)
    saves = []
    page.route("**/editor/save", lambda route: saves.append(route), times=1)

    with page.expect_request("**/editor/save"):
        page.keyboard.type(f"{STRANGER.email},")
    compose.subject.fill("Late")
    compose.button("Send").dblclick()
    expect(page.locator("html")).to_have_attribute("data-busy", "")
    saves[0].continue_()
    compose.settle()

    assert [(m.content.subject, m.draft) for m in played.rows(Message)] == [("Late", False)]
    assert played.rows(Outgoing).count() == 1


def test_pasted_addresses_become_chips_and_formatting_reaches_the_draft(build, show):
    played = build()
    page = show(played, "mail/inbox?compose=new")
    compose = Composer(page)

    compose.subject.fill('"Diaz, C" <c@x.test>; d@x.test D@x.test, oops')
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+x")
    compose.recipients().press("ControlOrMeta+v")
    compose.body.focus()
    for name in ("Underline", "Strikethrough"):
        compose.button(name).click()
    page.keyboard.type("old")
    compose.button("Remove formatting").click()
    page.keyboard.type("new")
    page.keyboard.press("ControlOrMeta+k")
    page.get_by_role("textbox", name="Web address").fill("x.test/a")
    compose.click(compose.button("Apply"))

    [draft] = drafts(played)
    assert compose.chips() == ["Diaz, C <c@x.test>", "d@x.test", "oops (invalid address)"]
    assert [address.email for address in draft.to] == ["c@x.test", "d@x.test", "oops"]
    assert draft.html == '<div><u><strike>old</strike></u>new<a href="http://x.test/a">x.test/a</a></div>'


def test_a_new_message_can_start_from_the_fields_of_a_mailto_link(build, client):
    fields = {"to": STRANGER.email, "subject": "Stop", "body": "<please>"}

    page = client.get(build().url("mail/compose/new"), fields, headers={"HX-Request": "true"}).text

    assert f'name="to" value="{STRANGER.email}"' in page
    assert 'name="subject" value="Stop"' in page
    assert "&lt;please&gt;" in page
