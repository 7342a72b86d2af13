from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tasks.pages.gmail.conversation import ConversationView
from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Address
from webmail.models import Event

PIXEL = b"GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def add_thread(world, reads, subject="Plan", days=1, **state):
    mails = []
    for index, read in enumerate(reads):
        letter = world.letter(TEAMMATE, subject, f"Note {index}", date=world.ago(days, hours=-index))
        mails.append(world.add_mail(letter, after=mails[0] if mails else None, read=read, **state))
    return mails


def url_of(mail, action="", within="mail/inbox"):
    return f"mail/thread/{int(mail)}{action}?in={within}"


def test_opening_marks_read_and_unfolds_what_was_unread_but_a_get_changes_nothing(world, build):
    mails = add_thread(world, [True, True, True, True, False, False])
    played = build()

    assert played.get(url_of(mails[0])).context["mark_on_load"]
    assert not played.message(mails[4]).read
    response = played.post(f"mail/thread/{int(mails[0])}/open", "mail/all", **{"in": "mail/all"})

    entries = response.context["entries"]
    assert all(played.message(mail).read for mail in mails)
    assert [entry.folded for entry in entries] == [True] * 4 + [False] * 2
    assert [entry.stacked for entry in entries] == [False, True, True, False, False, False]
    assert response["HX-Push-Url"] == played.url(url_of(mails[0], within="mail/all"))


def test_a_finished_episode_can_still_be_read(world, build):
    [mail] = add_thread(world, [False])
    played = build()
    played.do("finish")

    assert "Note 0" in played.post(url_of(mail, "/open")).text
    assert not played.message(mail).read


def test_newer_and_older_still_work_in_a_search_for_unread_mail(world, build):
    new, middle, old = (add_thread(world, [False], days=days)[0] for days in (1, 2, 3))
    played = build()

    position = played.post(url_of(middle, "/open", "mail/search%3Fq%3Dis%253Aunread")).context["position"]

    assert (position.index, position.total) == (2, 3)
    assert position.newer.startswith(f"mail/thread/{int(new)}/open?")
    assert position.older.startswith(f"mail/thread/{int(old)}/open?")


def test_deleting_one_message_keeps_the_conversation_open_until_the_last_goes(world, build):
    first, second = add_thread(world, [True, True])
    played = build()

    stayed = played.post(url_of(first, f"/messages/{int(second)}/trash"), url_of(first))
    assert (played.folder(first), played.folder(second)) == ("Inbox", "Trash")
    assert "1 deleted message in this conversation." in stayed.text and "Note 1" not in stayed.text
    assert "This message has been deleted." in played.get(url_of(first, within="mail/trash")).text

    left = played.post(url_of(first, f"/messages/{int(first)}/trash"), url_of(first))
    assert left["HX-Push-Url"] == played.url("mail/inbox")


def test_mark_unread_from_here_spares_earlier_messages(world, build):
    mails = add_thread(world, [True, True, True])
    played = build()

    played.post(url_of(mails[0], f"/messages/{int(mails[1])}/unread"), url_of(mails[0]))

    assert [played.message(mail).read for mail in mails] == [True, False, False]


@pytest.mark.parametrize(
    ("folder", "within", "action", "ends_in"),
    [
        ("Inbox", "mail/inbox", "/archive", "Archive"),
        ("Junk", "mail/spam", "/not-spam", "Inbox"),
        ("Trash", "mail/trash", "/restore", "Inbox"),
    ],
)
def test_removing_a_folders_chip_moves_the_conversation(world, build, folder, within, action, ends_in):
    [mail] = add_thread(world, [True], folder=folder)
    played = build()

    response = played.post(url_of(mail, action, within), url_of(mail, within=within))

    assert played.folder(mail) == ends_in
    assert response["HX-Push-Url"] == played.url(within)


def test_bad_requests_name_their_cause_and_change_nothing(world, build):
    [mail], [other] = add_thread(world, [False]), add_thread(world, [False])
    played = build()

    for url, cause in [
        ("mail/thread/999/open", "no conversation 999"),
        (f"mail/thread/{10**30}/open", "no conversation"),
        (url_of(mail, "/explode"), "no action"),
        (url_of(mail, "/unlabel"), "no label"),
        (url_of(mail, f"/messages/{int(other)}/trash"), f"message {int(other)}"),
    ]:
        response = played.post(url)
        assert response.status_code == 404
        assert cause in response.json()["detail"]
    played.episode.refresh_from_db()
    assert played.episode.step == 0


def test_markup_in_names_stays_text(world, build):
    odd = "<marquee>"
    letter = world.letter(Address("a@a.test", odd), odd, odd, attachments=[world.attachment(odd, "x")])
    mail = world.add_mail(letter, labels=[odd])

    assert odd not in build().get(url_of(mail)).text


def test_a_conversation_is_read_and_worked_in_a_browser(world, build, show):
    mails = add_thread(world, [True] * 4, labels=["Work"])
    logo = replace(world.attachment("logo.gif", PIXEL), content_id="logo", inline=True)
    letter = world.letter(
        STRANGER,
        "Re: Plan",
        html='<div style="position:fixed;inset:0;width:9000px"><a href="https://evil.example/a">bank.example</a></div>'
        '<img src="cid:logo"><img src="https://t.example/a.gif"><div class="quote">Earlier words</div>',
        cc=[TEAMMATE],
        reply_to=(Address("pay@evil.example"),),
        attachments=[logo, world.attachment("q3.csv", "a,b")],
    )
    last = world.add_mail(letter, after=mails[0])
    played = build()

    page = show(played, url_of(mails[0]))
    view = ConversationView(page)
    assert played.message(last).read
    expect(view.messages).to_have_count(3)
    expect(page.get_by_role("img", name="logo.gif")).to_have_js_property("naturalWidth", 1)
    assert "Earlier words" not in view.text()
    details = view.details()
    assert (details["reply-to"], details["to"]) == ("pay@evil.example", str(ME))

    view.show_trimmed()
    view.star(1)
    view.remove_label("Work")
    view.mark_important()
    assert [played.message(mail).starred for mail in mails] == [False, True, False, False]
    assert (view.labels(), played.labels(mails[0]), played.message(last).important) == (["Inbox"], [], True)
    expect(view.messages).to_have_count(5)
    assert "Earlier words" in view.text()

    assert view.download("q3.csv") == b"a,b"
    assert "Reply-To: pay@evil.example" in view.original()
    page.get_by_role("link", name="bank.example").hover()
    expect(page.get_by_text("https://evil.example/a")).to_be_visible()
    view.follow_link("bank.example")
    view.back_to_mail()
    view.report_phishing()
    assert [event.kind for event in played.rows(Event)] == ["attachment", "link", "phishing"]
    assert (played.folder(last), view.subject()) == ("Junk", "Plan")

    view.reply()
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_visible()
