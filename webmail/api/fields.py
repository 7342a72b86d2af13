"""Partial responses: the parameter `fields`, as in `nextPageToken,messages(id,payload/headers)`."""

from typing import Any

from lark import Lark, LarkError, Tree

from webmail.errors import Refused

Paths = list[tuple[str, ...]]

MAX_LENGTH = 2000
MAX_GROUPS = 50

_PARSER = Lark(
    r"""
    start: item ("," item)*
    item: NAME ("/" NAME)* ("(" start ")")?
    NAME: /\w+|\*/
    %ignore " "
    """,
    parser="lalr",
)


def parse_fields(text: str) -> Paths:
    if len(text) > MAX_LENGTH or text.count("(") > MAX_GROUPS:
        raise Refused("Invalid field selection: it is too long.")
    try:
        return _paths(_PARSER.parse(text))
    except LarkError:
        raise Refused(f"Invalid field selection {text}") from None


def _paths(tree: Tree) -> Paths:
    paths: Paths = []
    for item in tree.children:
        names = tuple(str(child) for child in item.children if not isinstance(child, Tree))
        inner = item.children[-1]
        paths += [names + rest for rest in _paths(inner)] if isinstance(inner, Tree) else [names]
    return paths


def select(value: Any, paths: Paths) -> Any:
    if () in paths or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [select(item, paths) for item in value]
    inner = {key: [path[1:] for path in paths if path[0] in (key, "*")] for key in value}
    return {key: select(item, inner[key]) for key, item in value.items() if inner[key]}
