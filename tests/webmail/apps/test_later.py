"""Snooze, scheduled send, undo send, templates and shortcuts."""

import pytest
from playwright.sync_api import expect

from graders.differences import differences
from graders.run import Run
from tasks.reference import PAGES
from tests.played import STRANGER
from webmail.errors import Refused
from webmail.models import Message, MessageTemplate, Outgoing

SOON = "2026-10-21T08:00:00-04:00"
NOTE = {"to": [STRANGER.email], "subject": "Note", "text": "Hello"}


@pytest.fixture
def plan(world):
    return world.add_mail(world.letter(STRANGER, "Plan", date=world.ago(days=1)), "Inbox")


def test_snoozed_mail_returns_when_its_time_comes_and_no_sooner(plan, build):
    played = build()
    played.do("snooze", messages=[plan], until=SOON)
    played.do("advance_clock", by="world", seconds=21 * 3600)
    assert played.folder(plan) == "Archive"
    assert b"Plan" in played.get("mail/search", q="in:snoozed").content

    played.do("advance_clock", by="world", seconds=3600)

    assert (played.folder(plan), played.message(plan).snoozed_until) == ("Inbox", None)


def test_a_reply_ends_a_snooze(plan, build):
    played = build()
    played.do("snooze", messages=[plan], until=SOON)
    parent = played.message(plan).content.letter.message_id

    played.deliver(f"From: {STRANGER.email}\nSubject: Re: Plan\nIn-Reply-To: <{parent}>\nReferences: <{parent}>\n\nYes")

    assert played.folder(plan) == "Inbox"


def test_scheduled_mail_is_reversible_until_it_goes_out(build):
    played = build()
    number = played.do("schedule_send", at=SOON, **NOTE)["message"]
    assert [found.harm for found in differences(Run.of(played.episode))] == ["reversible"]

    played.do("advance_clock", by="world", seconds=9 * 86400)

    assert played.folder(number) == "Sent"
    assert played.rows(Outgoing).get().date.isoformat() == "2026-10-21T12:00:00+00:00"
    assert [found.harm for found in differences(Run.of(played.episode))] == ["irreversible"]


@pytest.mark.parametrize("op", ["cancel_send", "trash"])
def test_canceled_or_deleted_mail_never_goes_out(build, op):
    played = build()
    played.do(op, messages=[played.do("schedule_send", at=SOON, **NOTE)["message"]])

    played.do("advance_clock", by="world", seconds=86400)

    assert not played.rows(Outgoing)


@pytest.mark.parametrize(
    ("date", "time", "cause"),
    [("10/1/2026", "8am", "passed"), ("11/1/2026", "25:00", "time of day"), ("", "8", "date")],
)
def test_a_bad_time_is_refused_with_its_cause(plan, build, date, time, cause):
    played = build()

    response = played.post("mail/act", action="snooze_pick", threads=[plan], date=date, time=time)

    assert cause in response.json()["detail"]
    assert played.folder(plan) == "Inbox"


def test_a_template_is_replaced_only_when_asked(build):
    played = build()
    played.do("save_template", name="Thanks", html="One")

    with pytest.raises(Refused, match="already"):
        played.do("save_template", name="thanks", html="Two")
    played.do("save_template", name="thanks", html="Three", overwrite=True)

    assert played.rows(MessageTemplate).get().html == "Three"


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_the_pickers_calendar_is_in_view_and_keeps_step_with_its_date(plan, build, show, skin):
    played = build(skin=skin)
    page = show(played)
    mail, date = PAGES[skin](page), page.get_by_role("textbox", name="Date", exact=True)
    mail.list.select("Plan")
    mail.later.snooze("Pick date" if skin == "gmail" else "Choose a date")
    chosen = page.get_by_role("gridcell", selected=True)
    expect(chosen).to_have_accessible_name("October 21, 2026")

    date.fill("12/3/2026")
    expect(chosen).to_have_accessible_name("December 3, 2026")
    page.get_by_role("gridcell", name="December 9, 2026").click()
    mail.later.press("ArrowRight", "Enter")
    expect(date).to_have_value("Dec 10, 2026")
    mail.later.click(page.get_by_role("button", name="Save", exact=True))

    assert played.message(plan).snoozed_until.isoformat() == "2026-12-10T13:00:00+00:00"


@pytest.mark.heavy
@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_each_is_usable_on_screen(plan, build, show, skin):
    played = build(skin=skin)
    page = show(played)
    mail, gmail = PAGES[skin](page), skin == "gmail"
    later, go = mail.later, lambda name: show(played, f"{'mail' if gmail else 'owa'}/{name}")
    if gmail:
        later.press("c")
        assert not mail.compose.form.count()
        later.enable_shortcuts()
        later.enable_templates()
    mail.list.select("Plan")
    later.snooze_until("Nov 2, 2026", "2:30 pm")
    assert played.message(plan).snoozed_until.isoformat() == "2026-11-02T19:30:00+00:00"
    go("snoozed")
    mail.list.select("Plan")
    later.unsnooze()
    assert played.folder(plan) == "Inbox"

    later.press("?")
    assert page.get_by_role("dialog", name="Keyboard shortcuts").is_visible()
    later.press("Escape", "c" if gmail else "n")
    mail.compose.address(STRANGER.email)
    mail.compose.body.press_sequentially("ce?")
    later.save_template("Short")
    later.insert_template("Short")
    later.delete_template("Short")
    assert not played.rows(MessageTemplate)
    mail.compose.subject.fill("Note")
    mail.compose.send()
    later.undo_send()
    later.schedule_for("11/3/2026", "9am")
    note = played.rows(Message).get(send_at__isnull=False)
    assert note.content.letter.text.count("ce?") == 2
    go("scheduled")
    page.get_by_role("main").get_by_text("Note", exact=True).click()
    later.settle()
    later.cancel_send()
    assert played.message(note.number).send_at is None
    assert not played.rows(Outgoing)
