"""The shape of an Outlook search. `outlook.py` gives it meaning."""

import re
from functools import cache, lru_cache

from lark import Lark, UnexpectedInput

from webmail.mail.search.gmail_syntax import MAX_LENGTH, MAX_TERMS, Node

# SQLite's parser has a stack of 100, and a level of brackets can hold a list, an OR, an AND and a NOT.
MAX_DEPTH = 4

KEYWORDS = (
    *("from", "to", "cc", "bcc", "participants", "recipients", "subject", "body", "attachment", "category"),
    *("hasattachment", "hasattachments", "isflagged", "hasflag", "isread", "read", "importance"),
    *("size", "messagesize", "received", "sent"),
)

_CHAR = r'[^\s()"]'
_GRAMMAR = rf"""
    start: either+
    ?either: both (_OR both)*
    ?both: term (_AND term)*
    ?term: operand | NOT+ operand -> negation
    ?operand: WORD -> word
            | phrase | group | field
    field: KEYWORD value
    ?value: VALUE -> word
          | phrase | group
    group: "(" either+ ")"
    phrase: PHRASE

    _OR.2: /OR(?!{_CHAR})/
    _AND.2: /AND(?!{_CHAR})/
    NOT.2: /NOT(?!{_CHAR})|-(?=[^\s)-])/
    KEYWORD.2: /({"|".join(KEYWORDS)})(:(<=|>=|<>|[<>=])?|<=|>=|<>|[<>=])/i
    PHRASE: /"[^"]*"/
    WORD: /(?!(OR|AND|NOT)(?!{_CHAR})){_CHAR}+/
    VALUE: /((this|last) (week|month|year)|[0-9.]+ [kmg]b)(?!{_CHAR})|{_CHAR}+/i
    %ignore " "
"""


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def read(query: str) -> Node | None:
    """The tree of a tidy query. None if it is empty, malformed, too long or too deep."""
    return _read(query) if len(query) <= MAX_LENGTH else None


def keyword_of(field: Node) -> tuple[str, str]:
    """`received:<` is `("received", "<")`. A bare colon is `=`."""
    text = str(field.children[0]).casefold()
    name = text.rstrip(":<>=")
    return name, text.removeprefix(name).removeprefix(":") or "="


@lru_cache(maxsize=512)
def _read(query: str) -> Node | None:
    depth = 0
    for bracket in re.findall(r'"[^"]*"|[()]', query):
        depth += (bracket == "(") - (bracket == ")")
        if depth > MAX_DEPTH:
            return None
    try:
        tree = _parser().parse(query)
    except UnexpectedInput:
        return None
    return tree if sum(node.data in ("word", "phrase") for node in tree.iter_subtrees()) <= MAX_TERMS else None
