"""Search: one predicate tree, and the languages that compile to it."""

from webmail.mail.search.facts import Facts, Scope
from webmail.mail.search.finding import matching, search_messages
from webmail.mail.search.predicates import Predicate

__all__ = ["Facts", "Predicate", "Scope", "matching", "search_messages"]
