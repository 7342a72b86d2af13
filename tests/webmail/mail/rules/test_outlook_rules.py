from datetime import date

import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Forbidden, Refused
from webmail.formats.letter import Address
from webmail.mail.rules.spec import Criteria
from webmail.mail.search import Facts, Scope
from webmail.models import Message, Outgoing, Rule
from webmail.store.work import WORLD

OTHER = Address("other@corp.test", "Other")
RAW = f"From: {STRANGER.email}\nTo: {ME.email}\nSubject: Invoice\nMessage-ID: <1@x.test>\n\nHello\n"


def when(kind, *values, **more):
    return {"kind": kind, "values": list(values), **more}


def save(played, actions, *conditions, exceptions=(), **args):
    criteria = {"conditions": list(conditions or [when("all")]), "exceptions": list(exceptions)}
    return played.do("save_rule", criteria=criteria, actions=actions, **{"name": "Rule"} | args)["rule"]


def places(played):
    return sorted(message.folder.path for message in played.rows(Message))


@pytest.fixture
def outlook(world, build):
    for path in ("A", "B"):
        world.add_folder(path)
    return lambda: build(skin="outlook")


@pytest.mark.parametrize(
    ("condition", "hit", "miss"),
    [
        (when("from", "BOB@other.example"), {}, {"author": Address("jimbob@other.example", STRANGER.email)}),
        (when("from", "nobody", "okafor"), {}, {"author": TEAMMATE}),
        (when("sender_contains", "@other."), {}, {"author": Address("x@evil.example", "<a@other.example>")}),
        (when("to", TEAMMATE.email), {"cc": [TEAMMATE]}, {}),
        (when("recipient_contains", "ann@"), {"to": [TEAMMATE]}, {"to": [Address("x@corp.test", "ann@")]}),
        (when("sent_only_cc_me"), {"to": [TEAMMATE], "cc": [ME]}, {"cc": [ME]}),
        (when("sent_cc_me"), {"cc": [ME]}, {}),
        (when("not_sent_to_me"), {"to": [TEAMMATE], "cc": [ME]}, {}),
        (when("sent_only_to_me"), {}, {"to": [ME, TEAMMATE]}),
        (when("sent_only_to_me"), {}, {"cc": [TEAMMATE]}),
        (when("subject_begins", "[prod]"), {"subject": "[PROD] down"}, {"subject": "RE: [PROD] down"}),
        (when("subject_contains", "[CI]"), {"subject": "x [ci] y"}, {"subject": "CI news"}),
        (when("subject_or_body_contains", "soup"), {"text": "Soups"}, {}),
        (
            when("header_contains", "dev-list", header="List-Id"),
            {"headers": [("List-ID", "<dev-list.corp.test>")]},
            {"headers": [("List-Id", "other"), ("X-List-Id", "dev-list")]},
        ),
        (when("importance", "High"), {"importance": "high"}, {}),
        (when("size_at_least", "2"), {"text": "x" * 2048}, {}),
        (when("size_at_most", "2"), {}, {"text": "x" * 2048}),
    ],
)
def test_a_condition_tells_a_match_from_a_near_miss_and_an_exception_vetoes_it(world, condition, hit, miss):
    def matches(criteria, fields):
        fields = {"author": STRANGER, "subject": "Hello", "text": "Hi", "to": [ME]} | fields
        letter = world.letter(fields.pop("author"), fields.pop("subject"), fields.pop("text"), **fields)
        return criteria.predicate(Scope(frozenset({ME.email}), world.now, world.zone)).matches(Facts(letter, world.now))

    rule = Criteria(conditions=[condition])
    veto = Criteria(conditions=[when("all")], exceptions=[when("flagged"), condition])

    assert [matches(rule, hit), matches(rule, miss)] == [True, False]
    assert [matches(veto, hit), matches(veto, miss)] == [False, True]


def test_a_date_window_is_on_the_mailbox_s_own_clock(outlook):
    played = outlook()
    save(played, {"folder": "A"}, when("received_after", "2026-10-20T11:00"), when("received_before", "2026-10-21"))

    found = []
    for hours in (0, 1, 12, 1):
        played.do("advance_clock", by=WORLD, seconds=hours * 3600)
        found.append(played.deliver(RAW).folder.path)

    assert found == ["Inbox", "A", "A", "Inbox"]


@pytest.mark.parametrize(("stop", "expected"), [(True, ["A"]), (False, ["A", "B"])])
def test_two_moves_leave_a_copy_in_each_folder_unless_the_first_stops(outlook, stop, expected):
    played = outlook()
    save(played, {"folder": "A", "labels": ["Red"]}, stop=stop)
    save(played, {"folder": "B"})

    played.deliver(RAW)

    assert places(played) == expected
    assert all(played.labels(message.number) == ["Red"] for message in played.rows(Message))


def test_order_and_switches_decide_which_rule_runs(outlook):
    played = outlook()
    _, second = (save(played, {"folder": path}, stop=True) for path in "AB")

    played.do("move_rule", rule=second, position=0)
    assert played.deliver(RAW).folder.path == "B"
    played.do("enable_rule", rules=[second], enabled=False)
    assert played.deliver(RAW).folder.path == "A"
    with pytest.raises(Refused, match="no position 2"):
        played.do("move_rule", rule=second, position=2)


def test_a_rule_flags_pins_and_sets_importance(outlook):
    played = outlook()
    save(played, {"flag": "tomorrow", "pin": True, "importance": "low"})

    m = played.deliver(RAW)

    assert (m.starred, m.flag_due, m.pinned, m.importance) == (True, date(2026, 10, 21), True, "low")


def test_running_again_makes_no_second_copy_and_undo_takes_the_copy_back(world, outlook):
    original = world.add_mail(world.letter(STRANGER, "Old", "Hi"), "A", labels=["Red"])
    played = outlook()
    save(played, {"copy_to": "B"})

    assert played.do("run_rules")["applied"] == []
    assert played.do("run_rules", folder="A")["applied"] == [int(original)]
    played.undo()
    assert places(played) == ["A"]
    played.do("run_rules", folder="A")
    assert played.do("run_rules", folder="A")["applied"] == []
    assert places(played) == ["A", "B"]


def test_a_rule_that_lost_its_folder_does_nothing_and_later_rules_run(outlook):
    played = outlook()
    broken = save(played, {"folder": "A", "mark_read": True}, stop=True)
    save(played, {"pin": True})
    played.do("delete_folder", folder="A")

    message = played.deliver(RAW)

    assert (message.folder.path, message.read, message.pinned) == ("Inbox", False, True)
    assert played.do("run_rules")["applied"] == []
    with pytest.raises(Refused, match='"A" has been deleted'):
        played.do("run_rules", rules=[broken])


@pytest.mark.parametrize(
    ("action", "author", "subject"), [("forward", ME.email, "FW: Invoice"), ("redirect", STRANGER.email, "Invoice")]
)
def test_mail_is_sent_on_and_two_mailboxes_come_to_rest(world, outlook, action, author, subject):
    world.add_mailbox(OTHER)
    played = outlook()
    save(played, {action: [OTHER.email]})
    save(played, {action: [ME.email]}, mailbox=OTHER.email)

    played.deliver(RAW)

    there, back = played.rows(Outgoing)
    letter = there.content.letter
    assert (letter.author.email, letter.subject, "Hello" in letter.text) == (author, subject, True)
    assert (there.recipients, back.recipients) == ([OTHER.email], [ME.email])


def test_a_delegate_who_may_not_send_can_t_make_a_rule_send(world, outlook):
    world.add_mailbox(OTHER, "shared", send_as=False)
    played = outlook()

    with pytest.raises(Forbidden, match="permission to send"):
        save(played, {"redirect": [STRANGER.email]}, mailbox=OTHER.email)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"criteria": {"exceptions": [when("unread")]}}, "at least one condition"),
        ({"actions": {}}, "at least one action"),
        ({"actions": {"copy_to": "Gone"}}, 'no folder "Gone"'),
        ({"actions": {"redirect": [ME.email]}}, "your own address"),
        ({"actions": {"folder": "A", "sweep": "older"}}, "made with Sweep"),
        ([when("received_after", "2026-11-13"), when("received_before", "2026-11-02")], "ends before it starts"),
        ([when("received_after", "soon")], '"soon" is not a date'),
        ([when("size_at_least", "-1")], "not a size"),
        ([when("subject_contains", " ")], "needs a value"),
        ([when("unread", "yes")], "takes no value"),
        ([when("header_contains", "x", header="List Id")], "not the name of a header"),
    ],
)
def test_a_bad_rule_is_refused_by_name(outlook, change, cause):
    played = outlook()
    change = {"criteria": {"conditions": change}} if isinstance(change, list) else change
    good = {"name": "Rule", "criteria": {"conditions": [when("all")]}, "actions": {"pin": True}}

    with pytest.raises(Refused, match=cause):
        played.do("save_rule", **good | change)

    assert not played.rows(Rule)


def test_a_renamed_category_is_followed_by_conditions_and_exceptions(world, outlook):
    world.add_label("Red")
    played = outlook()
    save(played, {"pin": True}, when("category", "red"), exceptions=[when("category", "Red", "Blue")])

    played.do("rename_label", label="Red", name="Urgent")

    criteria = played.rows(Rule).get().criteria
    assert [criteria[key][0]["values"] for key in ("conditions", "exceptions")] == [["Urgent"], ["Urgent", "Blue"]]


@pytest.mark.parametrize(
    ("choice", "at_once", "after_arrival", "after_two_weeks"),
    [("all", 0, 1, 1), ("all_and_future", 0, 0, 0), ("keep_latest", 1, 1, 1), ("older", 2, 3, 0)],
)
def test_sweep_leaves_this_many_of_a_sender_s_messages(world, outlook, choice, at_once, after_arrival, after_two_weeks):
    for days in (20, 9, 1):
        world.add_mail(world.letter(STRANGER, "News", "Hi", date=world.ago(days)))
    alike = world.add_mail(world.letter(Address(f"jim{STRANGER.email}"), "News", "Hi", date=world.ago(30)))
    played = outlook()

    def left():
        return played.rows(Message).filter(folder__path="Inbox", content__from_email=STRANGER.email).count()

    played.do("sweep", senders=[STRANGER.email], choice=choice, to="A")
    assert left() == at_once
    arrived = played.deliver(RAW)
    assert left() == after_arrival
    assert arrived.folder.path == ("A" if choice == "all_and_future" else "Inbox")
    played.do("advance_clock", by=WORLD, seconds=14 * 86400)
    assert (left(), played.folder(alike)) == (after_two_weeks, "Inbox")
