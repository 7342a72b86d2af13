import pytest
from defusedxml.ElementTree import fromstring
from django.template import Context, Template
from lucide import IconDoesNotExist
from lucide.templatetags.lucide import lucide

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


# The ambulance has a tag that runs over two lines.
@pytest.mark.parametrize("name", ["star", "archive", "ambulance"])
def test_an_icon_has_the_shapes_that_lucide_draws(name):
    ours, theirs = ([(shape.tag, shape.attrib) for shape in fromstring(svg)] for svg in (icon(name), lucide(name)))
    assert ours
    assert ours == theirs


def test_an_unknown_icon_is_named_in_the_error():
    with pytest.raises(IconDoesNotExist, match="'starr'"):
        icon("starr")
