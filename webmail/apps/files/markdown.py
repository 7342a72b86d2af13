"""Markdown as HTML that can neither run nor fetch anything, nor lead out of the episode."""

import posixpath
from collections.abc import Iterator
from urllib.parse import quote, unquote

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def render_markdown(text: str, folder: str) -> SafeString:
    """`folder` is where the file lies, for its links to other files."""
    tokens = _PARSER.parse(text)
    for block in tokens:
        if block.children:
            block.children = list(_contained(block.children, folder))
    return mark_safe(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _contained(tokens: list[Token], folder: str) -> Iterator[Token]:
    """An image becomes its description, and a link that is not to a file becomes its words and address."""
    endings: list[Token] = []
    for token in tokens:
        if token.type == "image":
            yield _text(f"[Image: {token.content}]" if token.content else "[Image]")
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            if path := _file_path(address, folder):
                token.attrs = {"href": f"files/{quote(path)}", "hx-boost": "false"}
                endings.append(Token("link_close", "a", -1))
                yield token
            else:
                said = token.markup == "autolink" or not address.partition("#")[0]
                endings.append(_text("" if said else f" ({address})"))
        else:
            yield endings.pop() if token.type == "link_close" else token


def _file_path(address: str, folder: str) -> str:
    target = address.partition("#")[0]
    if not target or ":" in target or target.startswith("//"):
        return ""
    return posixpath.normpath(posixpath.join("/", folder, unquote(target))).lstrip("/")


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)
