"""The mailbox that a settings page is about."""

from webmail.mail.access import usable_mailbox
from webmail.models import Mailbox
from webmail.web.request import EpisodeRequest


def chosen_mailbox(request: EpisodeRequest) -> Mailbox:
    """The mailbox that the form or the URL names, or else the open one."""
    email = (request.POST if request.method == "POST" else request.GET).get("mailbox")
    return usable_mailbox(request.episode, email) if email else request.mailbox
