"""HTML mail: making it safe to show, and converting it to and from plain text."""

import re
from html import escape, unescape

import nh3

from webmail.formats.letter import Letter

MAX_QUOTE_DEPTH = 20


def _names(text: str) -> set[str]:
    return set(text.split())


_PARAGRAPHS = _names("p h1 h2 h3 h4 h5 h6")
_BLOCKS = _PARAGRAPHS | _names("address blockquote caption center dd div dl dt hr li ol pre table tr ul")
_TAGS = _BLOCKS | _names(
    "a abbr b big br cite code col colgroup del em font i img ins kbd mark q s small span strike strong sub sup "
    "tbody td tfoot th thead tt u wbr"
)
_UNSEEN = _names("script style title template textarea select iframe object svg math")
_BARE = nh3.Cleaner(tags=_TAGS, clean_content_tags=_UNSEEN, attributes={"*": set()}, link_rel=None)
_BARE_TOKEN = re.compile(r"<(/?)(\w+)>|([^<]+)")
_BREAKS = re.compile(r"[\t\r\n\f]+")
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
_URL = re.compile(r"""\b(?:https?://|www\.)[^\s<>"]+""", re.I)
_QUOTE_MARKS = re.compile(r"(?:> ?)*")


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


def text_to_html(text: str) -> str:
    """Escaped text with its line breaks and links, and `> ` lines as nested blockquotes."""
    html: list[str] = []
    depth = 0
    for line in text.rstrip().splitlines():
        rest = _QUOTE_MARKS.sub("", line, count=1)
        wanted = min(line.count(">", 0, len(line) - len(rest)), MAX_QUOTE_DEPTH)
        html.append("<blockquote>" * (wanted - depth) + "</blockquote>" * (depth - wanted))
        html.append(f"<div>{_linked(rest.rstrip()) or '<br>'}</div>")
        depth = wanted
    return "".join(html) + "</blockquote>" * depth


def _linked(line: str) -> str:
    html, done = [], 0
    for match in _URL.finditer(line):
        url = match[0].rstrip(".,;:!?'")
        url = url if "(" in url else url.rstrip(").,;:!?'")
        href = url if "://" in url else f"http://{url}"
        html += [_spaced(line[done : match.start()]), f'<a href="{escape(href)}">{escape(url)}</a>']
        done = match.start() + len(url)
    linked = "".join(html) + _spaced(line[done:])
    return f"&nbsp;{linked[1:]}" if linked.startswith(" ") else linked


def _spaced(text: str) -> str:
    return re.sub(" (?= )", "&nbsp;", escape(text.expandtabs(4), quote=False))


def html_to_text(html: str) -> str:
    """The text that a reader sees, with blockquotes as `> ` lines."""
    writer = _TextWriter()
    # Cleaning drops scripts, styles and attributes, and balances the tags, so what is left needs no parser.
    for closing, tag, text in _BARE_TOKEN.findall(_BARE.clean(_with_plain_blocks(html))):
        if text:
            writer.handle_data(unescape(text))
        elif closing:
            writer.handle_endtag(tag)
        else:
            writer.handle_starttag(tag)
    writer.end_line()
    return "\n".join(writer.lines).strip("\n")


class _TextWriter:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.pieces: list[str] = []
        self.quotes = self.preformatted = 0
        self.bullet = ""
        self.counters: list[int | None] = []

    def end_line(self, keep_empty: bool = False) -> None:
        line = "".join(self.pieces)
        self.pieces = []
        if not self.preformatted:
            line = (re.sub("  +", " ", line) if "  " in line else line).strip(" ")
        if line or keep_empty:
            marks = "> " * min(self.quotes, MAX_QUOTE_DEPTH)
            self.lines.append((marks + self.bullet + line.replace("\xa0", " ")).rstrip())
            self.bullet = ""

    def handle_starttag(self, tag: str) -> None:
        if tag in _BLOCKS or tag == "br":
            self.end_line(keep_empty=tag == "br")
        self.quotes += tag == "blockquote"
        self.preformatted += tag == "pre"
        if tag in ("ol", "ul"):
            self.counters.append(0 if tag == "ol" else None)
        elif tag == "li":
            self.bullet = "- "
            if self.counters and (count := self.counters[-1]) is not None:
                self.counters[-1], self.bullet = count + 1, f"{count + 1}. "
        elif tag in ("td", "th"):
            self.pieces.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_line()
        if tag in _PARAGRAPHS and self.lines and self.lines[-1].strip("> "):
            self.end_line(keep_empty=True)
        self.quotes -= tag == "blockquote"
        self.preformatted -= tag == "pre"
        if tag in ("ol", "ul") and self.counters:
            self.counters.pop()
        elif tag == "li":
            self.bullet = ""

    def handle_data(self, data: str) -> None:
        if not self.preformatted:
            self.pieces.append(_BREAKS.sub(" ", data))
            return
        first, *rest = data.split("\n")
        self.pieces.append(first)
        for line in rest:
            self.end_line(keep_empty=True)
            self.pieces.append(line)


def safe_body(letter: Letter) -> str:
    """The letter's body as HTML that is safe to show, whichever form it has."""
    return clean_html(letter.html) if letter.html else text_to_html(letter.text)
