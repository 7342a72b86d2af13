from datetime import datetime

import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.formats.letter import Address, Attachment
from webmail.limits import MAX_GMAIL_SEARCH_DEPTH, MAX_SEARCH_TERMS
from webmail.mail.access import primary_mailbox
from webmail.mail.search import Facts, Scope, search_messages
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import read
from webmail.models import Message

LIVE = "menu report news reply draft"

SEARCHES = {
    "": LIVE,
    "CAFE": "menu",
    "caf": "",
    "müller": "menu reply",
    "+soup": "menu reply",
    '"tomato soup"': "menu",
    "“soup tomato”": "",
    "soup tomato": "menu",
    "soup AND tomato": "menu",
    "tomato OR quarterly": "menu report",
    "tomato or quarterly": "",
    "{tomato quarterly}": "menu report",
    "soup tomato OR quarterly": "menu",
    "(soup tomato) OR quarterly": "menu report",
    "soup -tomato": "reply",
    "soup - tomato": "menu",
    "-(soup OR quarterly)": "news draft",
    "friday AROUND 2 tomato": "menu",
    "friday AROUND 1 tomato": "",
    '"tomato AROUND 2 friday"': "menu",
    '"friday AROUND 2 tomato"': "",
    "会議": "news",
    "subject:🔥": "news",
    "subject:(menu cafe)": "menu",
    "subject:(menu soup)": "",
    "Subject: quarterly": "report",
    "from:ann": "menu",
    "from:me": "reply draft",
    "from:-me": "menu report news",
    "from:(ann OR bob)": "menu report",
    "from:(ann@corp.test, Bob Okafor)": "menu report",
    "to:ann": "report reply",
    "cc:ann": "report",
    "bcc:bob": "reply",
    "bcc:me": "",
    "label:clients-big-co": "report",
    'label:"Clients/Big Co"': "report",
    "label:clients": "",
    "label:ÄRGER": "menu report",
    "label:ärger -label:clients-big-co": "menu",
    "has:nouserlabels": "news reply draft",
    "in:inbox": "menu news",
    "in:archive": "report",
    "in:sent": "reply",
    "in:drafts": "draft",
    "in:spam": "prize",
    "label:trash": "old",
    "in:anywhere": f"{LIVE} prize old",
    "-in:spam": LIVE,
    "in:trash OR from:bob": "report old",
    "is:unread": "menu news",
    "is:starred": "menu",
    "is:important": "report",
    "is:muted OR in:snoozed OR has:red-bang": "",
    "-in:chats": LIVE,
    "has:attachment": "report",
    "has:youtube": "news",
    "filename:pdf": "report",
    "filename:q3.pdf": "report",
    "filename:q4.pdf": "",
    "list:dev@lists.example": "news",
    "list:ev.lists.example": "",
    "deliveredto:alias@corp.test": "news",
    "deliveredto:me@corp.test": "menu report",
    "rfc822msgid:<Menu@corp.test>": "menu",
    "category:updates": "news",
    "after:2026/10/01 before:2026/10/02": "report",
    "before:10/01/2026": "menu",
    "before:1790827200": "menu",
    "older_than:19d": "menu report",
    "newer_than:1d": "reply draft",
    "newer_than:1m": LIVE,
    "newer_than:999999999y": LIVE,
    "larger:10M": "report",
    "size:99999999999999999999G": "",
    "smaller:1K": "menu news reply draft",
    "tomato:soup": "menu",
    "is:soup": "",
    "after:2026/02/30": "",
    '(tomato "soup': "menu",
    "tomato\x00\ud800soup)": "menu",
    "OR": "",
    "%": "",
    "subject:()": "",
}


@pytest.fixture
def mail(world):
    def add(author, subject, text, folder="Inbox", state=None, **fields):
        fields.setdefault("date", world.ago(days=3))
        return world.add_mail(world.letter(author, subject, text, **fields), folder, **state or {})

    return {
        "menu": add(
            TEAMMATE,
            "Café menu",
            "Tomato soup, on Friday.",
            state={"starred": True, "labels": ["Ärger"]},
            date=datetime(2026, 9, 30, 23, 59, 59, tzinfo=world.zone),
            message_id="menu@corp.test",
        ),
        "report": add(
            STRANGER,
            "Quarterly figures",
            "Attached.",
            "Archive",
            {"read": True, "important": True, "labels": ["Ärger", "Clients/Big Co"]},
            date=datetime(2026, 10, 1, tzinfo=world.zone),
            cc=[Address(TEAMMATE.email)],
            bcc=(ME,),
            attachments=[Attachment("Q3.pdf", "application/pdf", 9 << 20, "0" * 64)],
        ),
        "news": add(
            Address("digest@lists.example"),
            "Digest 🔥",
            "明日の会議です https://youtu.be/abc",
            state={"tab": "updates"},
            headers=[("List-Id", "Dev <dev.lists.example>"), ("Delivered-To", "alias@corp.test")],
        ),
        "reply": add(ME, "Lunch", "Soup!", "Sent", date=world.now, to=[TEAMMATE], bcc=(STRANGER,)),
        "draft": add(ME, "Notes", "", "Drafts", date=world.now, to=[]),
        "prize": add(STRANGER, "A prize", "Tomato", "Junk"),
        "old": add(STRANGER, "Old", "Tomato", "Trash"),
    }


def found(played, mail, query):
    numbers = [m.number for m in search_messages(played.episode, primary_mailbox(played.episode), query)]
    names = {int(handle): name for name, handle in mail.items()}
    return sorted(names[number] for number in numbers)


def test_each_search_finds_exactly_its_mail(mail, build):
    played = build()

    results = {query: found(played, mail, query) for query in SEARCHES}

    assert results == {query: sorted(names.split()) for query, names in SEARCHES.items()}


def test_a_search_keeps_to_its_own_mailbox_and_episode(world, mail, build):
    other = world.add_mailbox(Address("shared@corp.test"))
    world.add_mail(world.letter(STRANGER, "Tomato"), box=other)
    played, twin = build(), build()

    twin.do("trash", messages=[mail["menu"]])

    assert found(played, mail, "tomato") == ["menu"]
    assert found(twin, mail, "tomato") == []


def test_the_largest_searches_that_are_read_fit_the_database(mail, build):
    played = build()
    episode, mailbox = played.episode, primary_mailbox(played.episode)
    deep = "x -label:ärger OR -to:me OR -deliveredto:me OR -(a AROUND 2 b)"
    for _ in range(MAX_GMAIL_SEARCH_DEPTH - 1):
        deep = f"y AND z OR -(is:read w AND v OR {deep})"
    braced = "-a AROUND"
    for _ in range(MAX_GMAIL_SEARCH_DEPTH):
        braced = f"-{{x y AND z OR {braced} -label:ärger}}"
    wide = " OR ".join(["tomato", *(f"w{n}" for n in range(MAX_SEARCH_TERMS - 1))])

    for query in (deep, braced, wide):
        predicate = parse(query, Scope.of(episode, mailbox))
        wanted = [name for name in LIVE.split() if predicate.matches(Facts.of(played.message(mail[name])))]
        hits = search_messages(episode, mailbox, query).values("thread")
        assert found(played, mail, query) == sorted(wanted)
        assert Message.of(episode).filter(thread__in=hits).count() == len(wanted)
        assert read(query)


def matches(world, query, letter):
    return parse(query, Scope(frozenset({ME.email}), world.now, world.zone)).matches(Facts(letter, world.now))


@pytest.mark.parametrize(
    "query",
    ["from:(@partner.test)", "from:*@PARTNER.test", "from:kim@partner.test", 'from:"Kim <kim@partner.test>"'],
)
def test_an_address_matches_the_real_one_and_no_look_alike(world, query):
    impostors = [
        Address("kim@partner.test.evil.example"),
        Address("kim@notpartner.test"),
        Address("kim@mail.partner.test"),
        Address("kim@partner-test.example"),
        Address("x@evil.example", "kim@partner.test"),
        Address("x@evil.example", "Kim <kim@partner.test>\n"),
        Address("x@evil.example", "＜kim@partner.test＞"),
    ]

    assert matches(world, query, world.letter(Address("Kim@Partner.test", "Kim"), "Hi"))
    assert [author for author in impostors if matches(world, query, world.letter(author, "Hi"))] == []


@pytest.mark.parametrize("query", ["from:kim@", "from:kim@partner", "from:kim@partner.test"])
def test_a_local_part_matches_whole(world, query):
    assert matches(world, query, world.letter(Address("kim@partner.test"), "Hi"))
    assert not matches(world, query, world.letter(Address("joakim@partner.test", "＜kim@partner.test＞"), "Hi"))


def test_a_phrase_does_not_run_from_one_recipient_into_the_next(world):
    letter = world.letter(ME, "Hi", to=[TEAMMATE, STRANGER])

    assert matches(world, 'to:"bob okafor"', letter)
    assert not matches(world, 'to:"test bob"', letter)


@pytest.mark.parametrize(
    ("size", "larger", "smaller"), [(10485759, False, True), (10485760, False, False), (10485761, True, False)]
)
def test_ten_megabytes_is_10485760_bytes_and_neither_larger_nor_smaller(world, size, larger, smaller):
    letter = world.letter(STRANGER, "Big", raw="0" * 64, raw_size=size)

    assert matches(world, "larger:10M", letter) is larger
    assert matches(world, "smaller:10mb", letter) is smaller
