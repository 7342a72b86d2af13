from datetime import date

import pytest

from webmail.errors import Refused
from webmail.web.dates import read_date, write_date

TODAY = date(2025, 3, 12)


@pytest.mark.parametrize(
    "typed",
    [
        *("2025/09/04", "2025-9-4", "2025.09.04", "9/4/2025", "09-04-2025", "9/4/25", "9/4", "4.9.2025"),
        *("Sep 4, 2025", " september  4th 2025 ", "Sept. 4", "4 Sep 2025", "4th of September, 2025", "04-Sep-2025"),
        *("Thursday, September 4, 2025", "Thu 9/4/2025"),
    ],
)
def test_the_usual_spellings_are_read(typed):
    assert read_date(typed, TODAY) == date(2025, 9, 4)


@pytest.mark.parametrize("spelling", ["ymd", "mdy", "long"])
def test_what_is_written_reads_back(spelling):
    assert read_date(write_date(date(2024, 2, 29), spelling), TODAY) == date(2024, 2, 29)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Enter the first day."),
        ("soon", 'The first day "soon" is not a date. Write it like 2025/03/12'),
        ("2025/09/04x", "is not a date"),
        ("٢٠٢٥/٩/٤", "is not a date"),
        ("2025/02/29", "is not a day in the calendar"),
        ("13/4/2025", "is not a day in the calendar"),
        ("Smarch 4, 2025", "is not a day in the calendar"),
        ("0001/01/01", "from 1900 to 2999"),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_date(typed, TODAY, "first day")
