from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from playwright.sync_api import expect

from tasks.pages.gmail.filters import Filters
from tests.played import STRANGER, TEAMMATE
from webmail.models import Label, Rule

FROM_BOB = {"from": STRANGER.email}


@pytest.fixture
def mail(world):
    return [world.add_mail(world.letter(who, f"Note from {who.name}")) for who in (STRANGER, TEAMMATE)]


def submit(played, **fields):
    return Client().get(played.url("mail/filters/submit"), fields, headers={"HX-Request": "true"})


def test_the_options_are_filled_from_the_search_and_the_given_fields(build):
    response = build().get("mail/filters/new", q="subject:plan larger:2M budget", **FROM_BOB)

    panel = response.context["panel"]
    assert 'aria-label="Search options"' in response.text
    assert (panel.author, panel.subject, panel.size, panel.query) == (STRANGER.email, "plan", "2", "budget")


def test_the_options_become_a_search(build):
    response = submit(build(), subject="a & b", date="Oct 5", within="1d", where="in:inbox")

    assert parse_qs(urlsplit(response["HX-Push-Url"]).query) == {
        "q": ["subject:(a & b) after:2026/10/04 before:2026/10/07 in:inbox"]
    }


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Enter something to search for."),
        ({"size": "big"}, 'The size "big" is not a number'),
        ({"date": "2026/02/30"}, "not a day in the calendar"),
        ({"then": "filter", "where": "in:inbox"}, "at least one search criterion"),
        ({"then": "filter", "to": "me", "rule": "999"}, "There is no such filter."),
    ],
)
def test_bad_options_are_refused_with_their_cause(build, fields, cause):
    assert cause in submit(build(), **fields).json()["detail"]


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"query": "a OR label:work"}, "not recommended"),
        ({"query": "-in:inbox"}, "not recommended"),
        ({"query": "a", "where": "in:inbox"}, "for searching only"),
        ({"query": '"label:work" login:x'}, None),
    ],
)
def test_criteria_that_a_filter_treats_differently_bring_a_warning(build, fields, warning):
    warnings = build().get("mail/filters/actions", **fields).context["warnings"]

    assert [warning in text for text in warnings] == ([True] if warning else [])


@pytest.mark.parametrize("apply", [{}, {"apply": "on"}])
def test_old_mail_changes_only_when_asked(mail, build, apply):
    played = build()

    played.post("mail/filters/save", **FROM_BOB, archive="on", label="Unticked", **apply)

    assert played.rows(Rule).get().actions == {"folder": "Archive"}
    assert [played.folder(message) for message in mail] == ["Archive" if apply else "Inbox", "Inbox"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "at least one action"),
        ({"labelled": "on", "label": ""}, "Choose a label"),
        ({"important": "on", "unimportant": "on"}, "both always and never"),
        ({"star": "on", "rule": "x"}, "whole number"),
    ],
)
def test_bad_actions_save_nothing(build, fields, cause):
    played = build()

    assert cause in played.post("mail/filters/save", **FROM_BOB, **fields).json()["detail"]
    assert not played.rows(Rule)


def test_editing_keeps_the_actions_that_the_form_lacks(world, build):
    rule = world.add_rule(FROM_BOB, {"star": True, "forward": [TEAMMATE.email]})
    played = build()

    played.post("mail/filters/save", rule=rule, subject="plan", delete="on", archive="on")

    saved = played.rows(Rule).get()
    assert (saved.criteria, saved.actions) == ({"subject": "plan"}, {"folder": "Trash", "forward": [TEAMMATE.email]})


def test_a_new_label_can_be_nested_but_not_repeated(world, build):
    world.add_label("Work")
    played = build()

    played.post("mail/filters/label", name="Bob", nest="on", parent="Work")
    repeated = played.post("mail/filters/label", name="work", parent="Work")

    assert "already exists" in repeated.json()["detail"]
    assert [label.name for label in played.rows(Label)] == ["Work", "Work/Bob"]


def test_filters_are_deleted_all_or_none_and_never_by_a_get(world, build):
    rules = [world.add_rule({"subject": word}, {"star": True}) for word in ("a", "b", "c")]
    played = build()

    played.get("mail/settings/filters/delete", rule=int(rules[0]))
    played.post("mail/settings/filters/delete", rule=[rules[0], 999])
    assert played.rows(Rule).count() == 3

    played.post("mail/settings/filters/delete", rule=rules[:2])
    assert played.rows(Rule).get().criteria == {"subject": "c"}


def test_a_filter_is_created_edited_and_deleted_in_the_browser(mail, build, show):
    played = build()
    page = show(played, "mail/inbox")
    filters = Filters(page)

    filters.describe(sender=STRANGER.email, size=("less than", 2, "MB"))
    filters.proceed()
    page.reload()
    assert filters.matching() == 1
    expect(page.get_by_role("link", name="Note from")).to_have_count(1)
    filters.choose_actions(archive=True, label="Bob")
    filters.save(apply=True)
    assert (played.folder(mail[0]), played.labels(mail[0])) == ("Archive", ["Bob"])

    filters.open_settings()
    filters.edit("Skip Inbox")
    filters.describe(subject="plan")
    filters.proceed()
    filters.choose_actions(archive=False, always_important=True, never_important=True)
    filters.save()
    assert filters.listed() == [
        f"Matches: from:({STRANGER.email}) subject:plan smaller:2M\n"
        'Do this: Apply label "Bob", Never mark it as important'
    ]

    filters.delete("plan")
    assert not played.rows(Rule)


def test_a_mistyped_date_is_kept_and_the_calendar_follows_the_episodes_clock(build, show):
    page = show(build(), "mail/search?q=subject:plan")
    filters = Filters(page)
    date = filters.options.get_by_role("textbox", name="Date")

    filters.describe(words="budget")
    date.fill("soon")
    date.press("Enter")
    expect(filters.options.get_by_role("alert")).to_contain_text('"soon" is not a date')
    page.get_by_role("button", name="Open calendar").click()
    expect(page.get_by_role("gridcell", name="October 20, 2026")).to_be_focused()
    for key in ("PageDown", "ArrowDown", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(date).to_have_value("2026/11/26")
    filters.search()

    box = page.get_by_role("textbox", name="Search mail")
    expect(box).to_have_value("subject:plan budget after:2026/11/25 before:2026/11/28")
    page.get_by_role("button", name="Clear search").click()
    expect(box).to_have_value("")
