"""Converting mail between plain text and HTML."""

import re
from html import escape, unescape

from webmail.formats.sanitising import BLOCKS, PARAGRAPHS, bare_html

MAX_QUOTE_DEPTH = 20

_URL = re.compile(r"""\b(?:https?://|www\.)[^\s<>"]+""", re.I)
_QUOTE_MARKS = re.compile(r"(?:> ?)*")
_BARE_TOKEN = re.compile(r"<(/?)(\w+)>|([^<]+)")
_BREAKS = re.compile(r"[\t\r\n\f]+")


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
    for closing, tag, text in _BARE_TOKEN.findall(bare_html(html)):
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
        if tag in BLOCKS or tag == "br":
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
        if tag in BLOCKS:
            self.end_line()
        if tag in PARAGRAPHS and self.lines and self.lines[-1].strip("> "):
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
