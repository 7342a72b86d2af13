import pytest

from tests.filter_files import gmail_xml, thunderbird_dat, thunderbird_rule
from tests.played import ME, STRANGER
from webmail.errors import Refused
from webmail.formats.items import Imported
from webmail.mail.rules.importing import import_filters, rehearse, store_filters
from webmail.mail.state import dump_state
from webmail.models import Folder, ForwardingAddress, Label, Outgoing, Rule
from webmail.store.work import WORLD

BOB = {"from": STRANGER.email}
LISTS = "Move to folder=imap://me@imap.corp.test/Lists/Dev"


def take(played, text):
    return import_filters(played.episode, text.encode(), by=WORLD)


def arrive(played, body="Hello", **headers):
    given = {"From": f"{STRANGER.name} <{STRANGER.email}>", "To": ME.email, "Subject": "Weekly report"} | headers
    lines = "".join(f"{name.replace('_', '-')}: {value}\n" for name, value in given.items())
    return played.deliver(f"{lines}\n{body}\n").number


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_a_gmail_filter_acts_on_arriving_mail(build, skin):
    played = build(skin=skin)
    does = {"label": "Work/Bob", "shouldArchive": "true", "shouldStar": "true", "forwardTo": "pa@other.example"}

    result = take(played, gmail_xml(BOB | {"doesNotHaveTheWord": "lunch", "sizeOperator": "s_sl"} | does))
    hit, miss = arrive(played), arrive(played, "Lunch?")

    assert result == Imported(1)
    assert (played.folder(hit), played.labels(hit), played.message(hit).starred) == ("Archive", ["Work/Bob"], True)
    assert (played.folder(miss), played.labels(miss)) == ("Inbox", [])
    assert [sent.content.letter.author.email for sent in played.rows(Outgoing)] == [STRANGER.email]
    assert played.rows(ForwardingAddress).count() == (skin == "gmail")


def test_names_and_keywords_are_read_in_any_letter_case(build):
    played = build()
    size = {"Size": "1.5", "SIZEOPERATOR": "S_SS", "sizeunit": "S_SKB"}

    take(played, gmail_xml({"FROM": " a@b.test ", "ShouldTrash": "TRUE", "shouldStar": "False", "to": ""} | size))

    rule = played.rows(Rule).get()
    assert rule.criteria == {"from": "a@b.test", "size": 1536, "size_comparison": "smaller"}
    assert rule.actions == {"folder": "Trash"}


def test_a_filter_can_look_at_reply_to(build):
    played = build()

    take(played, gmail_xml({"hasTheWord": "replyto:desk@other.example", "label": "Desk"}))

    assert played.labels(arrive(played, Reply_To="desk@other.example")) == ["Desk"]
    assert played.labels(arrive(played, Reply_To="helpdesk@other.example")) == []


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"hasColour": "red"}, 'unknown property "hasColour"'),
        ({"FROM": "ann@corp.test"}, "more than once"),
        ({"hasAttachment": "perhaps"}, '"perhaps"'),
        ({"size": "1,5", "sizeOperator": "s_sl", "sizeUnit": "s_smb"}, 'size "1,5"'),
        ({"size": "5"}, "sizeUnit"),
        ({"hasTheWord": '-subject:"open'}, "stray"),
        ({"hasTheWord": "-is:encrypted"}, "is:encrypted"),
        ({"doesNotHaveTheWord": "a category:purchases OR b"}, "category:purchases"),
        ({"doesNotHaveTheWord": "from:*@*.corp.test"}, "*@*.corp.test"),
        ({"doesNotHaveTheWord": "$$$"}, "No mail"),
        ({"cannedResponse": "tag:1"}, "template"),
        ({"forwardTo": ME.email}, "your own address"),
        ({"from": ""}, "criterion"),
    ],
)
def test_a_gmail_filter_that_cannot_be_honoured_is_listed_and_leaves_nothing(build, more, cause):
    played = build()

    result = take(played, gmail_xml({"to": "me", "label": "Good"}, BOB | {"label": "Bad"} | more))

    assert (result.imported, [each.where for each in result.skipped]) == (1, ["Filter 2"])
    assert cause in result.skipped[0].reason
    assert [label.name for label in played.rows(Label)] == ["Good"]


@pytest.mark.parametrize(
    ("condition", "hit", "miss"),
    [
        ("AND (from,ends with,@other.example)", {}, {"From": "bob@other.example.org"}),
        ("AND (from,is,bob okafor)", {}, {"From": "Jim Bob Okafor <jim@other.example>"}),
        ("AND (from,begins with,bob@)", {}, {"From": "jimbob@other.example"}),
        ("AND (from,contains,bob@other.example)", {"From": "jimbob@other.example"}, {"From": "ann@other.example"}),
        ("AND (to,contains,ann@)", {"To": "ann@corp.test"}, {"Cc": "ann@corp.test"}),
        ("AND (to or cc,isn't,ann@corp.test)", {"Cc": "joann@corp.test"}, {"Cc": "x@corp.test, ann@corp.test"}),
        ("AND (subject,is,weekly REPORT)", {}, {"Subject": "Re: Weekly report"}),
        ("AND (subject,ends with,report) AND (body,doesn't contain,draft)", {}, {"body": "Drafted"}),
        ('AND ("List-Id",contains,dev)', {"List_Id": "<dev.corp.test>"}, {"X_List_Id": "dev"}),
        ("OR (subject,contains,x) OR (subject,contains,z) OR (body,contains,soup)", {"body": "Soup"}, {}),
        ("OR (subject,contains,x) OR (from,doesn't contain,bob)", {"From": "ann@corp.test"}, {}),
        ("AND (size,is greater than,2)", {"body": "x" * 3100}, {"body": "x" * 2100}),
        ("AND (size,is less than,2) AND (has attachment status,isn't,true)", {}, {"body": "x" * 2100}),
        ("AND (priority,is higher than,Normal) AND (date,is after,19-Oct-2026)", {"Importance": "high"}, {}),
    ],
)
def test_a_thunderbird_condition_picks_the_same_mail(build, condition, hit, miss):
    played = build()

    assert take(played, thunderbird_dat(thunderbird_rule(condition))) == Imported(1)
    assert [played.labels(arrive(played, **each)) for each in (hit, miss)] == [["hit"], []]


@pytest.mark.parametrize(
    ("skin", "folder", "labels"), [("outlook", "Lists/Dev", ["To Do"]), ("gmail", "Archive", ["Lists/Dev", "To Do"])]
)
def test_mail_that_thunderbird_moves_reaches_no_later_filter(build, skin, folder, labels):
    played = build(skin=skin)
    keep = thunderbird_rule("AND (subject,contains,keep)", "Stop execution")
    move = thunderbird_rule("AND (from,contains,bob)", LISTS, "AddTag=$label4", "Mark flagged")

    take(played, thunderbird_dat(keep, move, thunderbird_rule("ALL", "Delete")))
    moved = arrive(played)

    assert (played.folder(moved), played.labels(moved), played.message(moved).starred) == (folder, labels, True)
    assert played.folder(arrive(played, Subject="Keep")) == "Inbox"
    assert played.folder(arrive(played, From="ann@corp.test")) == "Trash"


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (thunderbird_rule("AND (subject,contains,a) AND (age in days,is greater than,3)", LISTS), "age in days"),
        (thunderbird_rule("AND (subject,contains, ad )"), "space"),
        (thunderbird_rule("AND (subject,contains,)"), "needs a value"),
        (thunderbird_rule("AND (subject,contains,a) AND (body,cont"), "can't be read"),
        (thunderbird_rule(""), "can't be read"),
        (thunderbird_rule("AND (date,is before,01/02/2026)"), "01-Oct-2026"),
        (thunderbird_rule("AND (subject,is,a) OR (subject,is,b)"), "mixes"),
        (thunderbird_rule("ALL", LISTS, "Reply=imap://x/Templates"), 'no action "reply'),
        (thunderbird_rule("ALL", LISTS, f"Forward={ME.email}"), "your own address"),
        (thunderbird_rule("ALL", type=64), "after sending"),
        (thunderbird_rule("ALL", enabled="nein"), "Line 4"),
        (thunderbird_rule("ALL").partition("condition")[0], "no condition"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_thunderbird_filter_that_cannot_be_honoured_is_listed_and_leaves_nothing(build, rule, cause):
    played = build(skin="outlook")

    (skipped,) = take(played, thunderbird_dat(rule)).skipped

    assert skipped.where == 'Line 3, "Rule"' and cause in skipped.reason
    assert not played.rows(Rule) and not played.rows(Folder).filter(path__startswith="Lists")


def test_a_filter_behind_a_lost_one_that_stops_is_added_turned_off(build):
    played = build(skin="outlook")
    friends = thunderbird_rule("AND (from,is in ab,jsaddrbook://abook.sqlite)", "Stop execution", name="Friends")

    result = take(played, thunderbird_dat(friends, thunderbird_rule("ALL", "Delete")))

    assert result.imported == 1 and 'turned off: without "Friends"' in result.skipped[1].reason
    assert played.folder(arrive(played)) == "Inbox"


@pytest.mark.parametrize("idle", [{"enabled": "no"}, {"type": 16}])
def test_a_filter_that_does_not_run_on_new_mail_is_added_turned_off(build, idle):
    played = build()

    assert take(played, thunderbird_dat(thunderbird_rule("ALL", **idle))) == Imported(1)
    assert played.labels(arrive(played)) == []


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
@pytest.mark.parametrize(
    "text",
    [gmail_xml(BOB | {"label": "bob"}), thunderbird_dat(thunderbird_rule("OR (to,is,a) OR (cc,is,b)", LISTS))],
    ids=["xml", "dat"],
)
def test_importing_twice_adds_nothing(world, build, skin, text):
    played = build(skin=skin)
    played.do("create_label", name="BOB")
    take(played, text)
    before = dump_state(played.episode)

    assert take(played, text) == Imported(0, 1)
    assert dump_state(played.episode) == before


def test_a_rehearsal_keeps_nothing_and_an_import_can_be_undone(build):
    played = build()
    blob = store_filters(gmail_xml(BOB | {"label": "A"}, {"to": "me", "label": "B"}).encode())

    assert [len(fate.rules) for fate in rehearse(played.episode, blob, by="page", mailbox=ME.email)] == [1, 1]
    played.do("import_rules", blob=blob, only=[2])
    assert [label.name for label in played.rows(Label)] == ["B"]
    played.do("undo", step=played.episode.step)
    assert not played.rows(Rule) and not played.rows(Label)


@pytest.mark.parametrize(
    ("text", "cause"), [(gmail_xml(), "no filters"), (gmail_xml(*[BOB] * 1001), "at most 1,000")], ids=["none", "many"]
)
def test_a_file_with_no_filters_or_too_many_is_refused(build, text, cause):
    with pytest.raises(Refused, match=cause):
        take(build(), text)
