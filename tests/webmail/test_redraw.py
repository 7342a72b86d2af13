import pytest
from playwright.sync_api import expect

from mailyard.browser import settle
from tests.played import TEAMMATE


@pytest.mark.parametrize(
    ("skin", "url", "delete"), [("gmail", "mail/inbox", "Delete"), ("outlook", "owa/mail", "Delete this message")]
)
def test_a_redraw_keeps_untouched_rows_and_matches_a_new_page(world, build, show, skin, url, delete):
    world.skin = skin
    for n in range(4):
        world.add_mail(world.letter(TEAMMATE, f"Part {n}", "Notes", date=world.ago(minutes=n + 1)))
    page = show(build(), url)
    rows = page.locator('li:has(input[aria-label="Select"])')
    last = rows.last.element_handle()
    page.screenshot()

    rows.first.hover()
    rows.first.get_by_role("button", name=delete, exact=True).click()
    expect(rows).to_have_count(3)
    settle(page)
    page.mouse.move(0, 0)
    redrawn = page.get_by_role("main").aria_snapshot()

    assert last.evaluate("row => row.isConnected")
    page.reload()
    settle(page)
    assert page.get_by_role("main").aria_snapshot() == redrawn
