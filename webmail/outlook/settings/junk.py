"""Settings > Mail > Junk email."""

from django.http import HttpResponse

from webmail.errors import Missing
from webmail.mail import senders
from webmail.outlook.settings import render_settings
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify

LISTS = {
    "blocked": "Mail from these senders and domains goes to your Junk Email folder.",
    "safe": "Mail from these senders and domains is never treated as junk.",
}
CHANGES = {
    ("blocked", "add"): (senders.block_sender, "Added to your blocked senders."),
    ("blocked", "remove"): (senders.unblock_sender, "Removed from your blocked senders."),
    ("safe", "add"): (senders.add_safe_sender, "Added to your safe senders."),
    ("safe", "remove"): (senders.remove_safe_sender, "Removed from your safe senders."),
}


@episode_view(skin="outlook")
def section(request: EpisodeRequest) -> HttpResponse:
    rows = senders.listed_senders(request.mailbox)
    lists = [
        {"kind": kind, "about": about, "senders": [row.email.removeprefix("@") for row in rows if row.kind == kind]}
        for kind, about in LISTS.items()
    ]
    return render_settings(request, "junk", "outlook/settings/junk.html", {"lists": lists})


@episode_view("POST", skin="outlook")
def change(request: EpisodeRequest, kind: str, verb: str) -> HttpResponse:
    if (kind, verb) not in CHANGES:
        raise Missing("There is no such page in this mailbox.")
    op, notice = CHANGES[kind, verb]
    notify(request, notice, act(request, op, sender=request.POST.get("sender", "")))
    return show(request)
