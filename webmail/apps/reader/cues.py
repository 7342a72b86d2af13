"""The signs by which a reader can tell that a sender may not be who they claim. All come from the mail itself."""

from dataclasses import dataclass

from django.db.models import QuerySet

from webmail.apps.reader.original import authentication_of, return_domain, signers_of
from webmail.formats.letter import Letter
from webmail.mail.folders import Role
from webmail.models import Contact, Message
from webmail.models.keys import key_range_of


@dataclass(frozen=True)
class Cues:
    external: bool = False
    unverified: bool = False
    via: str = ""
    """The domain that really sent it, if that is not the author's."""
    unfamiliar: bool = False
    namesake: bool = False
    """A stranger who writes under the name of a contact or a colleague."""


def cues_of(message: Message) -> Cues:
    if message.outgoing:
        return Cues()
    letter, home = message.content.letter, message.mailbox.address.domain
    author, block = letter.author, key_range_of(message.pk)
    contacts = Contact.objects.filter(pk__range=block, mailbox=message.mailbox)
    mail = Message.objects.filter(pk__range=block, mailbox=message.mailbox, draft=False).exclude(folder__path=Role.JUNK)
    external = not _within(author.domain, home)
    stranger = external and not contacts.filter(email__iexact=author.email).exists()
    colleagues = mail.filter(content__from_email__iendswith=f"@{home}")
    namesakes = (contacts.filter(name__iexact=author.name), colleagues.filter(content__from_name__iexact=author.name))
    return Cues(
        external=external,
        unverified=_unverified(letter),
        via=_via(letter),
        unfamiliar=stranger and not _met_before(mail.filter(date__lt=message.date), author.email),
        namesake=stranger and bool(author.name) and any(found.exists() for found in namesakes),
    )


def _met_before(earlier: QuerySet[Message], email: str) -> bool:
    if earlier.filter(content__from_email__iexact=email).exists():
        return True
    written = earlier.filter(outgoing=True, content__text_to__icontains=email)
    envelopes = written.values_list("content__envelope", flat=True)
    return any(one["email"].lower() == email.lower() for envelope in envelopes for one in envelope["to"])


def _unverified(letter: Letter) -> bool:
    verdicts = authentication_of(letter)
    return verdicts.get("DMARC") == "FAIL" or bool(verdicts and "PASS" not in verdicts.values())


def _via(letter: Letter) -> str:
    domains = [domain.lower() for domain in (*signers_of(letter), return_domain(letter)) if domain]
    own = letter.author.domain
    return "" if any(_within(one, own) or _within(own, one) for one in domains) else next(iter(domains), "")


def _within(domain: str, parent: str) -> bool:
    return f".{domain}".endswith(f".{parent}")
