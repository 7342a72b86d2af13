import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from tasks.reference import PAGES
from tasks.world import documents
from tests.played import STRANGER
from webmail.models import Event, File, Message

PDF = documents.pdf("Invoice", ["Total: 12"])
PNG = documents.png((200, 0, 0)).read()
ATTACHED = {"bill.pdf": PDF, "a.png": PNG, "a.txt": "<b>hi</b>", "bad.pdf": b"%PDF-", "bad.png": PNG[:60]}


@pytest.fixture
def mail(world):
    for path in ("Docs/a.txt", "Docs/Old/b.txt", "Docs2/c.txt"):
        world.add_file(path, path)
    files = [world.attachment(*file) for file in ATTACHED.items()]
    return world.add_mail(world.letter(STRANGER, "Bill", "Enclosed.", attachments=files))


@pytest.fixture
def played(mail, build):
    return build()


def paths(played):
    return sorted(played.rows(File).values_list("path", flat=True))


def upload(name, data=b"x"):
    return SimpleUploadedFile(name, data)


@pytest.mark.parametrize(
    ("action", "data", "new", "gone"),
    [
        ("new-folder", {"path": "Docs", "name": " New "}, "Docs/New", "New"),
        ("rename", {"path": "Docs", "name": "Papers"}, "Papers/Old/b.txt", "Papers2"),
        ("rename", {"path": "Docs/a.txt", "name": "A.txt"}, "Docs/A.txt", "Docs/a.txt"),
        ("move", {"path": "Docs", "folder": "Docs2", "new_folder": "In"}, "Docs2/In/Docs/a.txt", "Docs"),
        ("delete", {"path": "Docs"}, "Docs2/c.txt", "Docs/Old/b.txt"),
    ],
)
def test_a_change_is_made_and_undone(played, action, data, new, gone):
    before = paths(played)

    response = played.post(f"file-actions/{action}", on="files", **data)

    assert b"data-undo" in response.content
    assert new in paths(played)
    assert gone not in paths(played)
    played.episode.refresh_from_db()
    played.undo()
    assert paths(played) == before


@pytest.mark.parametrize(
    ("action", "data", "cause"),
    [
        ("new-folder", {"name": "a/b"}, "slash"),
        ("new-folder", {"name": ".."}, '".."'),
        ("new-folder", {"name": "docs"}, "already a folder"),
        ("rename", {"path": "Docs/a.txt", "name": ""}, "Enter a name"),
        ("rename", {"path": "Docs/a.txt", "name": "Old"}, "already a folder"),
        ("move", {"path": "Docs", "folder": "Docs/Old", "new_folder": "x"}, "into itself"),
        ("move", {"path": "Docs2", "folder": "Docs/a.txt"}, "not a folder"),
        ("delete", {"path": ""}, "My files itself"),
        ("delete", {"path": "gone"}, "no file or folder"),
        ("upload", {}, "Choose a file"),
        ("upload", {"path": "Docs", "upload": [upload("new.txt"), upload("A.TXT")]}, "already a file"),
        ("upload", {"upload": [upload("big.bin", bytes((1 << 20) + 1))]}, "at most 1 MB"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(played, monkeypatch, action, data, cause):
    monkeypatch.setattr("webmail.mail.file_tree.MAX_FILE_BYTES", 1 << 20)
    before = paths(played)

    response = played.post(f"file-actions/{action}", on="files", **data)

    assert cause in response.json()["detail"]
    assert paths(played) == before


def test_an_upload_is_previewed_and_downloads_whole(played):
    played.post("file-actions/upload", on="files", path="Docs", upload=[upload("é #1.png", PNG)])

    assert b'alt="\xc3\xa9 #1.png"' in played.get("files/Docs/%C3%A9%20%231.png").content
    assert played.get("files/Docs/%C3%A9%20%231.png?image")["Content-Type"] == "image/png"
    assert played.get("files/Docs/%C3%A9%20%231.png?download").content == PNG


@pytest.mark.parametrize(
    ("index", "shown"), list(enumerate(["Total: 12", "?image", "&lt;b&gt;hi", "PDF is damaged", "image is damaged"]))
)
def test_a_preview_counts_as_opening(played, mail, index, shown):
    response = played.post(f"messages/{int(mail)}/attachments/{index}/preview")

    assert shown in response.content.decode()
    assert [event.detail for event in played.rows(Event)] == [list(ATTACHED)[index]]


def test_a_page_of_an_attachment_is_served_only_once_it_is_opened(played, mail):
    url = f"messages/{int(mail)}/attachments/0/preview"
    assert played.get(url, page=1).status_code == 404

    played.post(url)

    assert played.get(url, page=1)["Content-Type"] == "image/png"


def test_a_refused_save_leaves_no_folder_and_an_undone_one_was_still_an_opening(played, mail):
    url, before = f"messages/{int(mail)}/attachments/0/save", paths(played)

    assert played.post(url, name="../x.pdf", new_folder="New").status_code == 400
    played.post(url, name="x.pdf", folder="Docs", new_folder="New")
    assert b'aria-label="Docs/New" checked' in played.get(url).content
    played.episode.refresh_from_db()
    played.undo()

    assert paths(played) == before
    assert played.rows(Event).count() == 1


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_an_attachment_is_previewed_saved_and_attached_to_a_reply(mail, build, show, skin):
    played = build(skin=skin)
    page = show(played)
    view = PAGES[skin](page)
    view.list.open("Bill")

    view.click(page.get_by_label("Preview attachment bill.pdf"))
    expect(page.get_by_role("dialog", name="Preview of bill.pdf")).to_contain_text("Total: 12")
    page.keyboard.press("Escape")
    view.conversation.save_attachment("bill.pdf", "Docs/Paid/march.pdf")
    assert view.conversation.download("a.png") == PNG
    view.conversation.reply()
    view.files.attach("Docs/Paid/march.pdf")

    expect(page.get_by_label("Remove attachment march.pdf")).to_be_visible()
    (file,) = played.rows(Message).get(draft=True).content.letter.files
    assert (file.name, file.blob) == ("march.pdf", PDF.hash)
