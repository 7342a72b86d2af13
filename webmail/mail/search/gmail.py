"""Gmail's search language, compiled to a predicate."""

import re

from webmail.mail.search.facts import Scope
from webmail.mail.search.gmail_operators import PEOPLE, PLACES, meaning
from webmail.mail.search.gmail_syntax import operator_of, read
from webmail.mail.search.predicates import EVERYTHING, NOTHING, Not, Predicate, all_of, any_of
from webmail.mail.search.syntax import Node, children, plain_words, text_of, tidy
from webmail.mail.search.terms import EVERYWHERE, has_near, has_phrase, joined


def parse(query: str, scope: Scope) -> Predicate:
    """Never raises: an odd search is read as plain words. An empty one matches all mail, and mere punctuation none."""
    query = tidy(query)
    if not query:
        return EVERYTHING
    tree = read(query)
    found = _compile(tree, "", scope) if tree else joined(all_of, map(has_phrase, plain_words(query)))
    return found or NOTHING


def _compile(node: Node, operator: str, scope: Scope) -> Predicate | None:
    """None stands for punctuation, which counts for nothing among other terms."""
    parts = children(node)
    match node.data:
        case "word" if operator in PEOPLE:
            return joined(any_of, (meaning(operator, text, scope) for text in text_of(node).split(",")))
        case "phrase" if operator in PLACES and (near := re.fullmatch("(.+?) AROUND ([0-9]+) (.+)", text_of(node))):
            return has_near(near[1], near[3], int(near[2]), PLACES[operator], ordered=True)
        case "word" | "phrase":
            return meaning(operator, text_of(node), scope)
        case "near":
            distance = int(str(node.children[1]).split()[1])
            places = PLACES.get(operator, EVERYWHERE)
            return has_near(text_of(parts[0]), text_of(parts[1]), distance, places, ordered=False)
        case "field":
            return _compile(parts[0], operator_of(node), scope) or NOTHING
        case "negation":
            inner = _compile(parts[0], operator, scope)
            return inner.part if isinstance(inner, Not) else inner and Not(inner)
        case "either" | "braces":
            return joined(any_of, (_compile(part, operator, scope) for part in parts))
    runs = _between_commas(parts) if operator in PEOPLE else [parts]
    return joined(any_of, (joined(all_of, (_compile(part, operator, scope) for part in run)) for run in runs))


def _between_commas(parts: list[Node]) -> list[list[Node]]:
    """`from:(Dana Lee, sam@corp.test)` lists two people, either of whom will do."""
    runs: list[list[Node]] = [[]]
    for part in parts:
        runs[-1].append(part)
        if part.data == "word" and text_of(part).endswith(","):
            runs.append([])
    return runs
