import io
from datetime import date

import openpyxl
import pytest

from tasks.world.workbooks import xlsx
from webmail.formats.sheets import MAX_ROWS, UnreadableSheet, read_cell, read_sheets

CLEAN = "Name,Due,Price\nZoë,2026-07-01,12.5\nJosé,2026-07-02,3\n"


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(charset) for charset in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le")),
        *(CLEAN.replace(*change).encode() for change in ((",", "\t"), ("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"))),
        CLEAN.replace(",", ";").replace(".", ",").encode(),
        f"Orders, July\n\n{CLEAN.replace(',', ';')}".encode(),
        f"sep=,\n{CLEAN}".encode(),
        xlsx({"A": [["Name", "Due", "Price"], ["Zoë", date(2026, 7, 1), "12.5"], ["José", date(2026, 7, 2), 3]]}),
    ],
)
def test_a_file_opens_as_a_clean_one_does(data):
    (sheet,) = read_sheets(data, "csv")

    values = [[cell.number or cell.text for cell in row] for row in sheet.rows[sheet.header :] if row[0].text]
    assert values == [["Name", "Due", "Price"], ["Zoë", 46204, 12.5], ["José", 46205, 3]]


def test_one_value_settles_how_the_others_are_written():
    (sheet,) = read_sheets(b"1.200;12,5;01/07/2026;1 Jul 2026\n7;3;23/07/2026;23.07.2026", "csv")

    assert [[cell.number for cell in row] for row in sheet.rows] == [[1200, 12.5, 46204, 46204], [7, 3, 46226, 46226]]


def test_text_in_a_workbook_is_read_as_text_in_a_csv_is():
    rows = [["1.212,5", "01/07/2026", "1\xa0212,5", "1.200", "2.5"], ["3", "23/07/2026", 4, "7", "1,200"]]

    (sheet,) = read_sheets(xlsx({"A": rows}), "xlsx")

    assert [[cell.number for cell in row] for row in sheet.rows] == [
        [1212.5, 46204, 1212.5, 1200, 2.5],
        [3, 46226, 4, 7, 1200],
    ]


def test_a_formula_saved_without_its_result_is_shown_and_not_left_blank():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append([2, None, "=A1*3"])
    book.save(file)

    (sheet,) = read_sheets(file.getvalue(), "xlsx")

    assert [(cell.text, cell.number) for cell in sheet.rows[0]] == [("2", 2), ("", None), ("=A1*3", None)]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(
            ("$1,200.50", 1200.5),
            ("(40)", -40),
            ("5%", 0.05),
            ("40.75-", -40.75),
            ("１２．５", 12.5),
            ("1 200.5", 1200.5),
        ),
        *(("007", None), ("01/02/2026", None), ("nan", None), ("555 010 123", None), ("18-", None)),
    ],
)
def test_only_what_is_surely_a_number_becomes_one(text, number):
    assert read_cell(text).number == number


@pytest.mark.parametrize(
    ("data", "suffix", "cause"),
    [
        (xlsx({"A": [[1]]})[:900], "xlsx", "damaged"),
        (b"", "xlsx", "empty"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "csv", "old .xls"),
        (b"1\n" * (MAX_ROWS + 1), "csv", "large"),
    ],
    ids=["cut", "empty", "renamed", "long"],
)
def test_a_file_that_cannot_be_shown_says_why(data, suffix, cause):
    with pytest.raises(UnreadableSheet, match=cause):
        read_sheets(data, suffix)
