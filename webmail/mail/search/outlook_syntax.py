"""The shape of an Outlook search. `outlook.py` gives it meaning."""

from webmail.limits import MAX_OUTLOOK_SEARCH_DEPTH
from webmail.mail.search.syntax import Node, Syntax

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
_SYNTAX = Syntax(_GRAMMAR, "(", ")", MAX_OUTLOOK_SEARCH_DEPTH)
read, require_within_limits, contained = _SYNTAX.read, _SYNTAX.require_within_limits, _SYNTAX.contained


def keyword_of(field: Node) -> tuple[str, str]:
    """`received:<` is `("received", "<")`. A bare colon is `=`."""
    text = str(field.children[0]).casefold()
    name = text.rstrip(":<>=")
    return name, text.removeprefix(name).removeprefix(":") or "="
