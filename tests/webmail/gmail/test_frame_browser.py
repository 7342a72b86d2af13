"""What must hold from one drawing of the page to the next, and in each layout."""

import pytest
from playwright.sync_api import expect

from tasks.pages.gmail.conversation import ConversationView
from tasks.pages.gmail.list import ListView
from tasks.pages.later import Later
from tests.played import ME, TEAMMATE


@pytest.fixture
def mail(world):
    return [world.add_mail(world.letter(TEAMMATE, f"Part {n}", "Hi", date=world.ago(days=n))) for n in range(4)]


def test_the_users_avatar_has_one_colour(world, build, show):
    sent = world.add_mail(world.letter(ME, "Plan", to=[TEAMMATE]), "Sent")
    page = show(build(), f"mail/thread/{int(sent)}")

    ConversationView(page).forward()

    colours = page.locator(".avatar:visible").evaluate_all("all => all.map(a => getComputedStyle(a).backgroundColor)")
    assert colours == [colours[0]] * 3


def test_the_keyboards_cursor_outlives_an_action(mail, build, show):
    played = build()
    played.do("set_view", settings={"shortcuts": True})
    keys = Later(show(played, "mail/inbox"))

    keys.press("j", "s", "j", "x", "e", "s", "g", "b", "j")

    assert [played.message(each).starred for each in mail] == [False, True, False, True]
    assert played.folder(mail[2]) == "Archive"


def test_closing_files_uncovers_tasks_on_a_later_page_too(build, show):
    played = build()
    played.do("set_view", settings={"todos_open": True, "files_open": True})
    page = show(played, "mail/inbox")
    tasks = page.get_by_role("complementary", name="Tasks")
    expect(tasks).to_be_hidden()

    page.get_by_role("button", name="Close Files").click()

    expect(tasks).to_be_visible()


@pytest.mark.parametrize("density", ["default", "compact"])
def test_the_middle_of_a_narrow_row_opens_it(mail, build, show, density):
    played = build()
    played.do("set_view", settings={"todos_open": True, "reading_pane": "right", "density": density})
    page = show(played, "mail/inbox")
    view = ListView(page)
    box = view.row("Part 1").get_by_role("link").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    page.mouse.move(*middle)
    page.mouse.click(*middle)
    view.settle()

    assert (played.folder(mail[1]), played.message(mail[1]).read) == ("Inbox", True)
    assert page.locator(f'[data-pane="right"][data-density="{density}"]').count() == 1


def test_a_closed_dialog_gives_the_focus_back(build, show):
    page = show(build(), "mail/inbox")
    opener = page.get_by_role("button", name="Show search options")

    ListView(page).click(opener)
    expect(page.get_by_role("textbox", name="From")).to_be_focused()
    page.keyboard.press("Escape")

    expect(opener).to_be_focused()
