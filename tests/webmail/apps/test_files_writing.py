import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tasks.pages.files import FilesPanel
from tasks.world.documents import pdf
from tests.played import STRANGER
from webmail.errors import Refused
from webmail.formats.pdf import draw_page, read_pages
from webmail.mail.files import MAX_TEXT, get_entry, read_text
from webmail.models import File

LONG = " ".join(f"Clause {n} (Müller) pays €{n}." for n in range(400))


@pytest.fixture
def played(world, build):
    world.add_file("Documents/policy.md", "# Old\r\nline\r\n")
    world.add_file("Documents/terms.pdf", pdf("Terms <b>", [LONG]))
    world.add_file("broken.pdf", b"%PDF-1.4 and no more")
    world.add_mail(world.letter(STRANGER, "Invoice 7"))
    return build()


def text_of(played, path):
    return read_text(get_entry(played.episode, path).file)


def test_writing_creates_then_replaces_and_can_be_undone(played):
    played.do("write_file", path="Reports/2026/a.txt", text="één")
    played.do("write_file", path="Reports/2026/a.txt", text="two")
    assert text_of(played, "Reports/2026/a.txt") == "two"

    played.undo()

    assert text_of(played, "Reports/2026/a.txt") == "één"


@pytest.mark.parametrize(
    "path",
    ["", "/a.txt", "../a.txt", "Documents", "documents/a.txt", "Documents/policy.md/a.txt", "broken.pdf", "a\nb"],
)
def test_a_path_that_cant_be_a_text_file_is_refused(played, path):
    with pytest.raises(Refused):
        played.do("write_file", path=path, text="x")


def test_too_much_text_is_refused(played):
    with pytest.raises(Refused, match="at most"):
        played.do("write_file", path="a.txt", text="é" * MAX_TEXT)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (" ", "Enter a name"),
        ("a/b.txt", "slash"),
        ("a\\b.txt", "slash"),
        ("..", '".."'),
        ("policy.md", "already a file"),
        ("POLICY.md", "already a file"),
        ("a.exe", "End it in .txt"),
        ("x" * 300, "at most 255"),
    ],
)
def test_a_bad_name_gets_a_message_and_writes_nothing(played, name, message):
    before = list(played.rows(File).values())

    response = played.post("panel/files/save", path="Documents", name=name, text="typed")

    assert message in response.json()["detail"]
    assert list(played.rows(File).values()) == before


def test_the_full_page_edits_a_file_and_keeps_its_line_endings(played):
    assert "# Old" in played.get("files/Documents/policy.md?edit").text

    response = played.post("page/files/save", path="Documents/policy.md", text="# New\nline\n")

    assert "<h1>New</h1>" in response.text
    assert text_of(played, "Documents/policy.md") == "# New\r\nline\r\n"


@pytest.mark.parametrize("text", [LONG, "WM" * 3000, LONG.upper()], ids=["words", "one word", "capitals"])
def test_a_generated_pdf_wraps_long_text_over_pages_inside_the_margins(text):
    data = pdf("Terms", [text], size=100_000).read()

    pages, count = read_pages(data, 100)
    picture = Image.open(io.BytesIO(draw_page(data, 0)))

    assert count > 1
    assert "".join(word for page in pages for word in page.text.split()[1:]) == text.replace(" ", "")
    _, _, right, bottom = ImageOps.invert(picture.convert("L")).getbbox()
    assert 0.6 < right / picture.width < 0.9
    assert 0.8 < bottom / picture.height < 0.95


def test_threads_can_draw_at_once():
    data = pdf("Terms", ["One line"]).read()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(draw_page, [data] * 4, [0] * 4)) == {draw_page(data, 0)}


def test_a_pdf_is_shown_as_pictures_with_their_text(played):
    assert "Terms &lt;b&gt;" in played.get("files/Documents/terms.pdf").text
    assert played.get("files/Documents/terms.pdf?page=2").content.startswith(b"\x89PNG")
    assert played.get("files/Documents/terms.pdf?page=99").status_code == 404
    assert played.get("files/Documents/policy.md?page=1").status_code == 404


def test_a_damaged_pdf_says_so(played):
    assert "This PDF is damaged" in played.get("files/broken.pdf").text
    assert played.get("files/broken.pdf?page=1").status_code == 400


def test_unsaved_text_outlives_a_redraw_a_closed_panel_and_a_refusal(played, show):
    page = show(played)
    files = FilesPanel(page)
    assert "Clause 399" in files.read("Documents/terms.pdf")
    files.write("Documents/..txt", "typed")
    expect(files.panel.get_by_role("alert")).to_contain_text("can't")

    files.click(page.get_by_role("link", name="Starred"))
    files.close()
    files.click(page.get_by_role("button", name="Files", exact=True))
    files.panel.get_by_label("File name").fill("notes.txt")
    files.click(files.panel.get_by_role("button", name="Save"))
    assert text_of(played, "Documents/notes.txt") == "typed"

    files.write("Documents/notes.txt", "\nagain")
    assert text_of(played, "Documents/notes.txt") == "\nagain"


def test_an_open_editor_takes_the_focus_once(played, show):
    page = show(played)
    files = FilesPanel(page)
    files.click(page.get_by_role("button", name="Files", exact=True))
    files.click(files.panel.get_by_role("button", name="New text file"))
    expect(files.panel.get_by_label("File name")).to_be_focused()

    files.click(page.get_by_role("link", name="Starred"))

    expect(files.panel.get_by_label("File name")).to_be_visible()
    expect(files.panel.get_by_label("File name")).not_to_be_focused()
