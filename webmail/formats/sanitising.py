"""Making HTML mail safe to show."""

import re

import nh3


def _names(text: str) -> set[str]:
    return set(text.split())


PARAGRAPHS = _names("p h1 h2 h3 h4 h5 h6")
BLOCKS = PARAGRAPHS | _names("address blockquote caption center dd div dl dt hr li ol pre table tr ul")
_TAGS = BLOCKS | _names(
    "a abbr b big br cite code col colgroup del em font i img ins kbd mark q s small span strike strong sub sup "
    "tbody td tfoot th thead tt u wbr"
)
_UNSEEN = _names("script style title template textarea select iframe object svg math")
_BARE = nh3.Cleaner(tags=_TAGS, clean_content_tags=_UNSEEN, attributes={"*": set()}, link_rel=None)
_CELL = _names("align valign width height bgcolor colspan rowspan nowrap")
_ATTRIBUTES = {
    "*": _names("style dir align"),
    "a": {"href"},
    "img": _names("src alt width height border"),
    "div": {"class", "id"},
    "p": {"class"},
    "blockquote": {"type"},
    "font": _names("color face size"),
    "ol": {"start", "type"},
    "table": _names("width height bgcolor border cellpadding cellspacing"),
    "col": {"span", "width"},
    "tr": _CELL,
    "td": _CELL,
    "th": _CELL,
}
_STYLES = {
    f"{box}{side}{part}"
    for box, parts in (("margin", [""]), ("padding", [""]), ("border", ["", "-color", "-style", "-width"]))
    for side in ("", "-top", "-right", "-bottom", "-left")
    for part in parts
} | _names(
    "background background-color border-collapse border-radius border-spacing clear color direction display float "
    "font font-family font-size font-style font-variant font-weight height letter-spacing line-height "
    "list-style-type max-height max-width min-height min-width overflow overflow-wrap table-layout text-align "
    "text-decoration text-decoration-line text-indent text-transform vertical-align white-space width word-break"
)
# Escapes, negative lengths and any function but a colour can load something or reach out of the message's box.
_RISKY_VALUE = re.compile(r"[\\{}@]|/\*|(?<![\w-])-[\d.]|(?<!rgb)(?<!rgba)(?<!hsl)(?<!hsla)\(", re.I)
_CLASSES = {
    "quote": "quote",
    "gmail_quote": "quote",
    "yahoo_quoted": "quote",
    "protonmail_quote": "quote",
    "signature": "signature",
    "gmail_signature": "signature",
    "moz-signature": "signature",
}
OUTLOOK_QUOTE_ID = "divRplyFwdMsg"
OUTLOOK_LINE_CLASS = "MsoNormal"
"""Outlook writes each line as a paragraph, and takes the margins off in a style sheet."""
_SECTION = re.compile(r"<(/?)(?:article|aside|figcaption|figure|footer|header|main|nav|section)(?=[\s/>])", re.I)
_BODY = re.compile(r"<body(\s[^<>]*+)>", re.I)
_BGCOLOR = re.compile(r"""\sbgcolor=["']?(#?\w+)""", re.I)
_HREF = re.compile(r"https?://|mailto:", re.I)
_SRC = re.compile(r"https?://|cid:|data:image/(?:png|jpeg|gif|webp);base64,", re.I)


def _keep_attribute(tag: str, name: str, value: str) -> str | None:
    match name:
        case "style":
            return ";".join(rule for rule in value.split(";") if not _RISKY_VALUE.search(rule)) or None
        case "class" if tag == "p":
            return OUTLOOK_LINE_CLASS if OUTLOOK_LINE_CLASS in value.split() else None
        case "class":
            return next((_CLASSES[word] for word in value.split() if word in _CLASSES), None)
        case "id":
            return value if value == OUTLOOK_QUOTE_ID else None
        case "href" | "src":
            return value.strip() if (_HREF if name == "href" else _SRC).match(value.strip()) else None
    return value


def _with_plain_blocks(html: str) -> str:
    """Cleaning drops these tags, which would run sections together and leave light text without its dark ground."""
    html = html.encode(errors="replace").decode()
    return _BODY.sub(_ground, _SECTION.sub(r"<\1div", html), count=1)


def _ground(body: re.Match[str]) -> str:
    if "background" in body[1].lower():
        return f"<div{body[1]}>"
    color = _BGCOLOR.search(body[1])
    return f'<div style="background-color:{color[1]}"><div{body[1]}>' if color else body[0]


def clean_html(html: str) -> str:
    """Well-formed HTML that can't run, submit, or restyle or cover the page around it.

    Other clients' quotes and signatures become `div.quote` and `div.signature`. A remote image keeps its address, so
    that a forward still has it; pages never fetch one.
    """
    return nh3.clean(
        _with_plain_blocks(html),
        tags=_TAGS,
        clean_content_tags=_UNSEEN,
        attributes=_ATTRIBUTES,
        attribute_filter=_keep_attribute,
        filter_style_properties=_STYLES,
        url_schemes=_names("http https mailto cid data"),
        link_rel=None,
    )


def bare_html(html: str) -> str:
    """The text and the balanced tags of what a reader sees, with no attributes."""
    return _BARE.clean(_with_plain_blocks(html))
