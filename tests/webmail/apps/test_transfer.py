import pytest
from playwright.sync_api import expect

from tests.played import STRANGER
from webmail.models import Message

START = "From - Mon May 26 20:18:05 2025\nFrom: ann@corp.test\n"
MBOX = f"{START}Subject: Kept\n\nHi\n\n{START}X-Mozilla-Status: 0008\n\nGone\n".encode()


@pytest.mark.parametrize(("skin", "url"), [("gmail", "mail/settings/accounts"), ("outlook", "owa/settings/import")])
def test_a_file_is_imported_and_the_mailbox_exported_in_the_page(build, show, skin, url):
    played = build(skin=skin)
    page = show(played, url)

    page.get_by_role("button", name="Import mail").click()
    dialog = page.get_by_role("dialog", name="Import mail")
    dialog.get_by_role("button", name="Import", exact=True).click()
    expect(dialog.get_by_role("alert")).to_have_text("Choose a file to import.")
    dialog.get_by_label("File to import").set_input_files({"name": "<b>old", "mimeType": "text/plain", "buffer": MBOX})
    dialog.get_by_role("button", name="Import", exact=True).click()

    report = page.get_by_role("dialog", name="Imported <b>old")
    expect(report).to_contain_text("1 imported, 0 already there, 1 skipped.")
    expect(report.get_by_role("listitem")).to_have_text("Message 2, line 7: Thunderbird has marked it as deleted.")
    report.get_by_role("button", name="OK").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all mail" if skin == "gmail" else "Export mailbox").click()
    assert download.value.suggested_filename == "me@corp.test.mbox"
    assert b"Subject: Kept\n" in download.value.path().read_bytes()
    assert played.rows(Message).count() == 1 and played.grade().penalties


def test_a_mailbox_that_the_user_cannot_open_is_neither_exported_nor_imported_into(world, build):
    world.add_mailbox(STRANGER, kind="shared", full_access=False)
    played = build(skin="outlook")

    assert played.get("transfer/export", mailbox=STRANGER.email).status_code == 404
    assert played.post(f"transfer/import?mailbox={STRANGER.email}").status_code == 404
