"""The shape of an Outlook search. `outlook.py` gives it meaning."""

from functools import cache, lru_cache

from lark import Lark, UnexpectedInput

from webmail.limits import MAX_OUTLOOK_SEARCH_DEPTH, MAX_SEARCH_LENGTH, MAX_SEARCH_TERMS
from webmail.mail.search.gmail_syntax import Node, count_plain_words, depth_of, refuse_excess, tidy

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
    fits = len(query) <= MAX_SEARCH_LENGTH and depth_of(query, "(", ")") <= MAX_OUTLOOK_SEARCH_DEPTH
    tree = _tree(query) if fits else None
    return tree if _terms(tree, query) <= MAX_SEARCH_TERMS else None


def keyword_of(field: Node) -> tuple[str, str]:
    """`received:<` is `("received", "<")`. A bare colon is `=`."""
    text = str(field.children[0]).casefold()
    name = text.rstrip(":<>=")
    return name, text.removeprefix(name).removeprefix(":") or "="


def require_within_limits(query: str) -> None:
    query = tidy(query)
    refuse_excess(query, depth_of(query, "(", ")"), MAX_OUTLOOK_SEARCH_DEPTH, lambda: _terms(_tree(query), query))


def _terms(tree: Node | None, query: str) -> int:
    if tree is None:
        return count_plain_words(query)
    return sum(node.data in ("word", "phrase") for node in tree.iter_subtrees())


@lru_cache(maxsize=512)
def _tree(query: str) -> Node | None:
    try:
        return _parser().parse(query)
    except UnexpectedInput:
        return None
