"""A message's safe HTML as a flat list of tokens, which no depth of nesting can overflow."""

from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from webmail.formats.html import safe_body
from webmail.formats.letter import Letter

_VOID = {"br", "col", "hr", "img", "wbr"}


@dataclass
class Token:
    """A start tag, an end tag or text. `end` is the index just past a start tag's element."""

    tag: str = ""
    attrs: dict[str, str] = field(default_factory=dict)
    closing: bool = False
    text: str = ""
    end: int = 0

    @property
    def visible(self) -> bool:
        return self.tag == "img" or bool(self.text.strip())

    def opens(self, tag: str) -> bool:
        return self.tag == tag and not self.closing

    def __str__(self) -> str:
        if not self.tag:
            return escape(self.text, quote=False)
        attrs = "".join(f' {name}="{escape(value)}"' for name, value in self.attrs.items())
        return f"</{self.tag}>" if self.closing else f"<{self.tag}{attrs}>"


def tokens_of(letter: Letter) -> list[Token]:
    reader = _Reader()
    reader.feed(safe_body(letter))
    reader.close()
    return reader.tokens


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tokens: list[Token] = []
        self.open: list[Token] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        token = Token(tag, {name: value or "" for name, value in attrs}, end=len(self.tokens) + 1)
        self.tokens.append(token)
        if tag not in _VOID:
            self.open.append(token)

    def handle_endtag(self, tag: str) -> None:
        if self.open and self.open[-1].tag == tag:
            self.tokens.append(Token(tag, closing=True))
            self.open.pop().end = len(self.tokens)

    def handle_data(self, data: str) -> None:
        self.tokens.append(Token(text=data))
