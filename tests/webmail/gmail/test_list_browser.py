import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tasks.pages.gmail.list import ListView
from tasks.pages.gmail.rows import Row
from tests.played import STRANGER, TEAMMATE
from webmail.models import Label, Message

TEXT = "Here is where we stand on the figures for the quarter, and what is left to settle before we meet. " * 3


@pytest.fixture
def mail(world):
    world.add_label("Work", "blue")
    world.add_label("Work/Clients", "red")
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
        for n in range(55)
    ]


def test_a_full_page_is_readable_and_accessible(mail, build, show):
    page = show(build(), "mail/inbox")
    view = ListView(page)

    snapshot = page.locator("body").aria_snapshot()
    view.select(mail[0].subject)
    view.toolbar.get_by_role("button", name="Labels").click()
    audit = Axe().run(page)
    page.keyboard.press("Escape")
    rows = view.all_rows()

    assert len(snapshot) < 25_000
    assert audit.violations_count == 0, audit.generate_report()
    assert [row.subject for row in rows] == [message.subject for message in mail]
    assert rows[0] == Row(
        "Bob Okafor", ("Work",), mail[0].subject, rows[0].snippet, ("agenda.pdf",), "10:30 AM", True, False
    )
    assert len(rows[0].snippet) > 100 and TEXT.startswith(rows[0].snippet)


@pytest.mark.heavy
def test_a_selection_is_labelled_marked_and_archived(mail, build, show):
    played = build()
    page = show(played, "mail/inbox")
    view = ListView(page)
    boxes = view.items.get_by_role("checkbox")

    boxes.nth(0).click()
    boxes.nth(2).click(modifiers=["Shift"])
    view.toolbar.get_by_role("button", name="Labels").click()
    expect(page.get_by_role("menuitemcheckbox", name="Work", exact=True)).to_have_attribute("aria-checked", "mixed")
    view.click(page.get_by_role("menuitemcheckbox", name="Work/Clients"))
    view.unlabel("Work")
    view.label("Fresh")
    view.mark_read()
    expect(view.items.get_by_role("checkbox", checked=True)).to_have_count(3)
    assert [played.labels(m) for m in mail[:4]] == [["Fresh", "Work/Clients"]] * 3 + [["Work"]]
    assert [played.message(m).read for m in mail[:4]] == [True, True, True, False]

    view.select_all()
    view.archive()
    expect(page.get_by_role("status")).to_contain_text("55 conversations archived.")
    view.undo()
    view.star(mail[1].subject, mail[54].subject)
    view.go("Starred")
    assert view.total() == 2
    assert {message.folder.path for message in played.rows(Message)} == {"Inbox"}


def test_rows_and_labels_have_menus_and_work_by_keyboard(mail, build, show):
    played = build()
    page = show(played, "mail/label/Work")
    view = ListView(page)

    view.row(mail[0].subject).get_by_role("link").press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    view.settle()
    view.row(mail[3].subject).click(button="right")
    page.get_by_role("menuitem", name="Move to", exact=True).click()
    view.click(page.get_by_role("menuitem", name="Work/Clients"))
    view.nav.get_by_role("button", name="Options for Work/Clients").click()
    page.get_by_role("menuitem", name="Label color").click()
    view.click(page.get_by_role("menuitemradio", name="Green"))
    view.create_label("Acme", parent="Work/Clients")
    view.go("Work/Clients")
    view.items.first.click(button="right")
    view.click(page.get_by_role("menuitem", name="Find emails from ann@corp.test"))

    assert played.folder(mail[0]) == "Trash"
    assert played.labels(mail[3]) == ["Work/Clients"]
    assert {label.name: label.color for label in played.rows(Label)} == {
        "Work": "blue",
        "Work/Clients": "green",
        "Work/Clients/Acme": "",
    }
    assert page.url.endswith("mail/search?q=from%3Aann%40corp.test")
    view.search("part 7")
    view.open(mail[7].subject)
    assert played.message(mail[7]).read
    view.click(page.get_by_role("button", name="Archive"))
    assert played.folder(mail[7]) == "Archive"
    assert view.total() == 1
