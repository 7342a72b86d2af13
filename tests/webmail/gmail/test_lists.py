import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from mailyard.server.models import View
from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Address
from webmail.gmail.lists import find_list, position
from webmail.gmail.shell import label_url


def add(world, subject, folder="Inbox", author=STRANGER, days=1, text="", to=None, **state):
    return world.add_mail(world.letter(author, subject, text, date=world.ago(days=days), to=to), folder, **state)


def subjects(response):
    return [unescape(text) for text in re.findall(r'class="row-subject">(.*?)<', response.text)]


def links(response):
    """Each row's words, with a space for each run of tags."""
    rows = re.findall(r'<a class="row-link".*?</a>', response.text)
    return [" ".join(unescape(re.sub(r"<.*?>", " ", row)).split()) for row in rows]


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("", ["inbox"]),
        ("mail/starred", ["archived"]),
        ("mail/important", ["inbox"]),
        ("mail/sent", ["sent"]),
        ("mail/drafts", ["draft"]),
        ("mail/all", ["inbox", "archived", "sent", "draft"]),
        ("mail/spam", ["junk"]),
        ("mail/trash", ["deleted"]),
        ("mail/label/work", ["archived"]),
        ("mail/label/Work/Old", ["inbox"]),
        ("mail/search?q=archived+OR+deleted", ["archived"]),
        ("mail/search?q=in:trash", ["deleted"]),
        ("mail/search?q=nothing", []),
    ],
)
def test_each_list_shows_its_own_mail_newest_first(world, build, url, expected):
    add(world, "inbox", days=1, important=True, labels=["Work/Old"])
    add(world, "archived", "Archive", days=2, starred=True, labels=["Work"])
    add(world, "sent", "Sent", ME, days=3)
    add(world, "draft", "Drafts", ME, days=4)
    add(world, "junk", "Junk", starred=True, important=True)
    add(world, "deleted", "Trash", starred=True, labels=["Work"])

    assert subjects(build().get(url)) == expected


def test_a_row_sums_up_its_conversation_without_its_deleted_messages(world, build):
    first = add(world, "Plan", author=TEAMMATE, days=5, text="One", read=True, labels=["Work"])
    add(world, "Re: Plan", "Sent", ME, days=4, text="Two", to=[TEAMMATE], after=first)
    add(world, "Re: Plan", days=3, text="Three", after=first)
    add(world, "Re: Plan", "Trash", Address("cy@other.example", "Cy"), days=2, text="Gone", after=first)
    add(world, "Re: Plan", "Drafts", ME, days=1, text="Four", after=first)
    played = build()

    assert links(played.get("mail/inbox")) == ["unread, Ann, me, Bob, Draft 4 Work Plan - Three Oct 17"]
    assert links(played.get("mail/sent")) == ["unread, To: Ann Müller, Draft 4 Inbox Work Plan - Three Oct 16"]
    assert links(played.get("mail/trash")) == ["unread, Cy Re: Plan - Gone Oct 18"]


def test_dates_are_in_the_episodes_zone(world, build):
    for days in (0.4, 0.5, 400):
        add(world, "Hello", days=days)

    assert re.findall(r'class="row-date".*?>(.*?)<', build().get().text) == ["12:54 AM", "Oct 19", "9/15/25"]


def test_the_navigation_counts_unread_conversations_and_all_drafts(world, build):
    first = add(world, "Plan", labels=["Work"])
    add(world, "Re: Plan", after=first, labels=["Work"])
    add(world, "Seen", read=True, labels=["Work"])
    add(world, "Filed", "Archive", labels=["Work"])
    add(world, "Deleted", "Trash", labels=["Work"])
    add(world, "Offer", "Junk")
    add(world, "Note", "Drafts", ME)

    names = re.findall(r'<a class="nav-item[^>]*aria-label="(.*?)"', build().get().text)

    assert names == ["Inbox 1 unread", "Drafts 1", "Spam 1 unread", "Work 2 unread"]


def test_pages_follow_the_page_size_and_stop_at_the_last(world, build):
    mail = [add(world, f"Note {n}", days=n) for n in range(1, 13)]
    played = build()
    played.do("set_view", settings={"page_size": 10})

    second = played.get("mail/inbox?page=2")
    place = position(find_list(second.wsgi_request, "mail/inbox"), int(mail[9]))

    assert subjects(second) == subjects(played.get("mail/inbox?page=99")) == ["Note 11", "Note 12"]
    assert "11–12 of 12" in second.text
    assert (place.index, place.total) == (10, 12)
    assert place.older == f"mail/thread/{int(mail[10])}?in=mail/inbox%3Fpage%3D2"


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("mail/inbox?page=two", 400, "whole number"),
        ("mail/inbox?page=0", 400, "from 1"),
        ("mail/label/Nope", 404, "Nope"),
    ],
)
def test_a_bad_address_names_its_fault(build, url, status, cause):
    response = build().get(url)

    assert response.status_code == status
    assert cause in response.text


@pytest.mark.parametrize("name", ["R&D <b>50%</b>?#", "..", "a/../b", "日本語"])
def test_odd_names_and_subjects_stay_text(world, build, name):
    add(world, "<script>alert(1)</script>", labels=[name])

    response = build().get(label_url(name))

    assert subjects(response) == ["<script>alert(1)</script>"]
    assert "<script>alert" not in response.text and "<b>50" not in response.text
    assert not {".", ".."} & set(label_url(name).split("/"))


def test_the_inbox_takes_a_fixed_number_of_queries_and_reads_no_bodies(world, build):
    def queries():
        played = build()
        with CaptureQueriesContext(connection) as captured:
            played.get("mail/inbox")
        # The server's note of the view is no part of drawing the page.
        return [query["sql"] for query in captured if View._meta.db_table not in query["sql"]]

    add(world, "First", labels=["Work"])
    few = queries()
    for n in range(60):
        add(world, "Re: Note", after=add(world, "Note", days=2, labels=[f"Work/{n}"]))
    many = queries()

    assert len(many) == len(few) <= 14
    assert not [sql for sql in many if '"webmail_content"."text' in sql or '"webmail_content"."html' in sql]
