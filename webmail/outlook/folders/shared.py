"""Adding shared mailboxes to the folder pane. That is only a view setting: the rights come with the mailbox."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Forbidden, Missing, Refused
from webmail.formats.folding import fold
from webmail.mail.folders import Role, get_folder
from webmail.mail.session import set_view
from webmail.models import Mailbox
from webmail.outlook.folders.pane import listed
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view("GET", "HEAD", "POST", skin="outlook")
def add(request: EpisodeRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "outlook/folders/shared.html", {"opening": "open" in request.GET})
    mailbox = _find(request, " ".join(request.POST.get("address", "").split()))
    if mailbox.kind == Mailbox.Kind.SHARED:
        folded = [key for key in listed(request.mailbox, "folded") if key not in ("shared", str(mailbox.number))]
        act(request, set_view, settings={"shared": [*_others(request, mailbox.email), mailbox.email], "folded": folded})
        notify(request, f"{mailbox.name} is now under Shared with me.")
    return show(request, f"owa/mail/{get_folder(mailbox, Role.INBOX).number}")


@episode_view("POST", skin="outlook")
def remove(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings={"shared": _others(request, request.POST.get("address", ""))})
    return show(request, "owa/mail")


def _others(request: EpisodeRequest, email: str) -> list[str]:
    return [other for other in listed(request.mailbox, "shared") if other.lower() != email.lower()]


def _find(request: EpisodeRequest, typed: str) -> Mailbox:
    if not typed:
        raise Refused("Enter the name or email address of the mailbox.")
    for mailbox in Mailbox.of(request.episode).order_by("pk"):
        if fold(typed) in (fold(mailbox.email), fold(mailbox.name), fold(str(mailbox.address))):
            if not mailbox.full_access:
                raise Forbidden(f"You don't have permission to open {mailbox.email}. That needs Full Access.")
            return mailbox
    raise Missing(f'No mailbox was found for "{typed}". Check the name or address.')
