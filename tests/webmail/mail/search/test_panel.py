import pytest

from webmail.errors import Refused
from webmail.mail.search.panel import Panel


@pytest.mark.parametrize(
    ("panel", "query"),
    [
        (Panel(), ""),
        (
            Panel(author="@partner.test", has_attachment=True, size="10"),
            "from:(@partner.test) has:attachment larger:10M",
        ),
        (Panel(to="me", subject="lunch menu", query="a OR b"), "to:me subject:(lunch menu) a OR b"),
        (Panel(negated_query="soup salad", where="in:inbox"), "-{soup salad} in:inbox"),
        (Panel(size="1500", size_unit="Bytes", size_comparison="smaller"), "smaller:1500"),
        (Panel(date="2026/10/20"), "after:2026/10/19 before:2026/10/22"),
        (Panel(date="2026/10/20", within="2m"), "after:2026/08/20 before:2026/12/21"),
    ],
)
def test_fields_and_query_translate_both_ways(panel, query):
    assert panel.query_text() == query
    assert Panel.from_query(query) == panel


def test_what_fits_no_field_goes_to_has_the_words():
    panel = Panel.from_query("from:ann@corp.test from:bob to:a OR to:b after:2026/01/01")

    assert panel == Panel(author="ann@corp.test", query="from:bob to:a OR to:b after:2026/01/01")


def test_a_stray_bracket_or_keyword_stays_inside_its_field():
    panel = Panel(author="ann) OR (bob", query="OR soup")

    assert panel.query_text() == 'from:("ann" "OR" "bob") "OR" "soup"'


def test_a_submitted_form_becomes_fields():
    form = {"from": " ann ", "has_attachment": "on", "size": "", "size_unit": "KB", "other": "x"}

    assert Panel.from_form(form) == Panel(author="ann", has_attachment=True, size_unit="KB")


@pytest.mark.parametrize(
    ("panel", "cause"),
    [
        (Panel(size="ten"), 'size "ten"'),
        (Panel(size="-1"), 'size "-1"'),
        (Panel(size="1", size_unit="TB"), "MB, KB or Bytes"),
        (Panel(date="2026/02/30"), 'date "2026/02/30"'),
        (Panel(date="2026/02/03", within="5x"), "Date within"),
    ],
)
def test_a_field_that_cannot_be_read_is_named(panel, cause):
    with pytest.raises(Refused, match=cause):
        panel.query_text()
