"""The shape of a Gmail search. `gmail.py` gives it meaning."""

from webmail.limits import MAX_GMAIL_SEARCH_DEPTH
from webmail.mail.search.syntax import Node, Syntax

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
# Commas part a list of people.
_SYNTAX = Syntax(_GRAMMAR, "({", ")}", MAX_GMAIL_SEARCH_DEPTH, terms_in=lambda text: 1 + text.count(","))
read, require_within_limits, contained = _SYNTAX.read, _SYNTAX.require_within_limits, _SYNTAX.contained


def operator_of(field: Node) -> str:
    return str(field.children[0]).removesuffix(":").casefold()
