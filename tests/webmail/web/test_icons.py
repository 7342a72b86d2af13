import pytest
from django.template import Context, Template

from webmail.templatetags.ui import icon


@pytest.mark.parametrize(
    "source",
    [
        '{% icon "star" "big" %}',
        '{% icon name "big" %}',
        '{% icon "STAR"|lower "big" %}',
        '{% icon "star" css="big" %}',
        '{% icon "star" "big" as drawn %}{{ drawn }}',
    ],
)
def test_an_icon_is_the_same_however_it_is_named(source):
    assert Template(source).render(Context({"name": "star"})) == icon("star", "big")
