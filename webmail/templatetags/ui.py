"""Icons and drawn controls. These tags are built in: a template need not load them."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, cast
from zipfile import ZipFile

from django import template
from django.template.base import Node, Parser, TextNode, Token
from django.template.library import SimpleNode
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from lucide import IconDoesNotExist

from webmail.web.avatars import initial_of, shade_of
from webmail.web.bundles import bundle
from webmail.web.dates import Spelling, write_date

register = template.Library()


def _pure_tag(function: Callable[..., SafeString]) -> Callable[..., SafeString]:
    """A simple tag that is drawn once, when the template is read, if all its arguments are quoted."""
    register.simple_tag(function)
    compile_simple = register.tags[function.__name__]

    def compile_pure(parser: Parser, token: Token) -> Node:
        node = cast(SimpleNode, compile_simple(parser, token))
        quoted = [argument.var for argument in node.args if isinstance(argument.var, str) and not argument.filters]
        return TextNode(function(*quoted)) if len(quoted) == len(token.split_contents()) - 1 else node

    register.tag(function.__name__, compile_pure)
    return function


@register.simple_tag
def bundled(entry: str) -> str:
    """The URL of a style sheet or a module, joined with all that it imports."""
    return bundle(entry).url


@register.simple_tag
def jinja(name: str, **context: Any) -> SafeString:
    """Include a Jinja template, which sees nothing but `context`."""
    return mark_safe(render_to_string(name, context, using="jinja2"))


@cache
def _lucide_archive() -> ZipFile:
    # Lucide's own tag reads the archive's whole index for each icon, which would add half a second to the first page.
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def _shapes(name: str) -> SafeString:
    try:
        svg = _lucide_archive().read(f"{name}.svg").decode()
    except KeyError:
        raise IconDoesNotExist(f"The icon {name!r} does not exist.") from None
    shapes = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
    return mark_safe(" ".join(shapes.split()).replace("> <", "><"))


@_pure_tag
@cache
def icon(name: str, css: str = "") -> SafeString:
    """A Lucide icon, 1em square unless styled."""
    return format_html('<svg class="icon {}" viewBox="0 0 24 24" aria-hidden="true">{}</svg>', css, _shapes(name))


@_pure_tag
@cache
def icon_sprite(*names: str) -> SafeString:
    """Icons that a long list repeats, each as `<svg class="icon" aria-hidden="true"><use href="#i-NAME"/></svg>`."""
    symbols = format_html_join(
        "", '<symbol id="i-{}" viewBox="0 0 24 24">{}</symbol>', ((n, _shapes(n)) for n in names)
    )
    return format_html('<svg class="sprite" aria-hidden="true" data-steady>{}</svg>', symbols)


@register.simple_tag
def avatar(name: str, email: str, css: str) -> SafeString:
    markup = '<span class="avatar {} shade-{}" aria-hidden="true">{}</span>'
    return format_html(markup, css, shade_of(email), initial_of(name or email))


@register.inclusion_tag("ui/select.html")
def select(name: str, options: Iterable[tuple[Any, str]], value: Any = None, *, label: str) -> dict[str, Any]:
    """A drawn stand-in for `<select>`, whose list a headless screenshot does not show. Options are (value, text)."""
    choices = [(str(key), text) for key, text in options]
    chosen = next((choice for choice in choices if choice[0] == str(value)), choices[0] if choices else ("", ""))
    return {"name": name, "options": choices, "value": chosen[0], "text": chosen[1], "label": label}


@register.inclusion_tag("ui/date_field.html", takes_context=True)
def date_field(
    context: template.Context, name: str, value: date | str | None = None, *, label: str, spelling: Spelling = "ymd"
) -> dict[str, Any]:
    """A text box with a drawn calendar, whose today is the episode's. `webmail.web.dates.read_date` reads it."""
    today = context["request"].episode.local_now.date()
    text = write_date(value, spelling) if isinstance(value, date) else value or ""
    return {"name": name, "value": text, "label": label, "today": today.isoformat(), "spelling": spelling}


@register.filter
def lines(text: str) -> SafeString:
    """Text for a `<pre>` whose lines stay apart in the accessibility tree, which would run them together."""
    return format_html_join("\n", '<span role="paragraph">{}</span>', ((line,) for line in text.split("\n")))
