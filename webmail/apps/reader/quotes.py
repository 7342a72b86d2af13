"""Finding the quoted history of a reply. In doubt it stays in sight, so that nothing new is hidden."""

import re

from webmail.apps.reader.markup import Token
from webmail.formats.html import OUTLOOK_QUOTE_ID

_FORWARD = re.compile(r"\s*fwd?\s*:", re.I)
_ATTRIBUTION = re.compile(r"(?:wrote|writes|écrit|schrieb.*|escribió|scritto|schreef.*)\s?:\s*$")
_ORIGINAL_MESSAGE = re.compile(r"\s*-{3,} ?Original Message ?-{3,}\s*", re.I)


def quoted_range(tokens: list[Token], subject: str) -> range:
    """The tokens to fold, which are whole sibling elements. A forward's quote is its point, and is not folded."""
    if _FORWARD.match(subject):
        return range(0)
    found = _marked(tokens) or _trailing(tokens)
    return found if any(token.visible for token in tokens[: found.start]) else range(0)


def _marked(tokens: list[Token]) -> range:
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if token.opens("div"):
            if token.attrs.get("class") == "quote":
                inside = range(index, token.end)
                return range(0) if _interleaved(tokens, inside) else inside
            if token.attrs.get("id") == OUTLOOK_QUOTE_ID or _ORIGINAL_MESSAGE.fullmatch(tokens[index + 1].text):
                return _rest_of_parent(tokens, index)
        index = token.end if token.opens("blockquote") else index + 1
    return range(0)


def _interleaved(tokens: list[Token], inside: range) -> bool:
    """Whether the writer answered between or under the quoted passages."""
    index, quoted = inside.start, False
    while index < inside.stop:
        token = tokens[index]
        if quoted and token.visible:
            return True
        quoted = quoted or token.opens("blockquote")
        index = token.end if token.opens("blockquote") else index + 1
    return False


def _rest_of_parent(tokens: list[Token], start: int) -> range:
    stop = start
    while stop < len(tokens) and not tokens[stop].closing:
        stop = max(tokens[stop].end, stop + 1)
    return range(start, stop)


def _trailing(tokens: list[Token]) -> range:
    """A blockquote that ends the message, with the "On …, Ann wrote:" ahead of it."""
    last = max((index for index, token in enumerate(tokens) if token.visible), default=0)
    start = next((i for i, token in enumerate(tokens) if token.opens("blockquote") and i < last < token.end), None)
    if start is None:
        return range(0)
    stop = tokens[start].end
    siblings = {token.end: index for index, token in enumerate(tokens[:start]) if token.tag in ("div", "p", "br")}
    cursor = start
    while cursor in siblings and tokens[siblings[cursor]].end == cursor:
        text = "".join(token.text for token in tokens[siblings[cursor] : cursor]).strip()
        cursor = siblings[cursor]
        if text:
            return range(cursor if len(text) < 200 and _ATTRIBUTION.search(text) else start, stop)
    return range(start, stop)
