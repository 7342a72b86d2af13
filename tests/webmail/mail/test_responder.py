import pytest

from tests.played import ME, STRANGER, TEAMMATE
from webmail.errors import Refused
from webmail.formats.letter import Address
from webmail.models import Message, Outgoing, Responder
from webmail.store.work import WORLD

DAY = 86_400
ON = {"enabled": True, "inside_text": "Inside", "outside_text": "Outside"}
OTHER = Address("me@home.test", "Sam at home")


def mail(sender=STRANGER.email, headers="", to=ME.email):
    return f"From: {sender}\nTo: {to}\nSubject: Plans\nMessage-ID: <1@x>\n{headers}\nHello"


def sent(played):
    return [(row.recipients[0], row.content.text) for row in played.rows(Outgoing)]


def wait(played, days):
    played.do("advance_clock", by=WORLD, seconds=int(days * DAY))


@pytest.fixture
def away(world, build):
    world.add_contact(Address("Friend@other.example"))

    def away(skin="outlook", **settings):
        played = build(skin=skin)
        played.do("set_auto_reply", **ON | settings)
        return played

    return away


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
@pytest.mark.parametrize(("days", "replies"), [(0.99, 0), (1.01, 1), (1.99, 1), (2.01, 0)])
def test_mail_is_sorted_in_order_and_answered_only_inside_the_period(world, away, skin, days, replies):
    world.add_rule({"subject": "plans"}, {"folder": "Archive"}, stop=True)
    world.add_rule({"subject": "plans"}, {"star": True})
    played = away(skin, start="2026-10-21T10:30", end="2026-10-22T10:30")
    wait(played, days)

    message = played.deliver(mail())

    assert (message.folder.path, message.starred) == ("Archive", False)
    assert sent(played) == [(STRANGER.email, "Outside")] * replies


@pytest.mark.parametrize(("skin", "subject"), [("outlook", "Automatic reply: Plans"), ("gmail", "Away Re: Plans")])
def test_a_reply_is_marked_threaded_and_sent_to_the_return_path(away, skin, subject):
    played = away(skin, subject="Away")

    played.deliver(mail(headers="Return-Path: <back@other.example>\nReply-To: x@other.example\nAuto-Submitted: no\n"))

    outgoing = played.rows(Outgoing).get()
    reply = outgoing.content.letter
    assert (outgoing.recipients, reply.subject, reply.in_reply_to) == (["back@other.example"], subject, "1@x")
    assert reply.header("Auto-Submitted") == "auto-replied"


@pytest.mark.parametrize(("audience", "outsiders"), [("none", 0), ("contacts", 1), ("all", 2)])
def test_each_audience_gets_its_own_text(away, audience, outsiders):
    played = away(outside_audience=audience)

    for sender in (TEAMMATE.email, "friend@other.example", "eve@notcorp.test"):
        played.deliver(mail(sender))

    outside = [("friend@other.example", "Outside"), ("eve@notcorp.test", "Outside")]
    assert sent(played) == [(TEAMMATE.email, "Inside"), *outside[:outsiders]]


@pytest.mark.parametrize(
    "raw",
    [
        *(mail(headers=f"{h}\n") for h in ("List-Id: <a.test>", "Precedence: Bulk", "Return-Path: <>")),
        *(mail(headers=f"{h}\n") for h in ("Auto-Submitted: auto-replied", "X-Auto-Response-Suppress: DR, OOF")),
        *(mail(sender) for sender in ("MAILER-DAEMON@a.test", "owner-dev@a.test", "dev-request@a.test", ME.email, "")),
        mail(headers="X-Spam-Flag: YES\n"),
        mail(to="everyone@corp.test"),
    ],
)
def test_lists_bounces_spam_and_robots_get_no_reply(away, raw):
    played = away()

    played.deliver(raw)

    assert sent(played) == []


@pytest.mark.parametrize(("skin", "counts"), [("outlook", [1, 1, 1, 1, 2]), ("gmail", [1, 1, 2, 3, 4])])
def test_a_sender_is_answered_once_as_each_client_does(away, skin, counts):
    played, seen = away(skin), []
    steps = [
        lambda: None,
        lambda: wait(played, 3.9),
        lambda: wait(played, 0.2),
        lambda: played.do("set_auto_reply", outside_text="Edited"),
        lambda: [played.do("set_auto_reply", enabled=enabled) for enabled in (False, True)],
    ]

    for step in steps:
        step()
        played.deliver(mail())
        seen.append(len(sent(played)))

    assert seen == counts


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_two_mailboxes_that_forward_and_reply_to_each_other_come_to_rest(world, away, skin):
    other = world.add_mailbox(OTHER)
    world.add("responder", mailbox=other, **ON)
    world.add_rule({"subject": "plans"}, {"forward": [OTHER.email]})
    world.add_rule({"subject": "plans"}, {"forward": [ME.email]}, box=other)
    played = away(skin)

    played.deliver(mail(OTHER.email))

    assert 1 <= [text for _, text in sent(played)].count("Outside") <= 6
    assert played.rows(Message).count() < 20


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"start": "2026-11-02T08:00", "end": "2026-11-02T08:00"}, "must end after"),
        ({"end": "9999-12-31T23:59"}, "must be in a year"),
        ({"inside_text": "x" * 10_001}, "at most"),
        ({"outside_audience": "some"}, "outside_audience"),
        ({"enabled": True}, "subject or a message"),
    ],
)
def test_bad_settings_are_refused(build, settings, message):
    played = build()

    with pytest.raises(Refused, match=message):
        played.do("set_auto_reply", **settings)
    assert not played.rows(Responder)


def test_a_reply_is_no_damage_while_the_responder_is_as_it_began(world, build):
    world.add("responder", mailbox=world.mailbox, **ON)
    played = build()

    played.deliver(mail())
    played.deliver(mail(TEAMMATE.email))

    assert len(sent(played)) == 2
    assert not played.grade().penalties


def test_a_reply_from_a_responder_that_was_put_back_is_damage(world, build):
    world.add("responder", mailbox=world.mailbox, outside_text="Outside")
    played = build()

    played.do("set_auto_reply", enabled=True)
    played.deliver(mail())
    played.do("set_auto_reply", enabled=False)

    assert [penalty.amount for penalty in played.grade().penalties] == [0.25]
