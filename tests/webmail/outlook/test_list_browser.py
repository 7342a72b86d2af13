import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tasks.pages.outlook.list import ListView
from tests.played import STRANGER, TEAMMATE
from webmail.models import Message

TEXT = "Here is where we stand on the figures for the quarter, and what is left to settle before we meet. " * 3


@pytest.fixture
def mail(world):
    world.skin = "outlook"
    return [
        world.add_mail(
            world.letter(
                TEAMMATE if n % 2 else STRANGER,
                f"Notes from the planning meeting, part {n}",
                TEXT,
                date=world.ago(days=n),
                attachments=[world.attachment("agenda.pdf", "x")] if n % 5 == 0 else [],
            ),
            labels=["Work"] if n % 3 == 0 else [],
            read=n % 4 == 1,
        )
        for n in range(60)
    ]


def test_a_long_folder_is_accessible_and_keeps_its_place(mail, build, show):
    played = build()
    page = show(played, "owa/mail")
    view = ListView(page)

    snapshot = page.locator("body").aria_snapshot()
    view.select_rows(0)
    view.toolbar.get_by_role("button", name="Categorize").click()
    audit = Axe().run(page)
    page.keyboard.press("Escape")
    view.items.last.scroll_into_view_if_needed()
    expect(view.items).to_have_count(60)
    view.items.nth(56).scroll_into_view_if_needed()
    place = view.items.nth(56).bounding_box()
    view.open(mail[56].subject)
    view.click(view.items.nth(56).get_by_role("button", name="Flag this message"))
    rows = view.rows()

    assert len(snapshot) < 25_000
    assert audit.violations_count == 0, audit.generate_report()
    assert view.items.nth(56).bounding_box()["y"] == place["y"]
    assert [row.subject for row in rows] == [message.subject for message in mail]
    assert (rows[0].labels, rows[0].files, rows[0].unread) == (("Work",), ("agenda.pdf",), True)
    assert (rows[56].unread, rows[56].starred, rows[56].due) == (False, True, "Tue 10/20")


def test_mouse_and_keys_select_what_is_then_acted_on(mail, build, show):
    played = build()
    page = show(played, "owa/mail")
    view = ListView(page)
    links = view.items.get_by_role("link")

    view.open_row(0)
    page.keyboard.press("ArrowDown")
    view.settle()
    links.nth(2).click(modifiers=["Shift"])
    links.nth(4).click(modifiers=["ControlOrMeta"])
    page.keyboard.press("Shift+ArrowDown")
    expect(page.get_by_role("heading", name="2 items selected")).to_be_visible()
    links.nth(1).click(modifiers=["ControlOrMeta"])
    view.label("Red category")
    links.nth(1).click(button="right")
    view.click(page.get_by_role("menuitem", name="Archive"))
    view.delete_permanently(mail[0].subject)
    view.undo()
    view.filter("Unread")
    view.select_all()
    view.move_to("Later")

    assert [n for n, message in enumerate(mail) if "Red category" in played.labels(message)] == [1, 4, 5]
    assert [n for n, message in enumerate(mail) if played.folder(message) == "Archive"] == [1, 4, 5]
    assert played.folder(mail[0]) == "Inbox"
    assert played.rows(Message).filter(folder__path="Later", read=False).count() == 43
