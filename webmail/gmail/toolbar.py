"""What `gmail/toolbar/actions.html` draws, above a list or above one conversation."""

from dataclasses import dataclass

from webmail.errors import Missing
from webmail.gmail.lists import MailList, find_list, open_list
from webmail.gmail.rows import Marks, marks_of
from webmail.gmail.shell import sorted_labels
from webmail.models import Label, Labelling
from webmail.web.request import EpisodeRequest


@dataclass(frozen=True)
class Toolbar:
    list: MailList
    """The list whose view of a conversation the buttons act on."""
    labels: tuple[Label, ...]
    thread: int | None = None
    marks: Marks | None = None
    back: str = ""
    """Where an action that leaves the conversation leads."""


def thread_toolbar(request: EpisodeRequest, thread: int) -> Toolbar:
    """The toolbar of an open conversation, which was reached from the list in `?in=`."""
    try:
        mail_list = find_list(request, request.GET.get("in"))
    except Missing:
        # Its label may have been renamed or removed since.
        mail_list = open_list(request, "inbox")
    back = mail_list.url
    messages = mail_list.listing.messages([thread])
    for kind in ("all", "trash", "spam"):
        if not messages:
            mail_list = open_list(request, kind)
            messages = mail_list.listing.messages([thread])
    if not messages:
        raise Missing(f"There is no conversation {thread}.")
    label_keys = set(Labelling.objects.filter(message__in=messages).values_list("label_id", flat=True))
    first = next((message for message in messages if not message.outgoing), messages[0])
    marks = marks_of(messages, label_keys, first.content.from_email, mail_list)
    return Toolbar(mail_list, tuple(sorted_labels(request.mailbox)), thread, marks, back)
