"""An action draws the page again. What stays in place must not show."""

import pytest
from playwright.sync_api import expect

from mailyard.browser import settle
from tests.played import TEAMMATE

SKINS = pytest.mark.parametrize(("skin", "delete"), [("gmail", "Delete"), ("outlook", "Delete this message")])
ROWS = 'li:has(input[aria-label="Select"])'
# Every element but the snackbar, closed menus too, with what the markup doesn't hold. A script may reorder attributes.
STATE = """() => [...document.querySelectorAll("#app > :not(#notice), #app > :not(#notice) *")].map((each) => [
  each.tagName, each.firstChild?.nodeValue, each.value, each.checked, each.indeterminate,
  [...each.attributes].filter((a) => a.value || !["class", "style"].includes(a.name))
    .map((a) => a.name + a.value).sort(),
])"""


@pytest.fixture
def inbox(world, build, show, skin):
    world.skin = skin
    for n in range(4):
        world.add_mail(world.letter(TEAMMATE, f"Part {n}", "Notes", date=world.ago(minutes=n + 1)), labels=["Work"])
    played = build()
    return played, show(played, {"gmail": "mail/inbox", "outlook": "owa/mail"}[skin])


def refresh_from_afar(page):
    page.mouse.move(0, 0)
    page.evaluate("htmx.ajax('POST', 'refresh', '#app')")
    settle(page)


@SKINS
def test_a_redraw_keeps_what_is_untouched_and_matches_a_new_page(inbox, delete):
    _, page = inbox
    rows = page.locator(ROWS)
    kept = [rows.last.element_handle(), page.get_by_role("link", name="Settings", exact=True).element_handle()]
    page.screenshot()

    rows.first.hover()
    rows.first.get_by_role("button", name=delete, exact=True).click()
    expect(rows).to_have_count(3)
    settle(page)
    refresh_from_afar(page)
    redrawn = page.evaluate(STATE)

    assert [each.evaluate("element => element.isConnected") for each in kept] == [True, True]
    page.reload()
    settle(page)
    assert page.evaluate(STATE) == redrawn


@pytest.mark.parametrize(("skin", "menu"), [("gmail", "Labels"), ("outlook", "Categorize")])
def test_a_redraw_leaves_no_typed_text_or_open_menu(inbox, menu):
    _, page = inbox
    new = page.evaluate(STATE)
    box = page.locator(ROWS).first.get_by_label("Select", exact=True)
    page.get_by_role("search").get_by_role("textbox").fill("half a search")
    box.check()
    page.get_by_role("toolbar").get_by_role("button", name=menu, exact=True).click()
    page.keyboard.type("Wo")
    expect(page.get_by_role("menuitemcheckbox")).to_have_count(1)

    page.mouse.move(0, 0)
    page.evaluate("htmx.ajax('GET', location.href, '#app')")
    settle(page)

    assert page.evaluate(STATE) == new


@SKINS
def test_a_second_click_while_the_first_is_on_its_way_does_nothing(inbox, delete):
    played, page = inbox
    rows, held = page.locator(ROWS), []
    page.route("**/act", lambda route: held.append(route), times=1)
    rows.first.hover()

    with page.expect_request("**/act"):
        rows.first.get_by_role("button", name=delete, exact=True).dblclick()
    held[0].continue_()
    expect(rows).to_have_count(3)
    settle(page)

    played.episode.refresh_from_db()
    assert played.episode.step == 1
    expect(page.get_by_role("dialog")).to_have_count(0)
