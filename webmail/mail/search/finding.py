"""Running a predicate over a mailbox. The caller orders the result."""

from django.db.models import QuerySet

from webmail.mail.folders import BINS
from webmail.mail.search.facts import Scope
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import require_within_limits
from webmail.mail.search.predicates import InFolder, Names, Not, Predicate, all_of
from webmail.models import Episode, Mailbox, Message


def matching(mailbox: Mailbox, predicate: Predicate) -> QuerySet[Message]:
    return Message.objects.filter(predicate.q(Names(mailbox)), mailbox=mailbox)


def search_messages(episode: Episode, mailbox: Mailbox, query: str) -> QuerySet[Message]:
    """The messages that a Gmail search finds. Spam and Trash are skipped unless it names them."""
    require_within_limits(query)
    predicate = parse(query, Scope.of(episode, mailbox))
    skipped = [Not(InFolder(path)) for path in BINS if not predicate.asks_for(path)]
    return matching(mailbox, all_of([*skipped, predicate]))
