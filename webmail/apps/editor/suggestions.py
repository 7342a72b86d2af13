"""Whom a few typed letters may mean: contacts first, then the people most written to and heard from."""

from collections import Counter

from django.db.models import Q

from webmail.formats.addresses import is_valid_email
from webmail.formats.folding import words
from webmail.formats.letter import Address
from webmail.mail.folders import Role
from webmail.models import Contact, Episode, Mailbox, Message

LIMIT = 6
_RECENT_MESSAGES = 500


def suggest(episode: Episode, mailbox: Mailbox, typed: str) -> list[Address]:
    """People in whose name or address each typed word begins a word."""
    starts = [f" {word}" for word in words(typed).split()]
    if not starts:
        return []
    contacts = [Address(c.email, c.name) for c in Contact.of(episode).filter(mailbox=mailbox).order_by("pk")]
    met = _correspondents(episode, mailbox, starts[0])
    known = {address.email.lower() for address in contacts}
    counts = Counter(address.email.lower() for address in met)
    found: dict[str, Address] = {}
    for address in contacts + sorted(met, key=lambda one: not one.name):
        text = words(str(address))
        if all(start in text for start in starts) and is_valid_email(address.email):
            found.setdefault(address.email.lower(), address)
    exact = typed.strip().lower()
    ranked = sorted(found, key=lambda email: (email != exact, email not in known, -counts[email], email))
    return [found[email] for email in ranked[:LIMIT]]


def _correspondents(episode: Episode, mailbox: Mailbox, start: str) -> list[Address]:
    named = Q()
    for column in ("from", "to", "cc", "bcc"):
        named |= Q(**{f"content__words_{column}__contains": start})
    messages = Message.of(episode).filter(named, mailbox=mailbox, draft=False).exclude(folder__path=Role.JUNK)
    envelopes = messages.order_by("-date", "-pk").values_list("content__envelope", flat=True)[:_RECENT_MESSAGES]
    return [Address(**one) for e in envelopes for one in (e["author"], *e["to"], *e["cc"], *e["bcc"])]
