"""The ribbon and the settings dialog, as a browser draws them."""

import pytest
from playwright.sync_api import expect

from tasks.pages.outlook.list import ListView
from tests.played import TEAMMATE


@pytest.fixture
def lunch(world):
    world.skin = "outlook"
    return world.add_mail(world.letter(TEAMMATE, "Lunch"))


def test_the_ribbons_keys_work_while_the_view_tab_is_shown(lunch, build, show):
    played = build()
    page = show(played, f"owa/mail?id={int(lunch)}")
    page.get_by_role("tab", name="View").click()

    page.keyboard.press("e")

    expect(page.get_by_role("status")).to_contain_text("moved to Archive")
    assert played.folder(lunch) == "Archive"


def test_sweep_waits_for_a_selection(lunch, build, show):
    view = ListView(show(build(), "owa/mail"))
    sweep = view.toolbar.get_by_role("button", name="Sweep")
    expect(sweep).to_be_disabled()

    view.open("Lunch")

    expect(sweep).to_be_enabled()


def test_a_second_click_on_reply_adds_nothing_to_the_history(lunch, build, show):
    page = show(build(), "owa/mail")
    view = ListView(page)
    view.open("Lunch")
    before = page.evaluate("history.length")

    for _ in range(2):
        view.click(view.toolbar.get_by_role("button", name="Reply", exact=True))

    assert page.evaluate("history.length") == before + 1


@pytest.mark.parametrize("section", ["appearance", "signatures", "quick-steps/new"])
def test_save_is_at_the_foot_of_a_short_settings_page(lunch, build, show, section):
    dialog = show(build(), f"owa/settings/{section}").get_by_role("dialog", name="Settings")

    frame, save = dialog.bounding_box(), dialog.get_by_role("button", name="Save").bounding_box()

    assert 0 < frame["y"] + frame["height"] - save["y"] - save["height"] < 20
