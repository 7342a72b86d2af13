"""A message's body as the page shows it. `apps/reader/body.html` draws the result."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlencode

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from webmail.apps.reader.attachments import Card, card_of
from webmail.apps.reader.markup import Token, tokens_of
from webmail.apps.reader.quotes import quoted_range
from webmail.formats.html import OUTLOOK_LINE_CLASS
from webmail.formats.letter import Letter
from webmail.models import Message


@dataclass(frozen=True)
class Body:
    html: SafeString
    blocked_images: int
    cards: list[Card]
    """Every attachment that the body does not show as an image."""


def render_body(message: Message) -> Body:
    letter = message.content.letter
    tokens = tokens_of(letter)
    quoted = quoted_range(tokens, letter.subject)
    images = {file.content_id: index for index, file in enumerate(letter.attachments) if file.content_id}
    shown: set[int] = set()
    blocked = 0
    html: list[str] = []
    for token in tokens:
        token.attrs.pop("id", None)
        if token.attrs.pop("class", None) == OUTLOOK_LINE_CLASS:
            token.attrs["style"] = f"margin:0;{token.attrs.get('style', '')}"
        if token.opens("table"):
            _let_shrink(token)
        if url := token.attrs.get("href"):
            token.attrs |= {"href": link_url(message, url), "data-tip": url}
        source = token.attrs.get("src", "")
        if source.lower().startswith("cid:") and (index := images.get(unquote(source[4:]))) is not None:
            shown.add(index)
            token.attrs["src"] = f"messages/{message.number}/images/{index}"
            token.attrs.setdefault("alt", letter.attachments[index].name)
        elif token.tag == "img" and not source.lower().startswith("data:"):
            blocked += source.lower().startswith("http")
            html.append(_stand_in(token))
            continue
        html.append(str(token))
    if quoted:
        history = mark_safe("".join(html[quoted.start : quoted.stop]))
        html[quoted.start : quoted.stop] = [render_to_string("apps/reader/trimmed.html", {"history": history})]
    cards = [
        card_of(message, index, file)
        for index, file in enumerate(letter.attachments)
        if not (file.inline and index in shown)
    ]
    return Body(mark_safe("".join(html)), blocked, cards)


def link_url(message: Message, url: str) -> str:
    return f"messages/{message.number}/link?{urlencode({'url': url}, safe=':/')}"


def links_of(letter: Letter) -> set[str]:
    return {token.attrs["href"] for token in tokens_of(letter) if "href" in token.attrs}


def _let_shrink(table: Token) -> None:
    """Newsletters fix their width at 600 pixels or more, which a reading pane would cut off."""
    style = table.attrs.get("style", "")
    styled = re.search(r"(?:^|;)\s*width\s*:([^;!]*)", style, re.I)
    width = styled[1] if styled else table.attrs.get("width", "")
    if fixed := re.fullmatch(r"([3-9]\d\d|\d{4})(?:px)?", width.strip()):
        table.attrs["style"] = f"{style};width:100%!important;min-width:0!important;max-width:{fixed[1]}px"


def _stand_in(image: Token) -> str:
    alt = image.attrs.get("alt", "").strip()
    return format_html('<span class="missing-image">{}</span>', alt) if alt else ""
