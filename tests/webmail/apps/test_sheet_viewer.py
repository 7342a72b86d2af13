import re

import pytest

from tasks.pages.sheet import SheetViewer

CSV = "Item,Units,Note\nbolt,10,=1+1\nnut,9,<b>\nbolt,200,\n"


@pytest.fixture
def played(world, build):
    world.add_file("stock.csv", CSV)
    world.add_file("broken.xlsx", b"PK")
    return build()


def act(played, action, **data):
    key = re.search(r'data-key="([^"]+)"', played.get("files/stock.csv").text)[1]
    return played.post(f"sheets/{action}", **{"key": key, "sheet": 0} | data)


def test_a_formula_is_kept_and_sees_the_files_text_as_text(played):
    act(played, "type", cell="E1", text='=SUMIF(A:A,"bolt",B:B)&C2')

    page = played.get("files/stock.csv").text

    assert ">210=1+1</td>" in page
    assert ">&lt;b&gt;</td>" in page
    assert played.get("files/stock.csv", download="").content == CSV.encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"text": "=1+now ()"}, "NOW isn't available"),
        ({"text": "=_xlfn.RANDARRAY(2)"}, "RANDARRAY isn't available"),
        ({"cell": "B2"}, "belongs to the file"),
        ({"cell": "ZZ1"}, "no cell"),
        ({"sheet": 4}, "no such sheet"),
        ({"key": "other"}, "not open"),
    ],
)
def test_bad_input_is_refused_with_its_cause(played, data, cause):
    assert cause in act(played, "type", **{"cell": "E1", "text": "1"} | data).json()["detail"]


def test_a_damaged_workbook_says_so(played):
    assert "This file is damaged" in played.get("files/broken.xlsx").text


def test_the_grid_works_by_mouse_and_keyboard(played, show, page):
    show(played, "files/stock.csv")
    sheet = SheetViewer(page)

    sheet.sort("B", descending=True)
    assert [row["Units"] for row in sheet.rows()] == ["200", "10", "9"]
    sheet.filter("A", "=BOLT")
    page.get_by_role("columnheader", name="B", exact=True).click()
    assert sheet.summary() == "Sum: 210 · Average: 105 · Count: 3"
    sheet.select("E1")
    page.keyboard.type("=SUM(B:B)\n")
    sheet.settle()
    sheet.select("E1")
    assert page.get_by_role("gridcell", selected=True).inner_text() == "219"
    assert page.get_by_label("Formula bar").input_value() == "=SUM(B:B)"


def test_the_panel_still_shows_the_sheet_when_the_mail_is_drawn_again(played):
    played.post("panel/files/open", path="stock.csv")

    assert ">bolt</td>" in played.get().text
