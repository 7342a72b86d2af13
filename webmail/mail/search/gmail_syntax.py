"""The shape of a Gmail search. `gmail.py` gives it meaning."""

import re
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput

Node = Tree[Token]

MAX_LENGTH = 2000
MAX_TERMS = 150
# SQLite's parser has a stack of 100, and each level of brackets can take ten of it.
MAX_DEPTH = 6

OPERATORS = (
    *("from", "to", "cc", "bcc", "subject", "label", "in", "is", "has", "filename", "category"),
    *("list", "deliveredto", "rfc822msgid", "size", "larger", "smaller"),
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
    return _read(query) if len(query) <= MAX_LENGTH else None


def plain_words(query: str) -> list[str]:
    """What is left of a query that can't be read."""
    return re.findall(f"{_CHAR}+", query[:MAX_LENGTH])[:MAX_TERMS]


def children(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree)]


def text_of(node: Node) -> str:
    """The text of a word or a phrase."""
    return str(node.children[0]).strip('"')


def operator_of(field: Node) -> str:
    return str(field.children[0]).removesuffix(":").casefold()


@lru_cache(maxsize=512)
def _read(query: str) -> Node | None:
    depth = 0
    for bracket in re.findall(r'"[^"]*"|[(){}]', query):
        depth += (bracket in ("(", "{")) - (bracket in (")", "}"))
        if depth > MAX_DEPTH:
            return None
    try:
        tree = _parser().parse(query)
    except UnexpectedInput:
        return None
    terms = sum(1 + text_of(node).count(",") for node in tree.iter_subtrees() if node.data in ("word", "phrase"))
    return tree if terms <= MAX_TERMS else None
