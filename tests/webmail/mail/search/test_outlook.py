from datetime import date, datetime

import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Missing, Refused
from webmail.formats.letter import Address, Attachment
from webmail.limits import MAX_OUTLOOK_SEARCH_DEPTH
from webmail.mail.access import primary_mailbox
from webmail.mail.search import Facts, Scope
from webmail.mail.search.outlook import parse, search
from webmail.mail.search.outlook_filters import Filters
from webmail.mail.search.outlook_syntax import read
from webmail.models import Mailbox

ALL = "menu report reply prize"

SEARCHES = {
    "": ALL,
    "CAF": "menu",
    "afe": "",
    '"tomato sou"': "",
    '"tomato sou*"': "menu",
    "soup tomato": "menu",
    "soup OR quarterly": "menu report reply",
    "soup or quarterly": "",
    "soup tomato OR quarterly": "menu",
    "soup AND tomato OR quarterly": "menu report",
    "soup NOT tomato": "reply",
    "soup -tomato": "reply",
    "NOT NOT tomato": "menu prize",
    "NOT (soup OR quarterly)": "prize",
    "from:ann": "menu",
    "From: mül": "menu",
    "from:me": "reply",
    "from:bob@other.example": "report prize",
    "from:ob@other.example": "",
    "from<>ann": "report reply prize",
    "from:(ann OR me)": "menu reply",
    "to:ann": "reply",
    "cc:ann": "report",
    "bcc:bob": "reply",
    "recipients:ann": "report reply",
    "participants:ann": "menu report reply",
    "subject:soup": "",
    "body:soup": "menu reply",
    "attachment:q3": "report",
    'category:"red category"': "menu",
    "category:red": "",
    "hasattachment:yes": "report",
    "hasattachments:false": "menu reply prize",
    "isflagged:yes": "menu",
    "hasflag:no": "report reply prize",
    "isread:no": "menu prize",
    "read:yes": "report reply",
    "isread:perhaps": "",
    "importance:high": "report",
    "messagesize:>5 MB": "report",
    "size:1..500000": "menu reply prize",
    "size<1": "",
    "received<2025-01-01": "menu",
    "received:<1/1/2025": "menu",
    "received<=2025-01-01": "menu report",
    "received>2025-01-01": "reply prize",
    "received>=2025-01-01": "report reply prize",
    "received:12/31/2024": "menu",
    "received:2025": "report",
    "received:2024-12": "menu",
    "received:12/31/2024..01/01/2025": "menu report",
    "received:2025-01-02..2024-01-01": "",
    "sent:today": "reply",
    "received:yesterday": "",
    'received:"this week"': "reply",
    "received:last week": "prize",
    'received:"last year"': "report",
    "received:2/30/2025": "",
    "received:9998..9999": "",
    "(soup": "menu reply",
    'soup"': "menu reply",
    "soup OR": "",
    "from:": "",
    "?!": "",
    "% _": "",
}


@pytest.fixture
def mail(world):
    def add(author, subject, text, day, folder="Inbox", state=None, **fields):
        return world.add_mail(world.letter(author, subject, text, date=day, **fields), folder, **state or {})

    new_year = datetime(2025, 1, 1, tzinfo=world.zone)
    last_second = datetime(2024, 12, 31, 23, 59, 59, tzinfo=world.zone)
    marked = {"starred": True, "labels": ["Red category"]}
    pdf = Attachment("Q3.pdf", "application/pdf", 9 << 20, "0" * 64)
    extras = {"cc": [TEAMMATE], "attachments": [pdf], "importance": "high"}
    return {
        "menu": add(TEAMMATE, "Café menu", "Tomato soup.", last_second, state=marked),
        "report": add(STRANGER, "Quarterly figures", "Attached.", new_year, "Inbox/Old", {"read": True}, **extras),
        "reply": add(ME, "Lunch", "Soup!", world.now, "Sent", to=[TEAMMATE], bcc=(STRANGER,)),
        "prize": add(STRANGER, "A prize", "Tomato", world.ago(days=3), "Trash"),
        "purged": add(STRANGER, "Old", "Tomato soup", world.ago(days=3), "Recoverable"),
    }


def found(played, mail, query, scope="all"):
    names = {int(handle): name for name, handle in mail.items()}
    return sorted(names[m.number] for m in search(played.episode, primary_mailbox(played.episode), query, scope))


def test_each_search_finds_exactly_its_mail_in_sql_and_in_memory(mail, build):
    played = build()
    scope = Scope.of(played.episode, primary_mailbox(played.episode))
    facts = {name: Facts.of(played.message(mail[name])) for name in ALL.split()}
    expected = {query: sorted(names.split()) for query, names in SEARCHES.items()}

    assert {query: found(played, mail, query) for query in SEARCHES} == expected
    assert {q: sorted(n for n in facts if parse(q, scope).matches(facts[n])) for q in SEARCHES} == expected


def test_a_scope_is_one_folder_of_any_mailbox_that_the_user_may_read(world, mail, build):
    shared = world.add_mailbox(Address("help@corp.test"), Mailbox.Kind.SHARED)
    closed = world.add_mailbox(Address("boss@corp.test"), Mailbox.Kind.SHARED, full_access=False)
    mail["ticket"] = world.add_mail(world.letter(STRANGER, "Soup"), box=shared)
    played = build()

    assert found(played, mail, "", str(int(world.add_folder("Inbox")))) == ["menu"]
    assert found(played, mail, "soup", int(world.add_folder("Inbox", shared))) == ["ticket"]
    assert found(played, mail, "soup") == ["menu", "reply"]
    for scope in (int(world.add_folder("Inbox", closed)), int(world.add_folder("Recoverable")), "x", "9" * 30, 0):
        with pytest.raises(Missing, match="no such folder"):
            found(played, mail, "", scope)


def test_searches_at_the_limits_are_answered_and_past_them_refused(mail, build):
    played = build()
    deepest = "participants:ann received:2024..2025"
    for _ in range(MAX_OUTLOOK_SEARCH_DEPTH):
        deepest = f"soup zebra OR tomato AND NOT ({deepest})"

    assert read(deepest)
    assert found(played, mail, deepest) == ["menu"]
    assert found(played, mail, "NOT " * 400 + "quarterly") == ["report"]
    assert found(played, mail, " OR ".join([*(f"w{n}" for n in range(149)), "quarterly"])) == ["report"]
    with pytest.raises(Refused, match="at most 4 levels of brackets"):
        found(played, mail, "(" * 500 + "quarterly" + ")" * 500)
    with pytest.raises(Refused, match="at most 2,000 characters"):
        found(played, mail, " ".join(f"w{n}" for n in range(5000)))


def test_filters_spell_a_search_that_fills_them_in_again():
    filters = Filters("Ann Lee", "a@b.test", "", '"a b"', "x OR y", date(2025, 1, 1), date(2025, 1, 1), "unread", True)

    query = filters.query_text()

    assert query == (
        'from:(Ann Lee) to:a@b.test subject:"a b" x OR y received>=2025-01-01 received<=2025-01-01 '
        "isread:no hasattachments:yes"
    )
    assert Filters.from_query(query) == filters


@pytest.mark.parametrize("query", ["received<2025-01-01", "received<=2025", "subject:OR", "from:a OR to:b", "(a"])
def test_a_term_that_no_field_can_hold_goes_to_keywords(query):
    assert Filters.from_query(query) == Filters(keywords=query)


def test_a_stray_bracket_stays_in_its_field_and_a_backward_period_is_refused():
    assert Filters(author="a) OR (b", subject="c").query_text() == 'from:("a" "OR" "b") subject:c'
    with pytest.raises(Refused, match="before the start date"):
        Filters(first_day=date(2025, 1, 2), last_day=date(2025, 1, 1)).query_text()
