"""Outlook's search language, compiled to a predicate, and the places that a search looks in."""

from django.db.models import QuerySet

from webmail.errors import Missing
from webmail.mail.access import readable_mailboxes
from webmail.mail.folders import Role
from webmail.mail.search.facts import Scope
from webmail.mail.search.finding import matching
from webmail.mail.search.outlook_keywords import meaning
from webmail.mail.search.outlook_syntax import keyword_of, read, require_within_limits
from webmail.mail.search.predicates import EVERYTHING, NOTHING, InFolder, Not, Predicate, all_of, any_of
from webmail.mail.search.syntax import Node, children, plain_words, text_of, tidy
from webmail.mail.search.terms import has_phrase, joined
from webmail.models import Episode, Folder, Mailbox, Message

ALL = "all"


def search(episode: Episode, mailbox: Mailbox, query: str, scope: str | int = ALL) -> QuerySet[Message]:
    """What a search finds in all of `mailbox`, or in the folder with the number `scope`, in whichever mailbox."""
    require_within_limits(query)
    folder = scope_folder(episode, scope)
    mailbox = folder.mailbox if folder else mailbox
    place = InFolder(folder.path) if folder else Not(InFolder(Role.RECOVERABLE))
    found = matching(mailbox, all_of([place, parse(query, Scope.of(episode, mailbox))]))
    return found if mailbox.full_access else found.none()


def scope_folder(episode: Episode, scope: str | int) -> Folder | None:
    """None stands for all folders."""
    text = str(scope)
    if text in ("", ALL):
        return None
    numbers = [int(text)] if text.isascii() and text.isdecimal() and len(text) < 11 else []
    folders = Folder.numbered(episode, numbers).filter(mailbox__in=readable_mailboxes(episode))
    folder = folders.exclude(path=Role.RECOVERABLE).select_related("mailbox").first()
    if folder is None:
        raise Missing("There is no such folder to search.")
    return folder


def parse(query: str, scope: Scope) -> Predicate:
    """Never raises: an odd search is read as plain words. An empty one matches all mail, and mere punctuation none."""
    query = tidy(query)
    if not query:
        return EVERYTHING
    if tree := read(query):
        return _compile(tree, "", "=", scope) or NOTHING
    return joined(all_of, (has_phrase(word, prefix=True) for word in plain_words(query))) or NOTHING


def _compile(node: Node, keyword: str, sign: str, scope: Scope) -> Predicate | None:
    """None stands for punctuation, which counts for nothing among other terms."""
    parts = children(node)
    match node.data:
        case "word" | "phrase":
            return meaning(keyword, sign, text_of(node), scope, quoted=node.data == "phrase")
        case "field":
            return _compile(parts[0], *keyword_of(node), scope) or NOTHING
        case "negation":
            inner = _compile(parts[0], keyword, sign, scope)
            if inner is None or (len(node.children) - 1) % 2 == 0:
                return inner
            return inner.part if isinstance(inner, Not) else Not(inner)
    return joined(any_of if node.data == "either" else all_of, (_compile(part, keyword, sign, scope) for part in parts))
