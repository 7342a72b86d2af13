import re

import pytest
from playwright.sync_api import expect

from tasks.pages.outlook.folders import FolderPane
from tests.played import STRANGER
from webmail.formats.letter import Address
from webmail.models import Folder

HELP = Address("help@corp.test", "Help Desk")
PAYROLL = Address("payroll@corp.test", "Payroll")
HOME = Address("sam@home.example", "Sam")


def pane(played):
    """The words of the folder pane, up to its menu."""
    html = played.get("owa/mail").content.decode().partition('id="folder-pane"')[2].partition("folder-menu")[0]
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


@pytest.fixture
def boxes(world):
    world.skin = "outlook"
    world.add_mailbox(PAYROLL, "shared", full_access=False, send_as=False)
    return {"help": world.add_mailbox(HELP, "shared"), "home": world.add_mailbox(HOME)}


def test_the_pane_counts_unread_mail_and_all_drafts_in_each_account(world, boxes, build):
    for folder, read in [("Inbox", False), ("Inbox", True), ("Drafts", True), ("<b>/Sub", False)]:
        world.add_mail(world.letter(STRANGER, "Hello"), folder, read=read)
    world.add_folder("Garden", boxes["home"])

    words = pane(build())

    assert "Favorites Inbox 1 unread Sent Items Drafts 1 item" in words
    assert "Deleted Items Junk Email Archive &lt;b&gt; Sub 1 unread" in words
    assert "Garden" in words.partition(HOME.email)[2]
    assert "Help Desk" not in words
    assert "Recoverable" not in words


def test_folding_favorites_and_marking_as_read_change_the_pane(world, boxes, build):
    world.add_mail(world.letter(STRANGER, "Hello"), "Projects/Apollo", read=False)
    parent, child = world.add_folder("Projects"), world.add_folder("Projects/Apollo")
    played = build()

    played.post("owa/folders/fold", key=parent)
    assert "Apollo" not in pane(played)
    played.post("owa/folders/favorite", folder=child)
    assert "Drafts Apollo 1 unread" in pane(played)
    played.post("owa/folders/read", folder=child)

    assert "unread" not in pane(played)


def test_a_shared_mailbox_is_added_by_name_and_removed_again(boxes, build):
    played = build()

    played.post("owa/folders/shared", address=" help  desk")
    assert "Shared with me Help Desk" in pane(played)
    played.post("owa/folders/shared/remove", address=HELP.email)

    assert "Shared with me" not in pane(played)


@pytest.mark.parametrize(
    ("address", "status", "message"),
    [(PAYROLL.email, 403, "needs Full Access"), ("x@corp.test", 404, "No mailbox"), (" ", 400, "Enter the name")],
)
def test_a_mailbox_that_cannot_be_opened_is_refused(boxes, build, address, status, message):
    played = build()

    response = played.post("owa/folders/shared", address=address)

    assert message in response.json()["detail"]
    assert response.status_code == status
    assert "Shared with me" not in pane(played)


def test_a_folder_stays_in_its_mailbox_and_moving_it_to_deleted_items_deletes_it(world, boxes, build):
    mail = world.add_mail(world.letter(STRANGER, "Hello"), "Projects")
    folder, trash = world.add_folder("Projects"), world.add_folder("Trash")
    played = build()

    refused = played.post("owa/folders/move", folder=folder, place=boxes["home"])
    played.post("owa/folders/move", f"owa/mail/{int(folder)}", folder=folder, place=trash)

    assert "another mailbox" in refused.json()["detail"]
    assert played.folder(mail) == "Trash"


def test_the_move_dialog_offers_only_possible_parents_under_the_panes_names(world, boxes, build):
    folder = world.add_folder("Projects")
    world.add_folder("Projects/Old")
    world.add_folder("Projects 2")
    played = build()

    html = played.get(f"owa/folders/move?folder={int(folder)}").content.decode()

    assert re.findall(r'role="option"[^>]*>([^<]*)', html)[1:] == ["Inbox", "Sent Items", "Archive", "Projects 2"]


def test_folders_are_named_and_mail_and_folders_are_dragged_in_the_browser(world, boxes, build, show):
    first, second = (world.add_mail(world.letter(STRANGER, subject)) for subject in ("First", "Second"))
    world.add_folder("Clients")
    played = build()
    page = show(played)
    folders = FolderPane(page)

    folders.create("Clients/Acme")
    folders.rename("Clients/Acme", "A/B")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("slash")
    expect(page.get_by_label("Folder name")).to_have_value("A/B")
    page.keyboard.press("Escape")
    page.get_by_text("First", exact=True).drag_to(folders.link("Clients/Acme"))
    folders.settle()
    page.get_by_text("Second", exact=True).hover()
    page.mouse.down()
    target = folders.link("Archive").bounding_box()
    page.mouse.move(target["x"] + 60, target["y"] + 10)
    page.mouse.up()
    folders.settle()
    folders.link("Clients").drag_to(folders.link("Clients/Acme"))
    expect(page.get_by_text("can't be moved into itself")).to_be_visible()
    folders.link("Clients/Acme").drag_to(folders.link("Inbox"))
    folders.settle()
    assert (played.folder(first), played.folder(second)) == ("Inbox/Acme", "Archive")
    folders.click(page.locator("#notice").get_by_role("button", name="Undo"))

    assert played.rows(Folder).last().path == "Clients/Acme"
