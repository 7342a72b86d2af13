import pytest

from webmail.formats.mailto import read_mailto


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("MAILTO:a+b@x.test", {"to": "a+b@x.test"}),
        ("mailto:a@x.test?To=b@x.test&subject=1+1%3D2%00", {"to": "a@x.test, b@x.test", "subject": "1+1=2"}),
        ("mailto:?from=boss@x.test&parent=3&body", {}),
        ("https://x.test/?to=a@x.test", None),
    ],
)
def test_a_link_gives_only_the_fields_that_it_may_fill(url, fields):
    assert read_mailto(url) == fields
