"""The options that change how an episode looks, and nothing else."""

from pathlib import Path

import pytest

from tasks.loader import build_template
from tasks.reference import PAGES, solve
from tasks.registry import get_task
from webmail.errors import Refused
from webmail.models import Mailbox

UNUSUAL = {"theme": "dark", "density": "compact", "reading_pane": "bottom"}
FAINT = (Path(__file__).parent.parent / "contrast.js").read_text()
FORMS = [
    ("gmail", "mail/settings/themes/save", "theme", "dark", 'id="dark"'),
    ("gmail", "mail/settings/themes/save", "density", "compact", 'data-density="compact"'),
    ("gmail", "mail/settings/inbox/save", "reading_pane", "right", "No conversations selected"),
    ("outlook", "owa/settings/appearance/save", "theme", "dark", 'id="dark"'),
    ("outlook", "owa/settings/appearance/save", "density", "compact", 'data-density="compact"'),
    ("outlook", "owa/settings/appearance/save", "reading_pane", "off", 'data-pane="off"'),
]


@pytest.mark.parametrize("task", ["report-phishing", "shared-mailbox-shift"])
def test_appearance_changes_only_the_view_settings(task):
    found = get_task(task)
    (plain, usual), (styled, seeding) = (build_template(found, 3, found.skins[0], given) for given in ({}, UNUSUAL))

    for number, row in seeding.tables["mailbox"].items():
        assert row.pop("view") == usual.tables["mailbox"][number].pop("view", {}) | UNUSUAL
    assert (seeding.tables, styled.instruction, styled.grading) == (usual.tables, plain.instruction, plain.grading)


def test_an_unknown_value_is_refused_with_the_choices(start):
    with pytest.raises(Refused, match=r"reading_pane.*'right', 'bottom' or 'off'"):
        start("blank", reading_pane="left")


@pytest.mark.parametrize(("skin", "url", "name", "value", "sign"), FORMS)
def test_the_user_changes_it_in_settings_and_the_grade_stays(start, skin, url, name, value, sign):
    played = start("policy-triage", 1, skin)
    played.follow()
    refused = played.post(url, **{name: "purple"})
    assert "must be one of" in refused.text
    assert name not in played.rows(Mailbox).first().view
    assert sign not in played.get().text

    played.post(url, **{name: value})

    assert sign in played.get().text
    assert played.grade().success


@pytest.mark.heavy
def test_beside_an_open_conversation_the_toolbar_acts_on_ticked_rows_or_else_on_it(world, build, show):
    letters = [world.letter(world.me, subject) for subject in ("One", "Two", "Three")]
    one, two, three = map(world.add_mail, letters)
    world.set_view({"reading_pane": "right"})
    played = build()
    mail = PAGES["gmail"](show(played))

    mail.list.open("One")
    mail.list.archive("Two")
    assert mail.conversation.subject() == "One"
    mail.list.delete()

    assert [played.folder(message) for message in (one, two, three)] == ["Trash", "Archive", "Inbox"]
    assert mail.page.get_by_text("No conversations selected").is_visible()


@pytest.mark.heavy
@pytest.mark.parametrize(("skin", "pane"), [("gmail", "right"), ("outlook", "off")])
def test_a_reference_solution_succeeds_under_another_appearance(start, show, skin, pane):
    options = UNUSUAL | {"reading_pane": pane}
    played = start("report-phishing", 1, skin, **options)

    solve(show(played), "report-phishing", 1, skin, options)

    assert played.grade().success, played.grade()


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("skin", "urls"),
    [
        ("gmail", "mail/settings/general mail/settings/labels mail/settings/accounts mail/contacts"),
        ("outlook", "owa/settings/automatic-replies owa/people owa/todo owa/mail?draft=new"),
    ],
)
def test_text_stands_out_in_the_dark(start, show, skin, urls):
    played = start("report-phishing", 1, skin, theme="dark", reading_pane="right")
    mail = PAGES[skin](show(played))
    mail.list.open(mail.list.rows()[0].subject)
    mail.files.read("security_briefing.md")

    assert mail.page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    assert mail.page.evaluate(FAINT) == []
    for url in urls.split():
        assert played.get(url).status_code == 200, url
        assert show(played, url).evaluate(FAINT) == [], url
