from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tasks.pages.outlook.page import OutlookPage
from tests.played import STRANGER, TEAMMATE
from webmail.models import QuickStep, SearchFolder

UNREAD = {"condition": 0, "condition-0-kind": "unread"}
PIN = {"step": 0, "step-0-kind": "pin"}


@pytest.fixture
def mail(world):
    world.skin = "outlook"
    return [
        world.add_mail(world.letter(STRANGER, "Your receipt")),
        world.add_mail(world.letter(STRANGER, "Old receipt"), "Archive"),
        world.add_mail(world.letter(TEAMMATE, "Lunch")),
    ]


def test_the_filters_form_leads_to_the_search_that_it_spells(world, mail, build):
    played = build()
    archive = int(world.add_folder("Archive"))

    page = played.post("owa/search/filtered", scope=archive, subject="rec", first_day="1/2/2026", status="unread")

    assert parse_qs(urlsplit(page["HX-Push-Url"]).query) == {
        "q": ["subject:rec received>=2026-01-02 isread:no"],
        "scope": [str(archive)],
    }
    assert "Old receipt" in page.text
    assert "Your receipt" not in page.text


@pytest.mark.parametrize(
    ("url", "form", "words"),
    [
        ("owa/search/filtered", {}, "at least one filter"),
        ("owa/search/filtered", {"first_day": "soon"}, "not a date"),
        ("owa/search/filtered", {"first_day": "2/1/2026", "last_day": "1/1/2026"}, "before the start date"),
        ("owa/search/filtered", {"subject": "a", "scope": "x"}, "no such folder"),
        ("owa/search-folders/new", {"name": "A"}, "at least one condition"),
        ("owa/search-folders/new", UNREAD, "Enter a name"),
        ("owa/search-folders/new", UNREAD | {"name": "A", "where": "chosen"}, "at least one folder"),
        (f"owa/search-folders/{'9' * 30}/rename", {"name": "A"}, "no such search folder"),
        ("owa/settings/quick-steps/new", {"name": "A"}, "at least one action"),
        ("owa/settings/quick-steps/new", PIN | {"name": "A", "shortcut": "x"}, "whole number"),
        ("owa/quick-steps/0/run", {}, "no such quick step"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(mail, build, url, form, words):
    played = build()

    reply = played.post(url, **form)

    assert reply.status_code in (400, 404)
    assert words in reply.json()["detail"]
    assert not played.rows(SearchFolder)
    assert not played.rows(QuickStep)


def test_a_search_folder_is_made_from_a_ready_kind_then_renamed_and_deleted(mail, build):
    played = build()
    assert 'name="condition-0-kind" value="unread"' in played.get("owa/search-folders/new", type="Unread mail").text

    made = played.post("owa/search-folders/new", name="<b>New</b>", where="chosen", folders=["Archive"], **UNREAD)
    number = played.rows(SearchFolder).get().number

    assert ("Old receipt" in made.text, "Your receipt" in made.text, "<b>New" in made.text) == (True, False, False)
    assert 'value="Archive" checked' in played.get(f"owa/search-folders/{number}/edit").text
    played.post(f"owa/search-folders/{number}/rename", name="Later")
    assert played.rows(SearchFolder).values_list("name", "folders").get() == ("Later", ["Archive"])
    assert "Lunch" in played.post(f"owa/search-folders/{number}/delete", f"owa/found/{number}").text
    assert not played.rows(SearchFolder)


def test_a_quick_step_is_edited_run_on_the_open_message_and_deleted(mail, build):
    played = build()
    number = played.do("save_quick_step", name="Pin", actions={"pin": True}, shortcut=5)["quick_step"]

    played.post(f"owa/settings/quick-steps/{number}", name="Bin", step=0, **{"step-0-kind": "delete"})
    assert "Select a message" in played.post(f"owa/quick-steps/{number}/run").json()["detail"]
    page = played.post(f"owa/quick-steps/{number}/run", f"owa/mail?id={int(mail[0])}", open=mail[0])

    assert played.rows(QuickStep).values_list("name", "shortcut").get() == ("Bin", None)
    assert (played.folder(mail[0]), played.message(mail[0]).pinned) == ("Trash", False)
    assert page["HX-Push-Url"] == played.url("owa/mail")
    played.post(f"owa/quick-steps/{number}/delete")
    assert not played.rows(QuickStep)


def test_search_search_folders_and_a_quick_steps_shortcut_work_in_the_browser(mail, build, show):
    played = build()
    page = show(played)
    outlook = OutlookPage(page)

    def subjects():
        return sorted(row.subject for row in outlook.list.rows())

    outlook.quick_steps.create("Done", [("Categorize", "Handled"), ("Move to", "Archive/2026")], shortcut=7)
    outlook.list.select("Lunch")
    page.keyboard.press("Control+Shift+Digit7")
    outlook.settle()
    assert (played.folder(mail[2]), played.labels(mail[2])) == ("Archive/2026", ["Handled"])

    outlook.search_folders.create("Receipts", [("Subject includes", "receipt")])
    assert subjects() == ["Old receipt", "Your receipt"]

    outlook.list.search("from:bob rec")
    outlook.search_folders.pick_option(page.get_by_role("search"), "Search scope", "Archive")
    assert subjects() == ["Old receipt"]
    outlook.click(page.get_by_role("button", name="Filters"))
    expect(page.get_by_role("textbox", name="From", exact=True)).to_have_value("bob")
