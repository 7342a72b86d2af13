"""A check that could never be judged is refused where it is written, and not when an episode is graded."""

import pytest

from graders.checks.files import Answered, FileSays
from graders.checks.reports import Reported
from graders.checks.saved_files import FilesSaved, NoExtraFiles
from graders.checks.sending import Wrote
from graders.checks.todos import TodosAdded
from graders.checks.told import Told
from graders.values import code, number, phrase


@pytest.mark.parametrize(
    ("check", "field", "others"),
    [
        (Answered, "values", {}),
        (Reported, "messages", {}),
        (FilesSaved, "files", {"part": "name"}),
        (NoExtraFiles, "files", {}),
        (Wrote, "letters", {}),
        (TodosAdded, "wanted", {"part": "due"}),
        (Told, "to", {}),
    ],
)
def test_a_share_of_nothing_is_refused(check, field, others):
    with pytest.raises(ValueError, match=rf"{field}\s+List should have at least 1 item"):
        check(name="check", weight=1, **{field: []}, **others)


@pytest.mark.parametrize("asked", [{}, {"value": number("count", 3), "lines": ["one"]}])
def test_a_file_states_a_value_or_lists_lines(asked):
    with pytest.raises(ValueError, match="either a value or lines"):
        FileSays(name="file", weight=1, path="out.txt", **asked)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: number("price", "$1,200"), "without units or separators"),
        (lambda: code("order", "A-1", r"A-(\d"), "no regular expression"),
        (lambda: phrase("room"), "at least 1 item"),
    ],
)
def test_a_value_that_no_text_could_state_is_refused(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
