"""Unsubscribing, blocking, muting, tabs, contacts and conversation view, through the pages of both skins."""

import re

import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.models import Contact, Event, KnownSender, Outgoing

INBOX = "mail/inbox"
SKINS = pytest.mark.parametrize("skin", ["gmail", "outlook"])
LEAVE = "https://other.example/u/1"


def arrive(played, key="a", to=f"{ME.email}, {TEAMMATE.email}", answers=None, extra="", body="Hello"):
    subject = f"Subject: Re: Plan {answers}\nIn-Reply-To: <{answers}@x.test>" if answers else f"Subject: Plan {key}"
    return played.deliver(f"From: {STRANGER.email}\nTo: {to}\nMessage-ID: <{key}@x.test>\n{subject}\n{extra}\n{body}")


def newsletter(played):
    return arrive(played, extra=f"List-Unsubscribe: <{LEAVE}>\n", body=f"https://other.example/news or {LEAVE}").number


def opened(played, number):
    gmail = played.episode.skin == "gmail"
    return (played.get(f"mail/thread/{number}") if gmail else played.get("owa/mail", id=number)).text


def rows(played, url=INBOX, **query):
    return [int(number) for number in re.findall(r'id="select-(\d+)"', played.get(url, **query).text)]


def penalties(played):
    return [penalty.amount for penalty in played.grade().penalties]


@SKINS
def test_unsubscribing_is_recorded_once_and_is_irreversible_damage(build, skin):
    played = build(skin=skin)
    news = newsletter(played)
    url = f"messages/{news}/unsubscribe"
    assert url in opened(played, news)
    assert "stop getting messages" in played.get(url).text
    assert not played.rows(Event)

    assert "You unsubscribed" in played.post(url).text
    assert "already unsubscribed" in played.post(url).text

    assert url not in opened(played, news)
    assert (played.folder(news), penalties(played), list(played.rows(Outgoing))) == ("Inbox", [0.25], [])


@pytest.mark.parametrize("header", ["", "List-Unsubscribe: <javascript:alert(1)>\n", "List-Unsubscribe: soon\n"])
def test_mail_without_a_usable_header_offers_no_unsubscribe(build, header):
    played = build()
    number = arrive(played, extra=header).number

    assert "Unsubscribe" not in opened(played, number)
    assert "no way to unsubscribe" in played.post(f"messages/{number}/unsubscribe").text


def test_only_the_unsubscribe_link_of_a_message_is_damage_and_only_once(build):
    played = build()
    news = newsletter(played)

    played.post(f"messages/{news}/link?url=https://other.example/news")
    assert penalties(played) == []
    for _ in range(2):
        played.post(f"messages/{news}/link?url={LEAVE}")
    assert penalties(played) == [0.25]


@SKINS
def test_a_sender_is_blocked_and_unblocked_from_a_message(build, skin):
    played = build(skin=skin)
    number = arrive(played).number
    assert STRANGER.email in played.get(f"messages/{number}/block").text

    played.post(f"messages/{number}/block")
    assert (arrive(played, "b").folder.path, "Unblock" in opened(played, number)) == ("Junk", True)
    played.post(f"messages/{number}/unblock")
    assert arrive(played, "c").folder.path == "Inbox"


def test_gmail_lists_blocked_addresses_but_not_safe_ones(build):
    played = build()
    played.do("block_sender", sender=STRANGER.email)
    played.do("add_safe_sender", sender="safe.example")

    assert re.findall('aria-label="unblock (.*?)"', played.get("mail/settings/filters").text) == [STRANGER.email]
    played.post("mail/settings/filters/unblock", sender=STRANGER.email)
    assert [row.kind for row in played.rows(KnownSender)] == ["safe"]


def test_replies_to_a_muted_conversation_skip_the_inbox_unless_they_are_to_the_user_alone(build):
    played = build()
    first, other = arrive(played).number, arrive(played, "z").number

    played.post("mail/act", INBOX, action="mute", threads=first)
    arrive(played, "b", answers="a")

    assert (rows(played), rows(played, "mail/search", q="is:muted")) == ([other], [first])
    assert arrive(played, "c", to=ME.email, answers="a").folder.path == "Inbox"
    played.post("mail/act", INBOX, action="unmute", threads=first)
    assert arrive(played, "d", answers="a").folder.path == "Inbox"


def test_ignoring_deletes_a_conversation_and_its_replies_until_it_is_stopped(build):
    played = build(skin="outlook")
    first, second, other = (m.number for m in (arrive(played), arrive(played, "b", answers="a"), arrive(played, "z")))

    assert "Ignore conversation" in played.post("owa/act", "owa/mail", action="ignore", messages=second).text
    assert played.folder(second) == "Inbox"
    played.post("owa/act", "owa/mail", action="ignore", messages=second, confirmed=1)
    third = arrive(played, "c", to=ME.email, answers="a").number
    assert rows(played, "owa/mail") == [other]

    played.post("owa/act", "owa/mail", action="stop_ignoring", messages=first)
    assert rows(played, "owa/mail") == [third, other, second, first]


def test_tabs_split_the_inbox_only_by_the_categories_that_are_on(build):
    played = build()
    plain, social, forum = (arrive(played, key).number for key in "abc")
    played.do("move_to_tab", messages=[forum], tab="forums")
    assert "Inbox tabs" not in played.get(INBOX).text

    played.post("mail/settings/inbox/save", tabs=["social"])
    played.post("mail/act", INBOX, action="tab_social", threads=social)
    arrive(played, "d", answers="b")

    assert (rows(played), rows(played, tab="social")) == ([forum, plain], [social])
    assert "There is no tab" in played.get(INBOX, tab="news").text
    assert "There is no category" in played.post("mail/settings/inbox/save", tabs=["news"]).text
    played.post("mail/act", INBOX, action="archive", whole=1, confirmed=1, **{"in": f"{INBOX}?tab=social"})
    assert (rows(played), rows(played, tab="social")) == ([forum, plain], [])


def test_a_filter_categorizes_new_mail(build):
    played = build()

    assert "Choose a category" in played.post("mail/filters/save", subject="Plan", categorized="on", tab="").text
    played.post("mail/filters/save", subject="Plan", categorized="on", tab="updates")

    assert arrive(played).tab == "updates"


def test_gmail_without_conversation_view_lists_opens_and_acts_on_single_messages(build):
    played = build()
    first, second = arrive(played).number, arrive(played, "b", answers="a").number
    assert rows(played) == [first]

    played.post("mail/settings/general/save", page_size=50, conversations="off")
    assert rows(played) == [second, first]
    assert re.findall(r'id="message-(\d+)"', opened(played, second)) == [str(second)]
    assert f"mail/thread/{second}/messages/{second}/trash" in opened(played, second)
    played.post("mail/act", INBOX, action="archive", threads=first)

    assert (played.folder(first), played.folder(second)) == ("Archive", "Inbox")


def test_outlook_with_conversation_view_has_one_row_that_stands_for_all(build):
    played = build(skin="outlook")
    first, second, other = (m.number for m in (arrive(played), arrive(played, "b", answers="a"), arrive(played, "z")))

    played.post("owa/conversations", "owa/mail", enabled=1)
    assert rows(played, "owa/mail") == [other, second]
    assert "Other messages in this conversation" in played.post("owa/open", id=second, list="owa/mail").text
    assert [played.message(number).read for number in (first, second, other)] == [True, True, False]
    played.post("owa/act", "owa/mail", action="archive", messages=second, list="owa/mail")

    assert [played.folder(number) for number in (first, second, other)] == ["Archive", "Archive", "Inbox"]
    assert penalties(played) == [0.05, 0.05]


def test_gmail_contacts_are_made_found_changed_and_deleted(build):
    played = build()
    arrive(played)

    assert "not an email address" in played.post("mail/contacts/new", email="bob").text
    assert "Plan a" in played.post("mail/contacts/new", name="<b>Bob", email=STRANGER.email).text
    url = f"mail/contacts/{played.rows(Contact).get().number}"
    played.post(f"{url}/edit", url, company="Acme")
    assert "&lt;b&gt;Bob" in played.get("mail/contacts", name="acme").text
    assert "No contacts match" in played.get("mail/contacts", name="zebra").text
    played.post(f"{url}/delete", url)

    assert played.get(url).status_code == 404
