"""What Gmail's Contacts and Outlook's People both read from a request."""

from webmail.errors import Missing
from webmail.mail.contacts import FIELDS
from webmail.models import Contact
from webmail.web.request import EpisodeRequest


def posted_details(request: EpisodeRequest) -> dict[str, str]:
    return {field: request.POST[field] for field in FIELDS if field in request.POST}


def get_contact(request: EpisodeRequest, number: int) -> Contact:
    contact = Contact.numbered(request.episode, [number]).filter(mailbox=request.mailbox).first()
    if contact is None:
        raise Missing(f"There is no contact {number}.")
    return contact
