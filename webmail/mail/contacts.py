"""The address book."""

from typing import Any

from django.db.models import Q

from webmail.errors import Conflict, Refused
from webmail.formats.addresses import is_valid_email, one_line
from webmail.formats.folding import fold, words
from webmail.mail.access import open_mailbox, readable_messages, require_access
from webmail.mail.folders import BINS
from webmail.models import Contact, Episode, Mailbox, Message
from webmail.store.registry import Arguments, Id, operation
from webmail.store.work import Work

FIELDS = ("name", "email", "phone", "company", "title", "notes")
MAX_LINE = 255
MAX_NOTES = 10_000


class Details(Arguments):
    """A field that is left out stays as it is."""

    name: str | None = None
    email: str | None = None
    phone: str | None = None
    company: str | None = None
    title: str | None = None
    notes: str | None = None


class NewContact(Details):
    mailbox: str | None = None


class ContactEdit(Details):
    contact: Id


@operation()
def create_contact(work: Work, args: NewContact) -> dict[str, Any]:
    """Add a contact. No two contacts of a mailbox have the same address."""
    contact = Contact(mailbox=open_mailbox(work, args.mailbox))
    for field, value in _checked(work, contact, args).items():
        setattr(contact, field, value)
    return {"contact": work.create(contact).number}


@operation()
def update_contact(work: Work, args: ContactEdit) -> None:
    """Change a contact's details."""
    contact = _find(work, args.contact)
    work.update([contact], **_checked(work, contact, args))


@operation()
def delete_contact(work: Work, contact: Id) -> None:
    """Delete a contact. The mail from and to them stays."""
    work.delete([_find(work, contact)])


def find_contacts(episode: Episode, mailbox: Mailbox, typed: str = "") -> list[Contact]:
    """By name, the contacts whose details hold each typed word."""
    wanted = words(typed).split()
    texts = {c: words(" ".join(getattr(c, f) for f in FIELDS)) for c in Contact.of(episode).filter(mailbox=mailbox)}
    found = [contact for contact, text in texts.items() if all(word in text for word in wanted)]
    return sorted(found, key=lambda contact: (words(str(contact)), contact.pk))


def recent_mail(episode: Episode, contact: Contact, limit: int = 8) -> list[Message]:
    """The newest messages from the contact, and the user's to them."""
    email = contact.email.lower()
    between = Q(content__from_email__iexact=email) | Q(outgoing=True, content__text_to__contains=fold(email))
    messages = readable_messages(episode).filter(between, mailbox=contact.mailbox_id, draft=False)
    messages = messages.exclude(folder__path__in=BINS).select_related("content", "folder")
    found = []
    for message in messages.order_by("-date", "-pk").iterator(limit):
        letter = message.content.letter
        if email in {one.email.lower() for one in (letter.author, *letter.to)}:
            found.append(message)
        if len(found) == limit:
            break
    return found


def _find(work: Work, number: int) -> Contact:
    contact = work.get(Contact, number)
    require_access(work, contact.mailbox)
    return contact


def _checked(work: Work, contact: Contact, args: Details) -> dict[str, str]:
    values = {}
    for field in FIELDS:
        text = getattr(contact if getattr(args, field) is None else args, field)
        text, limit = ("\n".join(text.splitlines()), MAX_NOTES) if field == "notes" else (one_line(text), MAX_LINE)
        if len(text) > limit:
            raise Refused(f"A contact's {field} can have at most {limit:,} characters.")
        values[field] = text.strip()
    email = values["email"]
    if not email:
        raise Refused("Enter the contact's email address.")
    if not is_valid_email(email):
        raise Refused(f'"{email}" is not an email address.')
    if email.lower() != contact.email.lower():
        others = Contact.of(work.episode).filter(mailbox=contact.mailbox)
        if twin := next((other for other in others if other.email.lower() == email.lower()), None):
            raise Conflict(f"The contact {twin} already has the address {twin.email}.")
    return values
