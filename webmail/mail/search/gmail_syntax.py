"""The shape of a Gmail search. `gmail.py` gives it meaning."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate

from lark import Lark, Token, Tree, UnexpectedInput

from webmail.errors import Refused
from webmail.limits import MAX_GMAIL_SEARCH_DEPTH, MAX_SEARCH_LENGTH, MAX_SEARCH_TERMS

Node = Tree[Token]

OPERATORS = (
    *("from", "to", "cc", "bcc", "subject", "label", "in", "is", "has", "filename", "category"),
    *("list", "deliveredto", "replyto", "rfc822msgid", "size", "larger", "smaller"),
    *("after", "before", "newer", "older", "newer_than", "older_than"),
)

_CHAR = r'[^\s(){}|"]'
_KEYWORD = rf"(OR|AND|AROUND\s+[0-9]+)(?!{_CHAR})"
_GRAMMAR = rf"""
    start: both+
    ?both: either (_AND either)*
    ?either: term (_OR term)*
    ?term: operand | near | _NOT operand -> negation
    near: text AROUND text
    ?operand: text | brackets | field
    field: OPERATOR (value | excluded)
    excluded: _NOT value -> negation
    ?value: VALUE -> word
          | phrase | brackets
    ?brackets: "(" both+ ")" -> group
             | "{{" both+ "}}" -> braces
    ?text: WORD -> word
         | phrase
    phrase: PHRASE

    _OR.2: /OR(?!{_CHAR})|\|/
    _AND.2: /AND(?!{_CHAR})/
    _NOT.2: /-(?=[^\s)}}|-])/
    AROUND.2: /AROUND\s+[0-9]+(?!{_CHAR})/
    OPERATOR.2: /({"|".join(OPERATORS)}):/i
    PHRASE: /"[^"]*"/
    WORD: /(?!{_KEYWORD}){_CHAR}+/
    VALUE: /{_CHAR}+/
    %ignore " "
"""


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def tidy(query: str) -> str:
    """On one line, with straight quotes, and without the characters that a database refuses."""
    return " ".join(re.sub("[\x00\ud800-\udfff]", " ", re.sub("[“”]", '"', query)).split())


def read(query: str) -> Node | None:
    """The tree of a tidy query. None if it is empty, malformed, too long or too deep."""
    tree = _tree(query) if len(query) <= MAX_SEARCH_LENGTH and _depth(query) <= MAX_GMAIL_SEARCH_DEPTH else None
    return tree if _terms(tree, query) <= MAX_SEARCH_TERMS else None


def plain_words(query: str) -> list[str]:
    """What is left of a query that can't be read."""
    return re.findall(f"{_CHAR}+", query[:MAX_SEARCH_LENGTH])[:MAX_SEARCH_TERMS]


def children(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def text_of(node: Node) -> str:
    """The text of a word or a phrase."""
    return str(node.children[0]).strip('"')


def operator_of(field: Node) -> str:
    return str(field.children[0]).removesuffix(":").casefold()


def require_within_limits(query: str) -> None:
    query = tidy(query)
    refuse_excess(query, _depth(query), MAX_GMAIL_SEARCH_DEPTH, lambda: _terms(_tree(query), query))


def refuse_excess(query: str, depth: int, deepest: int, terms: Callable[[], int]) -> None:
    if len(query) > MAX_SEARCH_LENGTH:
        raise Refused(f"A search can have at most {MAX_SEARCH_LENGTH:,} characters.")
    if depth > deepest:
        raise Refused(f"A search can have at most {deepest} levels of brackets.")
    if terms() > MAX_SEARCH_TERMS:
        raise Refused(f"A search can have at most {MAX_SEARCH_TERMS} terms.")


def count_plain_words(query: str) -> int:
    return len(re.findall(f"{_CHAR}+", query))


def depth_of(query: str, opening: str, closing: str) -> int:
    marks = re.findall(f'"[^"]*"|[{opening}{closing}]', query)
    return max(accumulate((mark in opening) - (mark in closing) for mark in marks), default=0)


def _depth(query: str) -> int:
    return depth_of(query, "({", ")}")


def _terms(tree: Node | None, query: str) -> int:
    if tree is None:
        return count_plain_words(query)
    return sum(1 + text_of(node).count(",") for node in tree.iter_subtrees() if node.data in ("word", "phrase"))


@lru_cache(maxsize=512)
def _tree(query: str) -> Node | None:
    try:
        return _parser().parse(query)
    except UnexpectedInput:
        return None
