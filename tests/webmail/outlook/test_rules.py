from html import unescape

import pytest

from tasks.pages.outlook.page import OutlookPage
from tests.played import STRANGER
from webmail.formats.letter import Address
from webmail.models import Rule

LIST = "owa/settings/rules"
FORM = {
    "name": "<b>Bills</b>",
    "condition": ["0"],
    "condition-0-kind": "from",
    "condition-0-value": [f"Okafor, Bob <{STRANGER.email}>; a@x.test, Bea <b@x.test>", ""],
    "action": ["0"],
    "action-0-kind": "move",
    "action-0-value": "Bills",
}


@pytest.fixture
def played(world, build):
    world.add_folder("Bills")
    world.add_mailbox(Address("boss@corp.test"), "shared", full_access=False)
    mail = world.add_mail(world.letter(STRANGER, "[CI] Build failed", "Hi"))
    played = build(skin="outlook")
    played.mail = mail
    return played


def test_a_saved_rule_is_listed_as_a_sentence_and_as_broken_once_its_folder_goes(played):
    page = played.post("owa/rules/save", **FORM, stop="on").text

    assert "<b>Bills</b>" not in page
    assert (
        f"If the message was received from '{STRANGER.email}' or 'a@x.test' or 'b@x.test', "
        "move the message to 'Bills' and stop processing more rules."
    ) in unescape(page)
    played.do("delete_folder", folder="Bills")
    assert "the folder 'Bills' has been deleted" in played.get(LIST).text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": ""}, "needs a name"),
        ({"action-0-kind": ""}, "at least one action"),
        ({"action-0-value": ""}, "needs a folder"),
        ({"action-0-value": "/"}, "select Create"),
        ({"action-0-value": "Gone"}, 'no folder "Gone"'),
        ({"action": ["0", "1"], "action-1-kind": "delete"}, "conflicts"),
        ({"condition-0-kind": "mood"}, 'no condition "mood"'),
        ({"condition-0-kind": "received_after", "condition-0-value": "2/30/2026"}, "not a day"),
        ({"condition": ["x"]}, "whole number"),
        ({"mailbox": "boss@corp.test"}, "can't open"),
    ],
)
def test_bad_input_gets_a_sentence_and_no_page_so_what_was_typed_stays(played, change, cause):
    response = played.post("owa/rules/save", **FORM | change)

    assert cause in response.json()["detail"]
    assert not played.rows(Rule)


def test_saving_a_filter_from_gmail_keeps_the_actions_that_have_no_row_until_their_box_is_cleared(played):
    from_gmail = {"never_spam": True, "important": False, "tab": "social"}
    rule = played.do("save_rule", name="Old", criteria={"from": STRANGER.email}, actions=from_gmail)["rule"]
    page = played.get(f"{LIST}/{rule}").text
    assert 'name="keep_from_gmail" checked>Keep its actions from Gmail: never treat it as junk' in page

    played.post("owa/rules/save", **FORM, rule=rule, keep_from_gmail="on")
    assert played.rows(Rule).get().actions == from_gmail | {"folder": "Bills"}

    played.post("owa/rules/save", **FORM, rule=rule)
    assert played.rows(Rule).get().actions == {"folder": "Bills"}


def test_the_editor_offers_the_default_categories_before_any_mail_has_them(played):
    assert "Blue category" in played.post("owa/clauses/action/0", **{"action-0-kind": "categorize"}).text


def test_a_sweep_rule_is_listed_apart_from_the_rules_and_can_be_deleted(played):
    assert STRANGER.email in played.post("owa/sweep/choose", messages=[played.mail]).text

    played.post("owa/sweep", sender=STRANGER.email, choice="older", folder="Inbox", to="Bills")

    assert "older than 10 days" in played.get("owa/settings/sweep").text
    assert "created any rules" in played.get(LIST).text
    played.post(f"owa/rules/{played.rows(Rule).get().number}/delete")
    assert not played.rows(Rule)


def test_create_rule_starts_from_the_selected_sender(played):
    page = played.post("owa/rules/create", messages=[played.mail]).text

    assert f'name="condition-0-value" value="{STRANGER.email}"' in page


@pytest.mark.heavy
def test_rules_are_written_edited_ordered_and_run_in_the_browser(played, show):
    rules = OutlookPage(show(played)).rules

    rules.create(
        "Builds",
        [("Subject includes", "[Jira]", "[CI]"), ("After", "2026-01-02T08:30")],
        [("Move to", "Alerts/CI"), ("Categorize", "Robots"), ("Flag for follow-up", "next_week")],
        [("Message header includes", "List-Id", "dev")],
    )
    saved = played.rows(Rule).values().get()
    rules.edit("Builds")
    assert played.rows(Rule).values().get() == saved
    rules.create("Rest", ["Apply to all messages"], ["Delete"])
    rules.move("Rest", "up")
    rules.enable("Rest", False)
    rules.run_all()

    assert rules.names() == ["Rest", "Builds"]
    assert saved["criteria"] == {
        "conditions": [
            {"kind": "subject_contains", "values": ["[Jira]", "[CI]"]},
            {"kind": "received_after", "values": ["2026-01-02T08:30"]},
        ],
        "exceptions": [{"kind": "header_contains", "values": ["dev"], "header": "List-Id"}],
    }
    assert (played.folder(played.mail), played.labels(played.mail)) == ("Alerts/CI", ["Robots"])
