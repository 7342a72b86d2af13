"""What the search languages share: reading a search into a tree, within the limits on its size."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from lark import Lark, Token, Tree, UnexpectedInput

from webmail.errors import Refused
from webmail.limits import MAX_SEARCH_LENGTH, MAX_SEARCH_TERMS

Node = Tree[Token]
_WORD = re.compile(r'[^\s(){}|"]+')


@dataclass(frozen=True)
class Syntax:
    grammar: str
    opening: str
    closing: str
    deepest: int
    """How many levels of the brackets in `opening` and `closing` it allows."""
    terms_in: Callable[[str], int] = lambda text: 1
    """How many terms a word or a phrase counts as."""

    def read(self, query: str) -> Node | None:
        """The tree of a tidy query. None if it is empty, malformed or past a limit."""
        return None if self._excess(query) else _tree(self.grammar, query)

    def require_within_limits(self, query: str) -> None:
        if excess := self._excess(tidy(query)):
            raise Refused(f"A search can have at most {excess}.")

    def contained(self, text: str) -> str:
        """A form field's text, such that a stray bracket, quote or OR in it can't reach into the fields beside it."""
        text = tidy(text)
        if not text or self.read(text):
            return text
        self.require_within_limits(text)
        return " ".join(f'"{word}"' for word in plain_words(text)) or '""'

    def _excess(self, query: str) -> str:
        """The limit that the query is past, if any."""
        if len(query) > MAX_SEARCH_LENGTH:
            return f"{MAX_SEARCH_LENGTH:,} characters"
        if self._depth(query) > self.deepest:
            return f"{self.deepest} levels of brackets"
        return f"{MAX_SEARCH_TERMS} terms" if self._terms(query) > MAX_SEARCH_TERMS else ""

    def _depth(self, query: str) -> int:
        marks = re.findall(f'"[^"]*"|[{self.opening}{self.closing}]', query)
        return max(accumulate((mark in self.opening) - (mark in self.closing) for mark in marks), default=0)

    def _terms(self, query: str) -> int:
        tree = _tree(self.grammar, query)
        if tree is None:
            return len(_WORD.findall(query))
        return sum(self.terms_in(text_of(node)) for node in tree.iter_subtrees() if node.data in ("word", "phrase"))


def tidy(query: str) -> str:
    """On one line, with straight quotes, and without the characters that a database refuses."""
    return " ".join(re.sub("[\x00\ud800-\udfff]", " ", re.sub("[“”]", '"', query)).split())


def plain_words(query: str) -> list[str]:
    """What is left of a query that can't be read."""
    return _WORD.findall(query[:MAX_SEARCH_LENGTH])[:MAX_SEARCH_TERMS]


def children(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def text_of(node: Node) -> str:
    """The text of a word or a phrase."""
    return str(node.children[0]).strip('"')


@cache
def _parser(grammar: str) -> Lark:
    return Lark(grammar, parser="lalr", propagate_positions=True)


@lru_cache(maxsize=1024)
def _tree(grammar: str, query: str) -> Node | None:
    try:
        return _parser(grammar).parse(query)
    except UnexpectedInput:
        return None
