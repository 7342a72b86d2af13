import pytest
from playwright.sync_api import expect

from tasks.pages.files import FilesPanel
from tests.played import STRANGER
from webmail.apps.files.markdown import render_markdown
from webmail.mail.files import MAX_TEXT

POLICY = "# Triage\n\n" + "".join(f"{n}. Label invoice {n} as **Billing**.\n" for n in range(1, 80))


@pytest.fixture
def played(world, build):
    world.add_file("Documents/policy.md", POLICY)
    world.add_file("Documents/Q&A #1?.txt", "<b>not bold</b>")
    world.add_file("Documents/zoo")
    world.add_file("photo.png", b"\x89PNG\x00")
    world.add_file("binary.txt", b"a\x00b")
    world.add_file("huge.txt", "x" * (MAX_TEXT + 1))
    world.add_mail(world.letter(STRANGER, "Invoice 7"))
    return build()


def test_a_folder_lists_its_folders_then_its_files(played):
    listed = played.get("files/Documents").context["children"]

    assert [entry.name for entry in listed] == ["zoo", "policy.md", "Q&A #1?.txt"]


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("files/Documents/policy.md", "<strong>Billing</strong>"),
        ("files/Documents/Q%26A%20%231%3F.txt", "&lt;b&gt;not bold"),
        ("files/Documents/zoo", "This folder is empty."),
        ("files/photo.png", "This image is damaged"),
        ("files/binary.txt", "No preview available."),
        ("files/huge.txt", "too large to preview"),
    ],
)
def test_the_page_shows_each_kind_of_file(played, url, shown):
    assert shown in played.get(url).text


def test_a_download_has_the_files_bytes(played):
    response = played.get("files/photo.png?download")

    assert response.content == b"\x89PNG\x00"
    assert response["Content-Disposition"] == 'attachment; filename="photo.png"'


@pytest.mark.parametrize("path", ["Doc", "documents/policy.md", "Documents/policy.md/x", "Documents/../photo.png"])
def test_a_path_that_is_not_there_is_named(played, path):
    response = played.post("panel/files/open", path=path)

    assert (response.status_code, response.json()["detail"]) == (404, f'There is no file or folder "{path}".')
    assert played.episode.entries == 0


def test_the_panel_opens_at_the_root_when_its_file_is_gone(played):
    played.do("set_view", settings={"files_open": True, "files_path": "gone.md"})

    assert "photo.png" in played.get("mail/settings/general").text


def test_a_finished_episodes_files_can_still_be_read(played):
    played.do("finish")

    assert "Label invoice 1 " in played.post("panel/files/open", path="Documents/policy.md").text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ("![chart](https://other.example/a.png)", "[Image: chart]"),
        ("[site](https://other.example/)", "site (https://other.example/)"),
        ("[site](//other.example/)", "site (//other.example/)"),
        ("<https://other.example/>", "https://other.example/"),
        ("[next](<b c.md#top>)", '<a href="files/Documents/b%20c.md" hx-boost="false">next</a>'),
        ("[up](../../../admin)", '<a href="files/admin" hx-boost="false">up</a>'),
    ],
)
def test_markdown_runs_nothing_and_links_only_to_files(text, html):
    assert render_markdown(text, "Documents") == f"<p>{html}</p>\n"


def test_the_panel_keeps_its_place_while_the_user_works(played, show):
    page = show(played, "mail/inbox")
    files = FilesPanel(page)
    ticked = page.get_by_role("listitem").filter(has_text="Invoice 7").get_by_role("checkbox")
    ticked.click()

    assert files.read("Documents/Q&A #1?.txt") == "<b>not bold</b>"
    assert "Label invoice 79 as Billing." in files.read("Documents/policy.md")
    expect(ticked).to_be_checked()

    last = files.panel.get_by_text("invoice 79")
    last.scroll_into_view_if_needed()
    files.click(page.get_by_role("link", name="Starred"))
    expect(last).to_be_in_viewport()

    page.reload()
    expect(files.panel.get_by_role("heading", name="Triage")).to_be_visible()
    files.close()
    page.reload()
    expect(page.get_by_role("button", name="Files")).to_have_attribute("aria-expanded", "false")
